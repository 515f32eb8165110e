import { For, type JSX } from 'solid-js'
import { unrolled } from '../../../fight/core/order'
import { slotsOf } from '../../../fight/d20/initiative'
import { signed } from '../../../rules/dice'
import { DieRow } from '../../kit/pads'
import { Sheet, useClose } from '../../kit/Sheet'
import { RollForMe, Why } from '../parts'
import { Surprise } from '../Surprise'
import { useTable } from '../table'

export default function InitiativeSheet(): JSX.Element {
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
    </Sheet>
  )
}
