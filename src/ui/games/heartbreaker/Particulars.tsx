import { For, type JSX, Show } from 'solid-js'
import { type Combatant, DISTANCES } from '../../../fight/combatant'
import { isWhole } from '../../../fight/derived'
import type { Members } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { gearOf } from '../../../games/heartbreaker/counter'
import { WORN, type Worn } from '../../../games/heartbreaker/events'
import { wearText } from '../../../games/heartbreaker/sheet'
import type { Gear, Part } from '../../../rules/stat-block'
import { useFight } from '../../fight/context/controls'
import { Choices } from '../../kit/choices'
import { Button } from '../../kit/controls'
import { HirelingOrders } from './Hireling'

/** The referee's word that a guarded part's condition is met, or is no longer. */
export function Exposing(props: { target: Combatant; part?: Part }): JSX.Element {
  const { send, correcting } = useFight()
  return (
    <Show when={!correcting && !!props.part?.guard && isWhole(props.part) && props.part}>
      {(part) => (
        <Button
          look="small"
          onClick={() =>
            send({ type: 'ExposePart', target: props.target.id, part: part().name, exposed: !part().exposed })
          }
        >
          {part().exposed ? `Guard the ${part().name} again` : `The ${part().name} is in reach`}
        </Button>
      )}
    </Show>
  )
}

export function Spares(props: { someone: Combatant; look?: 'quiet' }): JSX.Element {
  const { send } = useFight()
  return (
    <For each={props.someone.spares}>
      {(spare, place) => (
        <Button
          look={props.look ?? 'small'}
          hint={wearText(spare)}
          onClick={() => send({ type: 'DrawSpare', actor: props.someone.id, place: place() })}
        >
          Draw {spare.name}
        </Button>
      )}
    </For>
  )
}

export default function Particulars(props: { members: Members }): JSX.Element {
  const { send } = useFight()
  const first = (): Combatant => props.members[0]
  const worn = (item: Worn): Gear | undefined => {
    const gear = gearOf(first(), item)
    return gear && wearText(gear) ? gear : undefined
  }
  return (
    <>
      <Show when={first().side === 'foes'}>
        <div class="whole-row">
          <Choices
            label="Distance"
            options={DISTANCES.map((each) => [each, each] as const)}
            value={props.members.every(({ distance }) => distance === first().distance) ? first().distance : undefined}
            onChange={(distance) => distance && send({ type: 'SetDistance', targets: idsOf(props.members), distance })}
          />
        </div>
      </Show>
      <Show when={props.members.length === 1}>
        <Show when={first().role === 'hireling'}>
          <HirelingOrders hireling={first()} />
        </Show>
        <For each={first().parts}>{(part) => <Exposing target={first()} part={part} />}</For>
        <Spares someone={first()} />
        <For each={WORN.filter(worn)}>
          {(item) => (
            <Button look="small" onClick={() => send({ type: 'Repair', actor: first().id, item })}>
              Repair {worn(item)?.name}
            </Button>
          )}
        </For>
      </Show>
    </>
  )
}
