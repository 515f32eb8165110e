import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js'
import { flagsOf } from '../../../review/flags'
import { roundName, storyOf } from '../../../review/story'
import { CorrectThis } from '../../correct/CorrectThis'
import { Flagged } from '../../correct/Flagged'
import { Button } from '../../kit/controls'
import type { StoredFight } from '../context/stored-fight'

const PAGE = 40

/** Newest first. */
export default function RunningLog(props: { stored: StoredFight }): JSX.Element {
  const [last, setLast] = createSignal(PAGE)
  const passages = createMemo(() => storyOf(props.stored.journal().history.effective, { last: last() }).reverse())
  const flags = createMemo(() => flagsOf(props.stored.journal()))
  return (
    <>
      {' '}
      <ol class="log">
        <Index each={passages()}>
          {(passage, place) => (
            <li>
              <Show when={place === 0 || passages()[place - 1]?.round !== passage().round}>
                <h3 class="heading">{roundName(passage().round)}</h3>
              </Show>
              <p>{passage().text}</p>
              <Flagged reason={flags().get(passage().action)} />
              <p class="muted">
                {passage().details.join(' · ')} <CorrectThis stored={props.stored} passage={passage()} />
              </p>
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
