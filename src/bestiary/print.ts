import { abilitySentence } from '../rules/abilities/action-words'
import { makeAttacks } from '../rules/attack-text'
import type { Attack } from '../rules/attacks'
import { flip } from '../rules/d20'
import { signed } from '../rules/dice'
import { fullName, type Monster } from './monster'

const attackText = ({ name, count, damage, toHit }: Attack): string =>
  `${count} ${name}${damage ? ` (${damage})` : ''}${toHit ? ` (${signed(toHit)} to hit)` : ''}`

export const hdText = ({ hd, hdChoices }: Monster): string | undefined => hd ?? hdChoices?.join(' or ')

/** One line, as a module would print it. */
export function statLine(monster: Monster): string {
  const { ac, hp, attacks, toHit, move, save, morale, xp, appearing, special, abilities = [] } = monster
  const values = {
    HD: hdText(monster),
    HP: hp?.join(', '),
    // Below 9, a pair would be taken the other way round.
    AC: ac !== undefined && ac >= 9 ? `${flip(ac)} [${ac}]` : undefined,
    AAC: ac !== undefined && ac < 9 ? ac : undefined,
    Atk: attacks && makeAttacks(attacks, attackText),
    AB: toHit === undefined ? undefined : signed(toHit),
    Move: move,
    Save: save ?? monster.saves?.join(' '),
    Morale: morale,
    NA: appearing,
    XP: xp,
    'Special:':
      [...abilities.map((each) => abilitySentence(each)), special?.replace(/\s+/g, ' ')].filter(Boolean).join(' ') ||
      undefined,
  }
  const printed = Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : `${label} ${value}`))
  return `${fullName(monster)}: ${printed.join('; ')}`
}
