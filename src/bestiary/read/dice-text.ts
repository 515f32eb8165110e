import { type Dice, makeDice, parseDice } from '../../rules/dice'

const DIE_SIZES = [4, 6, 8, 10, 12, 20, 3, 2, 100]

/** Older books print the lowest and highest totals: 2-16 is 2d8, and 2-5 is 1d4+1. */
export function diceForRange(least: number, most: number, plus: number): string | undefined {
  const ways = DIE_SIZES.flatMap((sides) => {
    const count = (most - least) / (sides - 1)
    return Number.isInteger(count) && count > 0 ? [{ pools: [{ count, sides }], bonus: least - count, times: 1 }] : []
  })
  const awkwardness = ({ pools: [pool], bonus }: Dice): number =>
    bonus === 0 && !(pool?.sides === 2 && pool.count > 2)
      ? 0
      : (bonus < 0 ? 100 : 0) + ((pool?.sides ?? 0) < 4 ? 10 : 0) + (pool?.count ?? 0)
  const [best] = ways.sort((a, b) => awkwardness(a) - awkwardness(b))
  if (most <= least) return undefined
  const dice =
    best && best.bonus >= 0 ? best : { pools: [{ count: 1, sides: most - least + 1 }], bonus: least - 1, times: 1 }
  return makeDice({ ...dice, bonus: dice.bonus + plus })
}

/** Dice with their bonus. A second die after a plus is a rider, and is left out. */
const DICE = /(?<![\p{L}\d])\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?!\d|d\d| ?\/ ?(?:r|t|h)))?(?: ?[x×] ?\d{2,4}\b)?/iu

const RANGE = /^(\d{1,3}) ?(?:-|to) ?(\d{1,3})(?![\dd])(?: ?\+ ?(\d{1,2})(?![\dd-]))?/

export function tidyDice(text: string): string | undefined {
  const dice = parseDice(text)
  return dice.ok ? makeDice(dice.value) : undefined
}

/** A file may leave the plus off a bonus. */
export const withSign = (bonus: string): string => bonus.replace(/^\d/, '+$&')

/** The number, dice or range that a value begins with. */
export function leadingDice(value: string): string | undefined {
  const [, least, most, bonus = 0] = RANGE.exec(value) ?? []
  if (least) return diceForRange(Number(least), Number(most), Number(bonus))
  const found = DICE.exec(value)
  return found?.index === 0 ? tidyDice(found[0]) : /^\d{1,3}(?!\d)/.exec(value)?.[0]
}

const MONTH = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec'
const DATE = new RegExp(
  `^(?:\\d{1,2}[-/. ]{1,2}(?:${MONTH})|(?:${MONTH})[a-z]{0,6}[-/. ]{1,2}\\d|\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.](?:19|20)\\d\\d|0?1[-/.]0?[124][-/.][2-3]\\d$|0\\d[-/.]\\d\\d|[34]\\d{4}$)`,
  'i',
)

/** What a spreadsheet makes of 1-1 or 1/2. */
export const isDate = (value: string): boolean => DATE.test(value)
