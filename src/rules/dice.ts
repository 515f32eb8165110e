import * as v from 'valibot'
import { LIMITS } from './limits'
import { fail, ok, type Result } from './result'

/** Throws one die and returns its face. The only way chance enters the rules. */
export type Roller = (sides: number) => number

/** Who threw the dice: a person at the table, or Sunder. */
export const ThrownBy = v.picklist(['table', 'app'])
export type ThrownBy = v.InferOutput<typeof ThrownBy>

export const Roll = v.object({
  notation: v.string(),
  faces: v.array(v.number()),
  total: v.number(),
  by: ThrownBy,
})
export type Roll = v.InferOutput<typeof Roll>

export interface Dice {
  /** A negative count is subtracted. */
  pools: { count: number; sides: number }[]
  bonus: number
  times: number
}

const TERM = /^([+-]?)(?:(\d*)d(\d+|%)|(\d+))$/
const NOT_DICE = 'Write dice like 1d8, 2d6+1 or 3d6x10.'

export function parseDice(text: string): Result<Dice> {
  if (text.length > LIMITS.name) return fail(NOT_DICE)
  const tidy = text.toLowerCase().replace(/[−–]/g, '-').trim()
  if (/\d\s+\d/.test(tidy)) return fail(NOT_DICE)
  const [sum = '', times = '1', ...rest] = tidy.replace(/\s/g, '').split(/[x×*]/)
  if (rest.length > 0 || !/^[1-9]\d{0,4}$/.test(times)) return fail(NOT_DICE)
  const dice: Dice = { pools: [], bonus: 0, times: Number(times) }
  for (const term of sum.split(/(?=[+-])/)) {
    const [whole, sign, count, sides, flat] = TERM.exec(term) ?? []
    if (!whole) return fail(NOT_DICE)
    const unit = sign === '-' ? -1 : 1
    if (flat) dice.bonus += unit * Number(flat)
    else dice.pools.push({ count: unit * Number(count || 1), sides: sides === '%' ? 100 : Number(sides) })
  }
  if (dice.pools.some((pool) => pool.count === 0 || pool.sides < 1)) return fail(NOT_DICE)
  if (dice.pools.some((pool) => pool.sides > LIMITS.sides)) return fail('A die has at most 1,000 sides.')
  if (sumOf(dice.pools.map((pool) => Math.abs(pool.count))) > LIMITS.dice)
    return fail('One roll takes at most 1,000 dice.')
  if (Math.abs(dice.bonus) > LIMITS.amount) return fail('A bonus is at most 99,999.')
  return ok(dice)
}

export function makeDice({ pools, bonus, times }: Dice): string {
  const terms = pools.map((pool) => `${signed(pool.count)}d${pool.sides}`)
  if (bonus !== 0 || terms.length === 0) terms.push(signed(bonus))
  return terms.join('').replace(/^\+/, '') + (times === 1 ? '' : `x${times}`)
}

function changeDice(text: string, change: (dice: Dice) => Partial<Dice>): string {
  const dice = parseDice(text)
  return dice.ok ? makeDice({ ...dice.value, ...change(dice.value) }) : text
}

/** "1d8+1" and "1d6" are "1d8+1d6+1". */
export function addDice(text: string, more: string): string {
  const added = parseDice(more)
  if (!added.ok) return text
  return changeDice(text, ({ pools, bonus }) => ({
    pools: [...pools, ...added.value.pools],
    bonus: bonus + added.value.bonus,
  }))
}

/** Three lots of "1d6+1" are "3d6+3". */
export const repeatDice = (text: string, lots: number): string =>
  changeDice(text, ({ pools, bonus }) => ({
    pools: pools.map(({ count, sides }) => ({ count: count * lots, sides })),
    bonus: bonus * lots,
  }))

export function rollDice(dice: Dice, roller: Roller): Roll {
  const faces: number[] = []
  let total = dice.bonus
  for (const { count, sides } of dice.pools) {
    const thrown = throwDice(Math.abs(count), sides, roller)
    faces.push(...thrown)
    total += Math.sign(count) * sumOf(thrown)
  }
  return { notation: makeDice(dice), faces, total: total * dice.times, by: 'app' }
}

export function throwDice(count: number, sides: number, roller: Roller): number[] {
  const faces: number[] = []
  while (faces.length < count) faces.push(roller(sides))
  return faces
}

/** Turns a source of uniform 32-bit words into fair dice, discarding the words that would favour low faces. */
export function fairRoller(nextWord: () => number): Roller {
  return (sides) => {
    const usable = 2 ** 32 - (2 ** 32 % sides)
    let word = nextWord()
    while (word >= usable) word = nextWord()
    return (word % sides) + 1
  }
}

export const isFace = (face: number, sides: number): boolean => Number.isInteger(face) && face >= 1 && face <= sides

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0)

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`)

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`

/** Those of a d6. */
export const FACES = [1, 2, 3, 4, 5, 6]
