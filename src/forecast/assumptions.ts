import { type Combatant, isMonster } from '../fight/combatant'
import { abilitiesOf, risesAgain } from '../fight/effects/abilities'
import { hasFallen } from '../fight/health'
import { listOf, mentionAll, unitsOf } from '../fight/names'
import { isInIt, type Tactics } from '../games/kit/tactics'
import type { Fight } from '../games/registry'
import { wholeGameOf } from '../games/whole-games'

// What is said beside a forecast's result, so that nothing is assumed or left out in silence.

/** What the forecast takes from the rules' defaults, or decides for itself. */
export function assumptionsFor(fight: Fight, tactics: Tactics): string[] {
  const able = fight.roster.filter((someone) => isInIt(fight, someone))
  const of = (some: Combatant[], words: (names: string) => string): string[] =>
    some.length > 0 ? [words(mentionAll(some))] : []
  const hasUncounted = (someone: Combatant): boolean =>
    tactics.actions === 'used' &&
    !isMonster(someone) &&
    abilitiesOf(someone, 'action').some(({ uses, attack, damage }) => !uses && (!attack || damage))
  return [
    ...(wholeGameOf(fight).player.assumptions?.(able) ?? []),
    ...of(
      able.filter(({ ownHp }) => ownHp),
      (names) => `For ${names}, hp are the maximum less the damage counted here.`,
    ),
    ...of(able.filter(hasUncounted), (names) => `For ${names}, an action with no uses a day is used once.`),
    ...of(fight.roster.filter(risesAgain), (names) => `Once no foe stands, the party burns ${names}.`),
  ]
}

/** What is on the sheets and plays no part. */
export function leftOutOf({ roster }: Fight, tactics: Tactics): string[] {
  return unitsOf(roster.filter((someone) => !hasFallen(someone))).flatMap(({ name, members: [first] }) => {
    const isSaved = tactics.actions === 'saved' && first.side === 'party'
    const unused = abilitiesOf(first, 'action').filter(({ attack, damage }) => isSaved || (attack && !damage))
    const things = [...unused.map((power) => power.name), ...(first.special ? [`“${first.special}”`] : [])]
    return things.length > 0 ? [`${name}: ${listOf(things)}`] : []
  })
}
