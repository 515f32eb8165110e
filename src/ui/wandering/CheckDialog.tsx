import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import type { WanderingTable } from '../../campaign/prepared/encounter'
import { checkAfter, rolledOn } from '../../campaign/prepared/wandering-check'
import { count } from '../../fight/names'
import { WORLD } from '../../storage/world'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { tapTaken } from '../kit/double-tap'
import { LineItem } from '../kit/LineItem'
import { TotalPad } from '../kit/TotalPad'

/** The lowest face, on which something comes whatever the chance. */
const SOMETHING_COMES = 1

export default function CheckDialog(props: { stored: StoredCampaign; table: WanderingTable }): JSX.Element {
  const { stored, table } = props
  const close = useClose()
  const [totals, setTotals] = createSignal<number[]>([])
  const check = createMemo(() => checkAfter(table, totals()))
  function settle(now: number[]): void {
    tapTaken()
    setTotals(now)
  }
  function fight(): void {
    const { meeting } = check()
    if (meeting) stored.startFight({ wanderers: meeting.foes(WORLD), surprise: meeting.surprise })
  }
  return (
    <Dialog
      tall
      filled={totals().length > 0}
      title={table.name}
      subtitle={
        totals().length > 0 ? 'Tap a roll to take it back.' : `Something comes ${count(table.chance, 'time')} in 6.`
      }
      footer={
        <Show
          when={check().next}
          fallback={
            <Row>
              <Button look={check().meeting ? undefined : 'primary'} onClick={close}>
                {check().meeting ? 'No fight' : 'Done'}
              </Button>
              <Show when={check().meeting} fallback={<Button onClick={() => settle([])}>Check again</Button>}>
                {(meeting) => (
                  <Button
                    look="primary"
                    hint={meeting().surprise && `a surprise round for the ${meeting().surprise}`}
                    onClick={fight}
                  >
                    Fight
                  </Button>
                )}
              </Show>
            </Row>
          }
        >
          {(next) => (
            <>
              <TotalPad label={next().question} dice={next().dice} onPick={(total) => settle([...totals(), total])} />
              <Row>
                <Button look="quiet" shortcut="r" onClick={() => settle(rolledOn(table, totals(), WORLD.roll, 1))}>
                  Roll for me
                </Button>
                <Show
                  when={totals().length > 0}
                  fallback={<Button onClick={() => settle([SOMETHING_COMES])}>Something comes</Button>}
                >
                  <Button onClick={() => settle(rolledOn(table, totals(), WORLD.roll))}>Roll all the rest</Button>
                </Show>
              </Row>
            </>
          )}
        </Show>
      }
    >
      <div class="stack tight" role="log" aria-label="Rolled so far">
        <For each={check().settled}>
          {({ dice, total, meaning }, place) => (
            <LineItem
              label={meaning(total)}
              note={`on ${dice}`}
              figure={total}
              onClick={() => settle(totals().slice(0, place()))}
            />
          )}
        </For>
      </div>
      <Show when={!check().next && check().aside}>
        <p class="muted">The table says: {check().aside}</p>
      </Show>
    </Dialog>
  )
}
