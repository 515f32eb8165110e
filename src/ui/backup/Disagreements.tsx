import { createSignal, For, Index, type JSX, Show } from 'solid-js'
import { type MergeSide, SIDES_OF_A_MERGE } from '../../log/merging/clashes'
import type { Disagreement } from '../../review/devices/disagreements'
import { Button } from '../kit/controls'
import './versions.css'

const PAGE = 20
/** With more characters than this, the versions are one above the other. */
const LONG = 160
const WHOSE: Record<MergeSide, string> = { ours: 'This device’s', theirs: 'The other’s', mixed: 'Both together' }

/** One of two or more versions of something, to be picked. */
export const Version = (props: { whose: string; text: string; mark?: string; onPick(): void }): JSX.Element => (
  <Button pressed={!!props.mark} hint={props.text} onClick={props.onPick}>
    {props.whose}
    {props.mark && ` · ${props.mark}`}
  </Button>
)

/** Both versions of each thing that two devices changed. One tap takes the other. */
export function Disagreements(props: {
  all: readonly Disagreement[]
  onTake(key: string, side: MergeSide): void
}): JSX.Element {
  const [shown, setShown] = createSignal(PAGE)
  return (
    <>
      <Index each={props.all.slice(0, shown())}>
        {(each) => (
          <fieldset
            class="versions stack tight"
            classList={{ long: `${each().ours}${each().theirs}`.length > LONG }}
            aria-label={each().title}
          >
            <strong>{each().title}</strong>
            <Show when={!each().taken}>
              <p class="muted">It has been changed since.</p>
            </Show>
            <div class="row">
              <For each={SIDES_OF_A_MERGE.filter((side) => each()[side] !== undefined)}>
                {(side) => (
                  <Version
                    whose={WHOSE[side]}
                    text={each()[side] ?? ''}
                    mark={each().taken === side ? 'taken' : undefined}
                    onPick={() => props.onTake(each().key, side)}
                  />
                )}
              </For>
            </div>
          </fieldset>
        )}
      </Index>
      <Show when={props.all.length > shown()}>
        <Button onClick={() => setShown(shown() + PAGE * 5)}>Show more of the {props.all.length}</Button>
      </Show>
    </>
  )
}
