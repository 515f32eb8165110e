import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js'
import { roundName, storyOf } from '../../review/story'
import { Button } from '../kit/controls'
import { Sheet } from '../kit/Sheet'
import type { Live } from './live'

const PAGE = 40

/** Newest first. */
export function RunningLog(props: { live: Live }): JSX.Element {
  const [last, setLast] = createSignal(PAGE)
  const passages = createMemo(() => storyOf(props.live.journal().history.beats, { last: last() }).reverse())
  return (
    <>
      <ol class="log">
        <Index each={passages()}>
          {(passage, place) => (
            <li>
              <Show when={place === 0 || passages()[place - 1]?.round !== passage().round}>
                <h3 class="heading">{roundName(passage().round)}</h3>
              </Show>
              <p>{passage().text}</p>
              <p class="muted">{passage().details.join(' · ')}</p>
            </li>
          )}
        </Index>
      </ol>
      <Show when={passages().length >= last()}>
        <Button look="small" onClick={() => setLast(last() + PAGE * 5)}>
          Show earlier
        </Button>
      </Show>
    </>
  )
}

export const LogSheet = (props: { live: Live }): JSX.Element => (
  <Sheet tall title="Log" subtitle="Newest first.">
    <RunningLog live={props.live} />
  </Sheet>
)
