import * as v from 'valibot'
import type { Move } from '../games/kit/moves'
import { LIMITS } from '../rules/limits'

const name = v.pipe(v.string(), v.maxLength(LIMITS.name))
const MOST_ANSWERS = 8

/** What a player has entered. It names a move that they were offered, and is never itself a command. */
export const Choice = v.strictObject({
  target: v.optional(name),
  move: name,
  answers: v.pipe(
    v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.amount))),
    v.maxLength(MOST_ANSWERS),
  ),
  words: v.optional(name),
})
export type Choice = v.InferOutput<typeof Choice>

/** The odds and the price of a gamble. Dice that were rolled on other terms are not to be judged on these. */
export const termsOf = ({ stakes = [] }: Move): string =>
  stakes.map(({ chance, price = '' }) => `${chance} ${price}`).join()
