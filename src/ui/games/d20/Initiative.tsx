import { type JSX, lazy, Show } from 'solid-js'
import { canKeepOrder } from '../../../fight/order'
import { useFight } from '../../fight/context/controls'
import { Button } from '../../kit/controls'

export const InitiativeDialog = lazy(() => import('./InitiativeDialog'))

export function InitiativeBar(): JSX.Element {
  const { fight, send, dialogs } = useFight()
  const bySide = (): boolean => fight().settings.initiative === 'side'
  return (
    <fieldset class="row" aria-label="Initiative">
      <Show when={bySide()}>
        <Button hint="first" shortcut="p" onClick={() => send({ type: 'CallInitiative', first: 'party' })}>
          Party
        </Button>
        <Button onClick={() => send({ type: 'CallInitiative', first: 'tie' })}>Tie</Button>
        <Button hint="first" shortcut="f" onClick={() => send({ type: 'CallInitiative', first: 'foes' })}>
          Foes
        </Button>
      </Show>
      <Show when={canKeepOrder(fight())}>
        <Button hint="order" onClick={() => send({ type: 'KeepOrder' })}>
          Same
        </Button>
      </Show>
      <Button
        hint={fight().stage === 'setup' && 'or surprise'}
        onClick={() => dialogs.show(() => <InitiativeDialog />)}
      >
        {bySide() ? 'Dice' : 'Enter dice'}
      </Button>
    </fieldset>
  )
}
