import type { JSX } from 'solid-js'
import { Show } from 'solid-js'
import { Button } from '../../kit/controls'
import { useFight } from '../context/controls'

export function AsPlayed(): JSX.Element {
  const { correcting } = useFight()
  return (
    <Show when={correcting}>
      <p class="card muted">As played: {correcting}</p>
    </Show>
  )
}

/** A correction rerolls nothing. In its place it offers the dice that were played, if `onSame` can enter them again. */
export function RollForMe(props: { onClick(): void; onSame?(): void; children?: JSX.Element }): JSX.Element {
  const { correcting } = useFight()
  return (
    <Show when={correcting ? props.onSame : props.onClick}>
      <Button
        look={correcting ? 'primary' : 'quiet'}
        shortcut="r"
        onClick={() => (correcting ? props.onSame?.() : props.onClick())}
      >
        {correcting ? 'Same dice' : (props.children ?? 'Roll for me')}
      </Button>
    </Show>
  )
}

/** The amount that is being corrected, for when it was something else that was wrong. */
export const Still = (props: { what: string | number; onClick(): void }): JSX.Element => (
  <Button look="primary" onClick={props.onClick}>
    Still {props.what}
  </Button>
)
