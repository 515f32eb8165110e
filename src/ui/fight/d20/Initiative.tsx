import { For, type JSX, Show } from 'solid-js'
import { canKeepOrder, unrolled } from '../../../fight/core/order'
import { slotsOf } from '../../../fight/d20/initiative'
import { signed } from '../../../rules/dice'
import { Button } from '../../kit/controls'
import { DieRow } from '../../kit/pads'
import { Sheet, useClose } from '../../kit/Sheet'
import { RollForMe, Why } from '../parts'
import { Surprise } from '../Surprise'
import { useTable } from '../table'

export function InitiativeSheet(): JSX.Element {
  const { fight, send } = useTable()
  const close = useClose()
  const late = fight().stage === 'acting'
  const slots = late ? unrolled(fight(), slotsOf(fight())) : slotsOf(fight())
  const roll = (die: { slot?: string; face?: number }): void =>
    send(
      { type: 'RollInitiative', ...die },
      () => fight().stage === 'acting' && unrolled(fight(), slots).length === 0 && close(),
    )
  return (
    <Sheet
      title="Initiative"
      subtitle={
        <>
          Tap each bare die. High goes first. <Why topic="initiative" />
        </>
      }
      footer={
        <>
          <Surprise />
          <RollForMe onClick={() => roll({})}>Roll the rest</RollForMe>
        </>
      }
    >
      <For each={slots}>
        {({ key, name, bonus }) => {
          const score = (): number | undefined => fight().scores[key]
          return (
            <div>
              <p class="caption">
                {name} {bonus !== 0 && signed(bonus)} <strong>{score() !== undefined && `= ${score()}`}</strong>
              </p>
              <DieRow label={name} picked={(score() ?? bonus) - bonus} onPick={(face) => roll({ slot: key, face })} />
            </div>
          )
        }}
      </For>
    </Sheet>
  )
}

export function InitiativeBar(): JSX.Element {
  const { fight, send, sheets } = useTable()
  const bySide = (): boolean => fight().settings.initiative === 'side'
  return (
    <fieldset class="row" aria-label="Initiative">
      <Show when={bySide()}>
        <Button hint="first" onClick={() => send({ type: 'CallInitiative', first: 'party' })}>
          Party
        </Button>
        <Button onClick={() => send({ type: 'CallInitiative', first: 'tie' })}>Tie</Button>
        <Button hint="first" onClick={() => send({ type: 'CallInitiative', first: 'foes' })}>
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
