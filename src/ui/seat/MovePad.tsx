import { createSignal, Index, type JSX, Show } from 'solid-js'
import type { Move } from '../../games/kit/moves'
import { Figure } from '../fight/actions/Figure'
import { Button } from '../kit/controls'
import { tapTaken } from '../kit/double-tap'
import { Prompts } from './Prompts'

interface Props {
  move: Move
  /** Stands in the place of the keys, while nothing can be entered. */
  instead?: JSX.Element
  /** What the button says that opens a closed move. */
  anyway: string
  onDone(answers: number[]): void
}

/** One move: the number that it turns on, its odds and price, and the keys for its dice. */
export function MovePad(props: Props): JSX.Element {
  const [isAllowed, setAllowed] = createSignal(false)
  function allow(): void {
    tapTaken()
    setAllowed(true)
  }
  return (
    <>
      <Show when={props.move.shout}>
        <p class="shout" role="alert">
          {props.move.shout}
        </p>
      </Show>
      <Show when={props.move.figure}>
        {(figure) => (
          <Figure value={figure().value}>
            {figure().text} <span class="muted">{figure().working}</span>
          </Figure>
        )}
      </Show>
      <Show when={props.move.stakes}>
        <ul class="stakes">
          <Index each={props.move.stakes}>
            {(stake) => (
              <li>
                <b>{stake().chance}</b> <span>{stake().text}</span>{' '}
                <b classList={{ bad: stake().isBad }}>{stake().price}</b>
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <Show when={props.move.note}>
        <p class="muted">{props.move.note}</p>
      </Show>
      <Show when={props.move.closed}>
        <p class="warning">{props.move.closed}</p>
      </Show>
      <Show when={!props.instead} fallback={props.instead}>
        <Show when={props.move.prompts.length > 0}>
          <Show when={!props.move.closed || isAllowed()} fallback={<Button onClick={allow}>{props.anyway}</Button>}>
            <Prompts move={props.move} onDone={props.onDone} />
          </Show>
        </Show>
      </Show>
    </>
  )
}
