import { createMemo, Index, type JSX, Show } from 'solid-js'
import type { PlaceInOrder } from '../../../fight/order'
import { useFight } from '../context/controls'
import { OrderDialog } from '../lazy-dialogs'

export const OrderLine = (props: { places: PlaceInOrder[] }): JSX.Element => (
  <Index each={props.places}>
    {(place) => (
      <span classList={{ now: place().now, done: place().done }}>
        {place().unit.name} <small>{place().score}</small>{' '}
      </span>
    )}
  </Index>
)

export function OrderStrip(): JSX.Element {
  const { fight, view, dialogs } = useFight()
  const places = createMemo(() => view.places?.(fight()) ?? [])
  return (
    <Show
      when={places().length > 0}
      fallback={
        <Show when={view.hasPlaces?.(fight())}>
          <p class="order muted">No order yet for this round.</p>
        </Show>
      }
    >
      <button type="button" class="order" onClick={() => dialogs.show(() => <OrderDialog />)}>
        <span class="unseen">Order: </span>
        <OrderLine
          places={places().slice(Math.max(0, Math.min(places().findIndex(({ now }) => now) - 1, places().length - 6)))}
        />
      </button>
    </Show>
  )
}
