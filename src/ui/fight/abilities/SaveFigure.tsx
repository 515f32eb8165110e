import type { JSX } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { bonusText } from '../../../fight/effects/in-force'
import { type SaveNeeded, saveNeeded } from '../../../fight/effects/saves'
import { mentionFirst } from '../../../fight/names'
import { dotted } from '../../../games/kit/sheet'
import { gameOf } from '../../../games/registry'
import type { Outcome, Save } from '../../../rules/abilities/ability'
import { outcomeText } from '../../../rules/abilities/words'
import { d20Chance } from '../../../rules/d20'
import { percent } from '../../../rules/dice'
import { Figure } from '../actions/Figure'
import { useFight } from '../context/controls'

/** What a button says for a save that is failed. */
export const failedText = ({ effect, kills }: Outcome): string => (kills ? 'Dies' : (effect?.name ?? 'Fails'))

/** The number that one target needs, with its odds, its working and what is at stake. */
export function SaveFigure(props: { target: Combatant; save: Save; outcome: Outcome }): JSX.Element {
  const { fight, view } = useFight()
  const needed = (): SaveNeeded =>
    saveNeeded({ fight: fight(), game: gameOf(fight()) }, props.target, props.save, props.outcome.name)
  function working(): string {
    const { need, bonuses } = needed()
    const stake = outcomeText(props.outcome)
    return dotted([
      need !== undefined && percent(d20Chance(need)),
      ...bonuses.map(bonusText),
      stake && `or ${stake}`,
      !view.rollsD20 && 'This game has no saves, so you decide',
    ])
  }
  return (
    <Figure value={needed().need === undefined ? '?' : `${needed().need}+`}>
      {mentionFirst(props.target)} saves against {props.save.against} <span class="muted">{working()}</span>
    </Figure>
  )
}
