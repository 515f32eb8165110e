import { type JSX, lazy, Show } from 'solid-js'
import { canCorrect } from '../../engine/can-correct'
import type { Passage } from '../../review/story'
import type { StoredFight } from '../fight/context/stored-fight'
import { Button } from '../kit/controls'

const Correction = lazy(() => import('./Correction'))

export function CorrectThis(props: { stored: StoredFight; passage: Passage }): JSX.Element {
  const { stored } = props
  const begin = (passage: Passage): void =>
    stored.controls.dialogs.show(() => <Correction stored={stored} passage={passage} />)
  return (
    <Show when={canCorrect(stored.journal(), props.passage.action)}>
      <Button look="link" label={`Correct this: ${props.passage.text}`} onClick={() => begin(props.passage)}>
        Correct this
      </Button>
    </Show>
  )
}
