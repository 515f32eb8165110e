import { createMemo, type JSX, lazy, Show } from 'solid-js'
import { moraleDue } from '../../../games/d20/nerve'
import { useFight } from '../../fight/context/controls'

const MoraleBanner = lazy(() => import('./MoraleBanner'))

export function MoraleReminders(): JSX.Element {
  const { fight } = useFight()
  const due = createMemo(() => moraleDue(fight()))
  return (
    <Show when={due().length > 0}>
      <MoraleBanner due={due()} />
    </Show>
  )
}
