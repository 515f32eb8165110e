import { type JSX, lazy, Show } from 'solid-js'
import { canKeepOrder } from '../../../fight/core/order'
import { Button } from '../../kit/controls'
import { useTable } from '../table'

export const InitiativeSheet = lazy(() => import('./InitiativeSheet'))

export function InitiativeBar(): JSX.Element {
  const { fight, send, sheets } = useTable()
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
      <Button hint={fight().stage === 'setup' && 'or surprise'} onClick={() => sheets.show(() => <InitiativeSheet />)}>
        {bySide() ? 'Dice' : 'Enter dice'}
      </Button>
    </fieldset>
  )
}
