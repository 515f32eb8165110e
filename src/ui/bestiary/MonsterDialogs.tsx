import { createSignal, type JSX, Show } from 'solid-js'
import { fullName, type Monster } from '../../bestiary/bestiary'
import { statLine } from '../../bestiary/print'
import { MONSTER_FORM, readMonster, typedMonster } from '../../forms/monster-form'
import { Button, Row } from '../kit/controls'
import { Dialog, type Dialogs, useClose } from '../kit/Dialog'
import { FieldKeys } from '../kit/fields'
import { Facts } from '../sheets/Facts'
import { createForm } from '../sheets/form'
import { FormField, SheetFields } from '../sheets/SheetFields'
import { BOTH_WAYS, summaryOf } from './MonsterCard'
import type { OwnMonsters } from './own-monsters'

/** A new monster, a copy, or with `id` one of the referee's own. */
export function MonsterForm(props: { own: OwnMonsters; from?: Monster; id?: string }): JSX.Element {
  const close = useClose()
  const { own, from, id } = props
  const [parts, setParts] = createSignal(from?.parts)
  const form = createForm(
    () => MONSTER_FORM,
    from ? typedMonster(from) : {},
    (typed) => readMonster(typed, { ...from, parts: parts() }),
    (monster) => own.send({ type: 'Save', monster, id }) && close(),
  )
  return (
    <Dialog
      tall
      filled={form.isFilled || parts() !== from?.parts}
      title={id ? `Edit ${from?.name}` : 'New monster'}
      subtitle="AC is ascending. Armour and parts are for the Heartbreaker, where AC stands in for armour left blank."
      footer={
        <>
          <FieldKeys />
          <Button look="primary" onClick={form.submit}>
            Save
          </Button>
        </>
      }
    >
      <SheetFields form={form} value={{ parts: parts() }} onChange={(patch) => setParts(patch.parts)}>
        <FormField form={form} key="name" label="Name" />
        <Show when={from?.variant}>
          <FormField form={form} key="variant" label="Variant" />
        </Show>
        <FormField form={form} key="maxHp" label="Hp" number hint="rolled" />
      </SheetFields>
    </Dialog>
  )
}

interface MonsterProps {
  own: OwnMonsters
  monster: Monster
  dialogs: Dialogs
}

/** All of one monster, and what can be done with it. */
export function MonsterDetail(props: MonsterProps): JSX.Element {
  const { own, monster, dialogs } = props
  const id = own.journal()?.state.monsters.find((each) => each === monster)?.id
  const remove = (ids: string[]): void => void (own.send({ type: 'Delete', ids }) && dialogs.close())
  return (
    <>
      <p class="muted">{summaryOf({ ...monster, attacks: undefined }, BOTH_WAYS)}</p>
      <Facts
        block={monster}
        monster
        settings={BOTH_WAYS}
        more={[
          ['Number', monster.appearing],
          ['Parts', monster.parts?.map(({ name }) => name).join(', ')],
          ['Cause', monster.cause],
        ]}
      />
      <Show when={!id}>
        <p class="muted">Built in. Copy it to make it your own.</p>
      </Show>
      <details>
        <summary>As a stat line</summary>
        <p class="card">{statLine(monster)}</p>
      </details>
      <Row>
        <Show when={id}>
          {(known) => (
            <Button look="danger" onClick={() => remove([known()])}>
              Delete
            </Button>
          )}
        </Show>
        <Button onClick={() => dialogs.show(() => <MonsterForm own={own} from={monster} />)}>Copy</Button>
        <Show when={id}>
          <Button look="primary" onClick={() => dialogs.show(() => <MonsterForm own={own} from={monster} id={id} />)}>
            Edit
          </Button>
        </Show>
      </Row>
    </>
  )
}

export const MonsterDialog = (props: MonsterProps): JSX.Element => (
  <Dialog title={fullName(props.monster)}>
    <MonsterDetail {...props} />
  </Dialog>
)
