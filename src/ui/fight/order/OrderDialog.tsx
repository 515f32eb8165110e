import { ArrowDown, ArrowUp } from 'lucide'
import { For, Index, type JSX, Show } from 'solid-js'
import { placesOf } from '../../../fight/order'
import { Button } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { Icon } from '../../kit/Icon'
import { useFight } from '../context/controls'

export default function OrderDialog(): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  return (
    <Dialog title="The order" subtitle="Changes last until initiative is rolled again.">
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
                  {towards === 'earlier' ? <Icon of={ArrowUp} /> : <Icon of={ArrowDown} />}
                </Button>
              )}
            </For>
          </div>
        )}
      </Index>
    </Dialog>
  )
}
