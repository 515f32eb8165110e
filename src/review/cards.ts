import { type Combatant, keepsSecrets } from '../fight/combatant'
import { hasLost } from '../fight/effects/abilities'
import { isUp, signedHpOf } from '../fight/health'
import { lowered } from '../fight/names'
import { gameOf } from '../games/registry'
import { traitText } from '../rules/abilities/words'
import type { Settings } from '../rules/settings'
import { type Mark, marksOf } from './marks'

// What a combatant's card on the board says of them.

export interface Showing {
  settings: Settings
  round: number
  /** The fight is the players' own, in which foes have no numbers to show. */
  players?: boolean
}

export interface Card {
  /** Undefined when they are secret, or not known. */
  hp?: { left: number; most: number; level: 'whole' | 'hurt' | 'low' | 'critical' }
  /** The damage taken, by one whose hit points are not known. */
  taken?: number
  summary: string[]
  guard: string[]
  marks: Mark[]
  special?: string
}

/** Low and critical are the two thresholds that a maneuver pays in. */
function levelOfHp(left: number, most: number): NonNullable<Card['hp']>['level'] {
  if (left * 4 <= most) return 'critical'
  if (left * 2 <= most) return 'low'
  return left < most ? 'hurt' : 'whole'
}

/** The stop in "Hurls boulders. Smells fear.", and not the one in "1.5 times". Brackets are not looked into. */
const END_OF_CLAUSE = /[.;,](?:\s|$)(?![^(]*\))|\n/

export const firstClause = (text: string): string => text.trim().split(END_OF_CLAUSE)[0] ?? ''

/** What is most to be feared of them: the names of their abilities, or else the first clause of their Special. */
function inBrief(someone: Combatant): string | undefined {
  const briefs = someone.abilities
    ?.filter((ability) => !hasLost(someone, ability))
    .map((ability) => {
      if (ability.kind === 'regeneration') return `regenerates ${ability.amount}`
      return ability.kind === 'rider' || ability.kind === 'action' ? lowered(ability.name) : traitText(ability)
    })
  return briefs?.join(', ') || (someone.special && firstClause(someone.special))
}

const said = (words: readonly (string | false | undefined)[]): string[] => words.flatMap((word) => word || [])

export function cardOf(someone: Combatant, { settings, round, players }: Showing): Card {
  const marks = marksOf(someone, { settings, round })
  if (players && keepsSecrets(someone))
    return { marks, summary: said([someone.distance]), guard: said([someone.distance]) }
  const { sheet } = gameOf({ settings })
  const left = signedHpOf(someone)
  const most = someone.maxHp ?? 0
  return {
    hp: left === undefined ? undefined : { left, most, level: levelOfHp(left, most) },
    taken: left === undefined ? someone.damage : undefined,
    summary: said(sheet.summaryOf(someone, settings)),
    guard: said(sheet.guardOf(someone, settings)),
    marks,
    special:
      someone.side === 'foes'
        ? said([someone.alias && `“${someone.alias}”`, inBrief(someone)]).join(' ') || undefined
        : undefined,
  }
}

/** What can be said of a whole group: the words that are true of all who are still standing. */
export function sharedBy(members: readonly Combatant[], wordsOf: (member: Combatant) => readonly string[]): string[] {
  const [first = [], ...rest] = (members.some(isUp) ? members.filter(isUp) : members).map(wordsOf)
  return first.filter((word) => rest.every((words) => words.includes(word)))
}

export function hpText(someone: Combatant): string {
  const hp = signedHpOf(someone)
  return hp === undefined ? (someone.damage > 0 ? `${someone.damage} taken` : 'unhurt') : `${hp} of ${someone.maxHp} hp`
}
