import { createSignal, type JSX, Show } from 'solid-js'
import { readEdit, sheetToEdit } from '../../campaign/edit-form'
import { showsHp } from '../../campaign/following'
import type { FormContext } from '../../campaign/sheet-fields'
import { typedFrom } from '../../campaign/sheet-form'
import type { Edits, Wishes } from '../../fight/core/changes'
import type { Combatant } from '../../fight/core/combatant'
import { type Members, nameOf } from '../../fight/core/names'
import type { Settings } from '../../rules/settings'
import { Button, Row } from '../kit/controls'
import { FieldKeys } from '../kit/fields'
import { Sheet, useClose } from '../kit/Sheet'
import { createForm } from './form'
import { Links } from './Links'
import { FormField, SheetFields } from './SheetFields'

export interface Draft {
  /** The sheet with the changes made so far that are not typed. */
  someone: Combatant
  wish(wishes: Wishes): void
}

interface Props {
  /** One combatant, or the members of a group. */
  members: Members
  roster: readonly Combatant[]
  settings: Settings
  /** Returns whether it went through. */
  onSave(edits: Edits): boolean
  onRemove?(): void
  extras?(draft: Draft): JSX.Element
}

export default function EditSheet(props: Props): JSX.Element {
  const close = useClose()
  const [first, second] = props.members
  const context = (): FormContext => ({ role: first.role, side: first.side, settings: props.settings })
  const sheet = sheetToEdit(props.members)
  const [wishes, setWishes] = createSignal<Wishes>({})
  const draft: Draft = {
    get someone() {
      return { ...sheet, ...wishes() }
    },
    wish: (more) => void setWishes({ ...wishes(), ...more }),
  }
  const form = createForm(
    context,
    typedFrom(first, context()),
    (_, filling) => readEdit({ ...filling, tapped: wishes() }, context(), props.members, props.roster),
    (edits) => props.onSave(edits) && close(),
  )
  return (
    <Sheet
      tall
      filled={form.isFilled || Object.keys(wishes()).length > 0}
      title={`Edit ${second ? first.group?.name : nameOf(first)}`}
      subtitle={
        second &&
        `What you change applies to all ${props.members.length}. Any who are hurt keep the hit points they have left.`
      }
      footer={
        <>
          <FieldKeys />
          <Row>
            <Show when={props.onRemove}>
              <Button
                look="danger"
                onClick={() => {
                  props.onRemove?.()
                  close()
                }}
              >
                Remove
              </Button>
            </Show>
            <Button look="primary" onClick={form.submit}>
              Save
            </Button>
          </Row>
        </>
      }
    >
      <SheetFields
        form={form}
        value={draft.someone}
        onChange={draft.wish}
        links={
          <>
            <Links
              role={first.role}
              side={first.side}
              others={props.roster.filter((other) => !props.members.includes(other))}
              value={draft.someone}
              onChange={draft.wish}
            />
            {props.extras?.(draft)}
          </>
        }
      >
        <FormField form={form} key="name" label="Name" />
        <Show when={!second}>
          <Show when={first.label || first.role === 'monster'}>
            <FormField form={form} key="label" label="Label" hint="a number or colour, to match the miniature" />
          </Show>
          <Show when={showsHp(form.typed)} fallback={<FormField form={form} key="taken" label="Damage taken" number />}>
            <FormField form={form} key="hp" label="Hp now" number />
          </Show>
        </Show>
        <FormField form={form} key="maxHp" label="Max hp" number />
      </SheetFields>
    </Sheet>
  )
}
