import { Index, type JSX, Show } from 'solid-js'
import type { Card } from '../../review/cards'
import type { Mark } from '../../review/marks'

export const markText = ({ text, roundsLeft }: Mark): string => (roundsLeft ? `${text} ${roundsLeft}` : text)

/** As many as fit on the line. Each ends in dots if more follow, and the next one covers those dots. */
export const Marks = (props: { marks: readonly Mark[] }): JSX.Element => (
  <Show when={props.marks.length > 0}>
    <span class="marks">
      <Index each={props.marks}>
        {(mark, place) => (
          <span class={mark().tone} data-more={place < props.marks.length - 1 ? '' : undefined}>
            <b>{markText(mark())}</b>
          </span>
        )}
      </Index>
    </span>
  </Show>
)

export const Bar = (props: { hp: Card['hp'] }): JSX.Element => (
  <Show when={props.hp}>
    {(hp) => <span class="bar" style={{ '--left': `${Math.max(0, Math.ceil((hp().left / hp().most) * 100))}%` }} />}
  </Show>
)
