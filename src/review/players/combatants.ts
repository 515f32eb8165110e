import type { Combatant, Condition } from '../../fight/combatant'
import { isBloodied, statusOf } from '../../fight/derived'
import { only } from '../../games/kit/secrets'
import { isBuiltInEffect } from '../../rules/abilities/effects'

/** What anyone can see of anyone. */
const IN_SIGHT = ['id', 'name', 'common', 'label', 'group', 'side', 'role', 'stunted', 'casting', 'distance'] as const

/** What is on a player's own sheet. The referee's notes on them are not. */
const OWN = [
  'employer',
  'className',
  'hd',
  'maxHp',
  'ownHp',
  'damage',
  'below',
  'noTurns',
  'status',
  'statusEnds',
  'ruledStaggered',
  'conditions',
  'ac',
  'fighter',
  'shield',
  'fighting',
  'armour',
  'inHand',
  'weapon',
  'harness',
  'hireling',
  'holdsBack',
  'earnedName',
  'nameOwed',
] as const

/** A condition that the referee made up for a foe is as good as a note. */
export const showsOnFoe = (condition: string): boolean => isBuiltInEffect(condition)

/** Of an effect on a foe, the players can see whether it costs the foe its turn, and not for how long. */
export const asSeen = ({ name, does, losesRound }: Condition): Condition => ({
  name,
  losesRound,
  does: does && only(does, ['cannotAct', 'cannotAttack', 'everyOtherRound', 'helpless', 'outOfFight']),
})

/** One that the referee made up is seen only if it costs the foe turns, and then not by its name. */
function seenOnFoe(condition: Condition): Condition[] {
  const seen = asSeen(condition)
  if (showsOnFoe(condition.name)) return [seen]
  return Object.values(seen.does ?? {}).some(Boolean) ? [{ ...seen, name: 'Hindered' }] : []
}

const OF_A_MEMBER = [...IN_SIGHT, ...OWN]

// These run for each event of the fight at every tap of a live table, where a spread would double their time.

export const knownMember = (someone: Combatant): Combatant =>
  Object.assign(only(someone, OF_A_MEMBER), {
    injuries: someone.injuries.map((injury) => only(injury, ['id', 'kind', 'location'])),
  })

/** With no hit points to follow from, being dead or Staggered is stated outright. */
export const knownFoe = (someone: Combatant): Combatant =>
  Object.assign(only(someone, IN_SIGHT), {
    damage: 0,
    status: statusOf(someone),
    ruledStaggered: someone.ruledStaggered || isBloodied(someone) || undefined,
    injuries: someone.injuries.map((injury) => only(injury, ['id', 'kind'])),
    conditions: someone.conditions.flatMap(seenOnFoe),
  })
