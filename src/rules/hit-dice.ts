import { type Dice, type Roller, rollDice, signed } from './dice'
import { fail, ok, type Result } from './result'

/** `4+1` is 4 dice and a modifier of 1. Half a die is 0.5. */
export interface HitDice {
  dice: number
  modifier: number
}

const MOST = 100

export function parseHitDice(text: string): Result<HitDice> {
  const tidy = text
    .replace(/[−–]/g, '-')
    .replace('½', '1/2')
    .replace('¼', '1/4')
    .replace(/^0?\.5$/, '1/2')
  const [, part, whole, sign, modifier] =
    /^(?:1 ?\/ ?([248])|(\d{1,3}))(?: ?([+-]) ?(\d{1,3}))?\**$/.exec(tidy.trim()) ?? []
  if (!part && !whole) return fail('Write hit dice like 4, 4+1, 1-1 or 1/2.')
  if (Number(whole) > MOST) return fail(`Hit dice go up to ${MOST}.`)
  return ok({ dice: part ? 1 / Number(part) : Number(whole), modifier: Number(`${sign ?? ''}${modifier ?? 0}`) || 0 })
}

export const makeHitDice = ({ dice, modifier }: HitDice): string =>
  (dice % 1 === 0 ? `${dice}` : `1/${1 / dice}`) + (modifier === 0 ? '' : signed(modifier))

const known = new Map<string, HitDice | undefined>()

/** Hit dice are stored as written, and read on every swing, so each spelling is parsed once. */
export function hitDiceOf({ hd }: { hd?: string }): HitDice | undefined {
  if (hd === undefined) return undefined
  if (!known.has(hd)) {
    const read = parseHitDice(hd)
    known.set(hd, read.ok ? read.value : undefined)
  }
  return known.get(hd)
}

export const wholeHd = (hd: HitDice): number => Math.floor(hd.dice)

/** Whole HD, which for a character is their level. */
export function levelOf(someone: { hd?: string }): number | undefined {
  const hd = hitDiceOf(someone)
  return hd && wholeHd(hd)
}

export const isUnderOneDie = (hd: HitDice): boolean => hd.dice < 1

/** AD&D's "less than one hit die", which takes in 1-1. */
export const isBelowOneHd = (hd: HitDice): boolean => hd.dice < 1 || (hd.dice === 1 && hd.modifier < 0)

/** What an attack on this foe takes from a hit dice budget. */
export const budgetCostOf = (hd: HitDice): number => (hd.dice < 1 ? 1 : hd.dice + (hd.modifier > 0 ? 1 : 0))

function hpDice({ dice, modifier }: HitDice): Dice {
  // Level 0 has a half die, like any ordinary person.
  const pool = dice >= 1 ? { count: dice, sides: 8 } : { count: 1, sides: 8 * (dice || 0.5) }
  return { pools: [pool], bonus: modifier, times: 1 }
}

export const rollHp = (hd: HitDice, roller: Roller): number => Math.max(1, rollDice(hpDice(hd), roller).total)
