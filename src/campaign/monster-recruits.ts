import pluralize from 'pluralize'
import * as v from 'valibot'
import { fullName, type Monster } from '../bestiary/monster'
import { joinedLines } from '../bestiary/read/tidy'
import { inflected } from '../fight/inflection'
import { checkRoom, type Recruits } from '../fight/muster'
import { capitalised } from '../fight/names'
import { rollNotation } from '../fight/rolling'
import type { Roller } from '../rules/dice'
import { StatBlock } from '../rules/stat-block'
import { isNumber, type Lot, PATTERN_SIZE } from './prepared/foes'

/** "Sir Aldric", "Grik, the Red", "Morgana, Witch Queen" */
const SOMEBODY = new RegExp(
  [
    '^(?:sir|lady|lord|brother|sister|father|mother|captain|baron|count|duke) ',
    ', (?:.* )?(?:the|of) ',
    ', .* (?:chief|chieftain|king|lord|captain|leader|shaman)$',
    ', (?:.* )?(?:knight|priest|priestess|witch|witch queen|fighter|cleric|thief|wizard|magic-user|paladin|ranger|druid)$',
  ].join('|'),
  'i',
)

/** A book's "BEETLE, FIRE" or "8 Orcs", as one of them is called at the table, without its variant. */
export function kindName({ name, appearing }: Monster): string {
  if (SOMEBODY.test(name)) return name
  const [kind = '', ...more] = (name === name.toUpperCase() ? capitalised(name.toLowerCase()) : name).split(/, ?/)
  const adjectives = more.filter((words) => !/\d/.test(words)).reverse()
  const turned = adjectives.length > 0 ? capitalised([...adjectives, kind].join(' ').toLowerCase()) : kind
  return appearing && !/(?:us|ps|ss|is|os)$/i.test(turned) ? pluralize.singular(turned) : turned
}

/** "Ant, Giant (Queen)" is "Giant ant (Queen)". A variant that is only a class and level is on its sheet already. */
export const tableName = (monster: Monster): string =>
  fullName({ name: kindName(monster), variant: monster.className ? undefined : monster.variant })

/** A plain number printed with a monster is how many there are. Dice are only a suggestion. */
export const usualNumber = ({ appearing = '' }: Monster): string => (/^\d+$/.test(appearing) ? appearing : '1')

interface HowMany {
  /** A number or dice. */
  many: string
  rollHp?: boolean
  /** Somebody, rather than one of a kind. */
  unique?: boolean
}

/** Copies of a monster for a fight, which can then do what it likes to them. */
export function recruitsOf(monster: Monster, { many, rollHp, unique }: HowMany, roller: Roller): Recruits {
  const count = isNumber(many) ? Number(many) : Math.max(1, rollNotation(many, roller).total)
  checkRoom([], count)
  const { hp, hpDice, hd, variant } = monster
  const own = hpDice ? Array.from({ length: count }, () => Math.max(1, rollNotation(hpDice, roller).total)) : undefined
  const sheet = { ...v.parse(StatBlock, monster), name: tableName(monster), side: 'foes', role: 'monster' } as const
  return inflected({
    sheet: {
      ...sheet,
      common: count === 1 && (unique || SOMEBODY.test(monster.name)) ? undefined : true,
      special: joinedLines([monster.className && variant, monster.special]),
    },
    count,
    hp: (rollHp && (hd || hpDice) ? undefined : hp) ?? own ?? 'roll',
  })
}

/** Copies of a monster for an encounter, where a number that is dice stays so. */
export function lotOf(monster: Monster, howMany: HowMany, roller: Roller): Lot {
  const { many, rollHp } = howMany
  if (isNumber(many)) return { recruits: recruitsOf(monster, howMany, roller) }
  const listed = !rollHp && new Set(monster.hp).size === 1 ? monster.hp?.[0]?.toString() : undefined
  return {
    recruits: recruitsOf(monster, { many: `${PATTERN_SIZE}`, rollHp }, roller),
    dice: { many, hp: listed ?? monster.hpDice },
  }
}
