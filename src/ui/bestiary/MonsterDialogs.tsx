import { createSignal, For, type JSX, Show } from 'solid-js'
import { builtInBxXp } from '../../bestiary/classics-in-play'
import { fullName, type Monster } from '../../bestiary/monster'
import { statLine } from '../../bestiary/print'
import { readingOf } from '../../bestiary/reading'
import { MONSTER_FORM, readMonster, typedMonster } from '../../forms/monster-form'
import { Button, Row } from '../kit/controls'
import { Dialog, type Dialogs, useClose } from '../kit/Dialog'
import { FieldKeys } from '../kit/fields'
import { Facts } from '../sheets/Facts'
import { createForm } from '../sheets/form'
import { FormField, SheetFields } from '../sheets/SheetFields'
import { BOTH_WAYS, summaryOf } from './MonsterCard'
import { importName } from './origin'
import type { OwnMonsters } from './own-monsters'

interface FormProps {
  title: string
  from?: Monster
  /** What its button says. */
  submit?: string
  /** Returns whether the form can close. */
  onSave(monster: Monster): boolean
  /** Shown above the fields. */
  children?: JSX.Element
}

export function MonsterForm(props: FormProps): JSX.Element {
  const close = useClose()
  const { from } = props
  const [parts, setParts] = createSignal(from?.parts)
  const form = createForm(
    () => MONSTER_FORM,
    from ? typedMonster(from) : {},
    (typed) => readMonster(typed, { ...from, parts: parts() }),
    (monster) => props.onSave(monster) && close(),
  )
  return (
    <Dialog
      tall
      filled={form.isFilled || parts() !== from?.parts}
      title={props.title}
      subtitle="AC is ascending. Armour and parts are for the Heartbreaker, where AC stands in for armour left blank."
      footer={
        <>
          <FieldKeys />
          <Button look="primary" onClick={form.submit}>
            {props.submit ?? 'Save'}
          </Button>
        </>
      }
    >
      {props.children}
      <SheetFields
        form={form}
        value={{ parts: parts() }}
        onChange={(patch) => setParts(patch.parts)}
        links={
          <div class="fields">
            <FormField form={form} key="variant" label="Variant" />
            <FormField form={form} key="appearing" label="Number met" hint="1" />
            <FormField form={form} key="hpDice" label="Dice for hp" hint="a d8 for each HD" />
          </div>
        }
      >
        <FormField form={form} key="name" label="Name" />
        <FormField form={form} key="maxHp" label="Hp" number hint="rolled" />
      </SheetFields>
    </Dialog>
  )
}

/** A new monster, a copy, or with `id` one of the referee's own. */
export const OwnMonsterForm = (props: { own: OwnMonsters; from?: Monster; id?: string }): JSX.Element => (
  <MonsterForm
    title={props.id ? `Edit ${props.from?.name}` : 'New monster'}
    from={props.from}
    onSave={(monster) => props.own.send({ type: 'Save', monster, id: props.id })}
  />
)

interface MonsterProps {
  own: OwnMonsters
  monster: Monster
  dialogs: Dialogs
}

/** All of one monster, and what can be done with it. */
export function MonsterDetail(props: MonsterProps): JSX.Element {
  const { own, monster, dialogs } = props
  const kept = own.bestiary().monsters.find((each) => each === monster)
  const id = kept?.id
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
          ['By HD', readingOf(monster).get('By HD')],
          ['From', kept?.imported && importName(kept.imported)],
        ]}
      />
      <For each={kept?.remarks}>{(remark) => <p class="warning">{remark}</p>}</For>
      <Show when={!id}>
        <p class="muted">
          Built in. In a B/X campaign it is worth {builtInBxXp(monster)} XP. Copy it to make it your own, with the XP
          that you give it.
        </p>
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
        <Button onClick={() => dialogs.show(() => <OwnMonsterForm own={own} from={monster} />)}>Copy</Button>
        <Show when={id}>
          <Button
            look="primary"
            onClick={() => dialogs.show(() => <OwnMonsterForm own={own} from={monster} id={id} />)}
          >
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
