import pluralize from 'pluralize'
import * as v from 'valibot'
import type { Monster } from '../bestiary/bestiary'
import { joinedLines } from '../bestiary/read/tidy'
import { inflected } from '../fight/inflection'
import { checkRoom, type Recruits } from '../fight/muster'
import { capitalised } from '../fight/names'
import { rollNotation } from '../fight/rolling'
import type { Roller } from '../rules/dice'
import { StatBlock } from '../rules/stat-block'

/** A book's "BEETLE, FIRE" or "8 Orcs", as one of them is called at the table. */
export function tableName({ name, appearing }: Monster): string {
  const [kind = '', adjective, ...more] = (name === name.toUpperCase() ? capitalised(name.toLowerCase()) : name).split(
    /, ?/,
  )
  const turned =
    adjective && more.length === 0 && !/\d/.test(adjective) ? capitalised(`${adjective} ${kind}`.toLowerCase()) : kind
  return appearing && !/(?:us|ps|ss|is|os)$/i.test(turned) ? pluralize.singular(turned) : turned
}

/** A plain number printed with a monster is how many there are. Dice are only a suggestion. */
export const usualNumber = ({ appearing = '' }: Monster): string => (/^\d+$/.test(appearing) ? appearing : '1')

export interface HowMany {
  /** A number or dice. */
  many: string
  rollHp?: boolean
  /** Somebody, rather than one of a kind. */
  unique?: boolean
}

/** Copies of a monster for a fight, which can then do what it likes to them. */
export function recruitsOf(monster: Monster, { many, rollHp, unique }: HowMany, roller: Roller): Recruits {
  const count = /^\d+$/.test(many) ? Number(many) : Math.max(1, rollNotation(many, roller).total)
  checkRoom([], count)
  const { hp, hpDice, hd, variant } = monster
  const own = hpDice ? Array.from({ length: count }, () => Math.max(1, rollNotation(hpDice, roller).total)) : undefined
  const sheet = { ...v.parse(StatBlock, monster), name: tableName(monster), side: 'foes', role: 'monster' } as const
  return inflected({
    sheet: {
      ...sheet,
      common: unique && count === 1 ? undefined : true,
      special: joinedLines([variant, monster.special]),
    },
    count,
    hp: (rollHp && (hd || hpDice) ? undefined : hp) ?? own ?? 'roll',
  })
}
