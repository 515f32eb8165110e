import { createSignal, type JSX, Show } from 'solid-js'
import type { Combatant, Role, Side } from '../../fight/combatant'
import type { Recruits } from '../../fight/muster'
import type { Patch } from '../../fight/patch'
import { readRecruits, usualFor, withTapped } from '../../forms/sheet-form'
import type { FormText } from '../../games/kit/form-reading'
import type { FormContext } from '../../games/kit/sheet-fields'
import { LIMITS } from '../../rules/limits'
import type { Settings } from '../../rules/settings'
import { Choices } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { FieldKeys } from '../kit/fields'
import { createForm } from './form'
import { Links } from './Links'
import { FormField, SheetFields } from './SheetFields'

const KINDS = {
  Foe: 'monster',
  Character: 'character',
  Retainer: 'retainer',
  Hireling: 'hireling',
  Ally: 'monster',
} as const
export type RecruitKind = keyof typeof KINDS

interface Props {
  title: string
  kinds: RecruitKind[]
  settings: Settings
  roster: readonly Combatant[]
  kind?: RecruitKind
  typed?: FormText
  /** Returns whether they were added. */
  onAdd(recruits: Recruits): boolean
  /** Offers a fresh sheet straight after. */
  onAnother?(): void
}

export default function RecruitDialog(props: Props): JSX.Element {
  const close = useClose()
  const [kind, setKind] = createSignal(props.kind ?? props.kinds[0] ?? 'Foe')
  const [links, setLinks] = createSignal<Patch>({})
  const link = (patch: Patch): void => void setLinks({ ...links(), ...patch })
  const role = (): Role => KINDS[kind()]
  const side = (): Side => (kind() === 'Foe' ? 'foes' : 'party')
  const context = (): FormContext => ({ role: role(), side: side(), settings: props.settings })
  let afterwards = close
  const submitThen = (next: () => void): void => {
    afterwards = next
    form.submit()
    afterwards = close
  }
  const form = createForm(
    context,
    props.typed ?? {},
    (typed) =>
      readRecruits(
        role() === 'character' ? { ...typed, count: '' } : typed,
        context(),
        side(),
        LIMITS.combatants - props.roster.length,
      ),
    (recruits) => props.onAdd(withTapped(recruits, links(), props.settings)) && afterwards(),
  )
  const choose = (chosen: RecruitKind): void => {
    setKind(chosen)
    const usual = usualFor(role(), props.settings, props.roster)
    setLinks(usual.tapped)
    for (const [key, text = ''] of Object.entries(usual.typed)) form.type(key, text)
  }
  choose(kind())
  return (
    <Dialog
      tall
      filled
      title={props.title}
      subtitle="A name is enough."
      footer={
        <>
          <FieldKeys />
          <Row>
            <Show when={props.onAnother}>
              <Button onClick={() => submitThen(() => props.onAnother?.())}>Add, then another</Button>
            </Show>
            <Button look="primary" onClick={form.submit}>
              Add
            </Button>
          </Row>
        </>
      }
    >
      <Show when={props.kinds.length > 1}>
        <Choices
          label="Who they are"
          options={props.kinds.map((each) => [each, each] as const)}
          value={kind()}
          onChange={choose}
        />
      </Show>
      <SheetFields
        form={form}
        value={links()}
        onChange={link}
        links={<Links role={role()} side={side()} others={props.roster} value={links()} onChange={link} />}
      >
        <FormField form={form} key="name" label="Name" />
        <Show when={role() !== 'character'}>
          <FormField form={form} key="count" label="How many" number hint="1" />
        </Show>
        <FormField
          form={form}
          key="maxHp"
          label="Max hp"
          number
          hint={role() !== 'character' && form.typed.hd && !form.typed.ownHp ? 'rolled' : undefined}
        />
      </SheetFields>
    </Dialog>
  )
}
