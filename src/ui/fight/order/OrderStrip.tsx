import { createMemo, Index, type JSX, Show } from 'solid-js'
import { type Unit, unitsOf } from '../../../fight/names'
import { currentPlace, hasTurnLeft } from '../../../fight/turns'
import type { Fight } from '../../../games/registry'
import { useFight } from '../context/controls'
import { OrderDialog } from '../screen/dialogs'

interface Place {
  unit: Unit
  score?: number
  now: boolean
  done: boolean
  tied?: boolean
}

/** Empty when the order is by side, or is only the three steps of the Heartbreaker. */
export function placesOf(fight: Fight): Place[] {
  if (fight.stage !== 'acting' || fight.settings.game !== 'd20') return []
  const units = unitsOf(fight.roster)
  return fight.order.flatMap(({ slots, score, tied }, place) =>
    units
      .filter(({ id }) => slots.includes(id))
      .map((unit) => ({
        unit,
        score,
        tied,
        now: place === currentPlace(fight),
        done: !unit.members.some((each) => hasTurnLeft(fight, each)),
      })),
  )
}

export const OrderLine = (props: { places: Place[] }): JSX.Element => (
  <Index each={props.places}>
    {(place) => (
      <span classList={{ now: place().now, done: place().done }}>
        {place().unit.name} <small>{place().score}</small>{' '}
      </span>
    )}
  </Index>
)

export function OrderStrip(): JSX.Element {
  const { fight, dialogs } = useFight()
  const places = createMemo(() => placesOf(fight()))
  return (
    <Show when={places().length > 0}>
      <button type="button" class="order" onClick={() => dialogs.show(() => <OrderDialog />)}>
        <span class="unseen">Order: </span>
        <OrderLine
          places={places().slice(Math.max(0, Math.min(places().findIndex(({ now }) => now) - 1, places().length - 6)))}
        />
      </button>
    </Show>
  )
}
