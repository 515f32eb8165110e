import { For, type JSX } from 'solid-js'
import { unrolled } from '../../../fight/order'
import { slotsOf } from '../../../games/d20/initiative'
import { signed } from '../../../rules/dice'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useFight } from '../../fight/context/controls'
import { Surprise } from '../../fight/order/Surprise'
import { Dialog, useClose } from '../../kit/Dialog'
import { DieRow } from '../../kit/dice'
import { Why } from './Why'

export default function InitiativeDialog(): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const late = fight().stage === 'acting'
  const slots = late ? unrolled(fight(), slotsOf(fight())) : slotsOf(fight())
  const roll = (die: { slot?: string; face?: number }): void =>
    send(
      { type: 'RollInitiative', ...die },
      () => fight().stage === 'acting' && unrolled(fight(), slots).length === 0 && close(),
    )
  return (
    <Dialog
      title="Initiative"
      subtitle={
        <>
          Tap each die as it fell: Sunder adds any bonus. High goes first. <Why topic="initiative" />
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
    </Dialog>
  )
}
