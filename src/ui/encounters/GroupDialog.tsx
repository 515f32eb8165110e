import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { countFrom } from '../../bestiary/lookup'
import type { Encounter, GroupDice } from '../../campaign/prepared/encounter'
import { isNumber, unitText } from '../../campaign/prepared/foes'
import { hpOf } from '../../fight/derived'
import { type Members, nameOf, type Unit, unitsOf } from '../../fight/names'
import { idsOf } from '../../fight/state'
import { parseHpList } from '../../forms/sheet-form'
import { LIMITS } from '../../rules/limits'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Stepper } from '../kit/choices'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { FieldKeys, TextField } from '../kit/fields'
import EditDialog from '../sheets/EditDialog'

interface Props {
  stored: StoredCampaign
  encounter: Encounter
  /** The id of its first member. A unit's own id changes when one foe becomes a group. */
  first: string
}

function Group(props: Props & { unit: Unit }): JSX.Element {
  const { send, dialogs, campaign } = props.stored
  const close = useClose()
  const encounter = props.encounter.id
  const dice = (): GroupDice | undefined => props.encounter.dice?.[props.unit.id]
  const recount = (many: string): boolean => send({ type: 'CountFoes', encounter, unit: props.unit.id, many })
  const setHp = (hp: number[]): boolean => send({ type: 'SetFoesHp', encounter, unit: props.unit.id, hp })
  const remove = (members: Members): boolean => send({ type: 'RemoveFoes', encounter, ids: idsOf(members) })
  function edit(members: Members): void {
    const { combatants } = props.encounter
    dialogs.show(() => (
      <EditDialog
        members={members}
        roster={combatants}
        settings={campaign().settings}
        onSave={(edits) => send({ type: 'EditFoes', encounter, edits })}
        onRemove={() => remove(members)}
      />
    ))
  }
  const [typed, setTyped] = createSignal({ many: '', hp: '' })
  const [errors, setErrors] = createSignal<{ many?: string; hp?: string }>({})
  /** Makes the changes that are typed, and says whether they went through. */
  function applyTyped(): boolean {
    const many = typed().many.trim() ? countFrom(typed().many.trim()) : undefined
    setErrors({ many: many?.ok === false ? many.error : undefined })
    if (many && !(many.ok && recount(many.value))) return false
    const hp = parseHpList(typed().hp, dice() ? 1 : props.unit.members.length)
    setErrors({ hp: hp.ok ? undefined : hp.error })
    if (!hp.ok || (hp.value.length > 0 && !setHp(hp.value))) return false
    setTyped({ many: '', hp: '' })
    return true
  }
  function removeAll(): void {
    const { members } = props.unit
    close()
    remove(members)
  }
  return (
    <Dialog
      title={unitText(props.unit, props.encounter)}
      footer={
        <>
          <FieldKeys />
          <Row>
            <Button look="danger" onClick={removeAll}>
              Remove
            </Button>
            <Button onClick={() => applyTyped() && edit(props.unit.members)}>Edit the sheet</Button>
            <Button look="primary" onClick={() => applyTyped() && close()}>
              Done
            </Button>
          </Row>
        </>
      }
    >
      <Show
        when={dice()}
        fallback={
          <>
            <Stepper
              label="How many"
              value={props.unit.members.length}
              least={1}
              most={LIMITS.combatants}
              onChange={(many) => recount(`${many}`)}
            />
            <fieldset class="grid" aria-label="Each of them">
              <For each={props.unit.members}>
                {(member) => (
                  <Button
                    look="small"
                    label={`${nameOf(member)}, ${hpOf(member) ?? 'no'} hp`}
                    hint={`${hpOf(member) ?? '?'} hp`}
                    onClick={() => edit([member])}
                  >
                    #{member.label ?? 1}
                  </Button>
                )}
              </For>
            </fieldset>
          </>
        }
      >
        {(rolled) => (
          <p class="card">
            Their number is rolled when the fight starts.{' '}
            {isNumber(rolled().hp ?? '') ? `Each has ${rolled().hp} hp.` : 'So are their hit points.'}
          </p>
        )}
      </Show>
      <TextField
        label="Another number, or dice"
        placeholder="12, or 2d4"
        value={typed().many}
        error={errors().many}
        onInput={(many) => setTyped({ ...typed(), many })}
        onEnter={applyTyped}
      />
      <TextField
        label="Hit points"
        kind="number"
        placeholder={dice() ? 'one for all' : 'one for all, or 5,4,3'}
        value={typed().hp}
        error={errors().hp}
        onInput={(hp) => setTyped({ ...typed(), hp })}
        onEnter={applyTyped}
      />
      <Button disabled={!props.unit.members[0].hd || (!!dice() && !dice()?.hp)} onClick={() => setHp([])}>
        {dice() ? 'Roll hp from their hit dice' : 'Reroll hp'}
      </Button>
    </Dialog>
  )
}

/** How many there are of one kind of foe, and their hit points. */
export function GroupDialog(props: Props): JSX.Element {
  const unit = createMemo(() =>
    unitsOf(props.encounter.combatants).find(({ members }) => members[0].id === props.first),
  )
  return <Show when={unit()}>{(known) => <Group {...props} unit={known()} />}</Show>
}
