import { type JSX, lazy, Show } from 'solid-js'
import { canCorrect } from '../../fight/correct'
import type { Passage } from '../../review/story'
import type { Live } from '../fight/live'
import { Button } from '../kit/controls'

const Correction = lazy(() => import('./Correction'))

export function CorrectThis(props: { live: Live; passage: Passage }): JSX.Element {
  const { live } = props
  const begin = (passage: Passage): void => live.table.sheets.show(() => <Correction live={live} passage={passage} />)
  return (
    <Show when={canCorrect(live.journal(), props.passage.action)}>
      <Button look="link" label={`Correct this: ${props.passage.text}`} onClick={() => begin(props.passage)}>
        Correct this
      </Button>
    </Show>
  )
}

export const Flagged = (props: { reason?: string }): JSX.Element => (
  <Show when={props.reason}>
    <p class="warning">
      <strong>Flagged:</strong> {props.reason} It stays as played.
    </p>
  </Show>
)
