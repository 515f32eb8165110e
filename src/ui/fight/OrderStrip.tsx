import ArrowDown from 'lucide-solid/icons/arrow-down'
import ArrowUp from 'lucide-solid/icons/arrow-up'
import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { type Unit, unitsOf } from '../../fight/core/names'
import { currentPlace, hasTurnLeft } from '../../fight/core/turns'
import type { Fight } from '../../fight/games'
import { Button } from '../kit/controls'
import { Sheet, useClose } from '../kit/Sheet'
import { useTable } from './table'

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

function OrderSheet(): JSX.Element {
  const { fight, send } = useTable()
  const close = useClose()
  return (
    <Sheet title="The order" subtitle="Changes last until initiative is rolled again.">
      <Index each={placesOf(fight())}>
        {(place) => (
          <div class="listed card" classList={{ lit: place().now }}>
            <p>
              <strong>{place().unit.name}</strong>{' '}
              <span class="muted">
                {[place().score, place().tied && 'tied', place().done ? 'done' : place().now && 'acting']
                  .filter((part) => part || part === 0)
                  .join(' · ')}
              </span>
            </p>
            <Show when={place().now && !place().done}>
              <Button
                look="small"
                label={`Delay ${place().unit.name}`}
                onClick={() => send({ type: 'Delay', slot: place().unit.id }, close)}
              >
                Delay
              </Button>
            </Show>
            <For each={['earlier', 'later'] as const}>
              {(towards) => (
                <Button
                  look="small"
                  label={`${place().unit.name} ${towards}`}
                  onClick={() => send({ type: 'Reorder', slot: place().unit.id, towards })}
                >
                  {towards === 'earlier' ? <ArrowUp /> : <ArrowDown />}
                </Button>
              )}
            </For>
          </div>
        )}
      </Index>
    </Sheet>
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
  const { fight, sheets } = useTable()
  const places = createMemo(() => placesOf(fight()))
  return (
    <Show when={places().length > 0}>
      <button
        type="button"
        class="order"
        aria-label={`Order: ${places()
          .map(({ unit }) => unit.name)
          .join(', ')}`}
        onClick={() => sheets.show(() => <OrderSheet />)}
      >
        <OrderLine
          places={places().slice(Math.max(0, Math.min(places().findIndex(({ now }) => now) - 1, places().length - 6)))}
        />
      </button>
    </Show>
  )
}
