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

/** What a move was when its dice were entered. Dice that were rolled on other terms are not to be judged on these. */
export const Terms = v.strictObject({
  /** The odds and the price of a gamble. Empty if the foe has not been sized up. */
  stakes: name,
  /** What each answer stands for: "d20,amount". */
  asks: name,
})
export type Terms = v.InferOutput<typeof Terms>

export const termsOf = ({ stakes = [], prompts }: Move): Terms => ({
  stakes: stakes.map(({ chance, price = '' }) => `${chance} ${price}`).join(),
  asks: prompts.map((prompt) => (prompt.kind === 'die' ? `d${prompt.sides}` : prompt.kind)).join(),
})

/** Whether the move, as it now is, is still the one that the player answered. */
export function termsHold(agreed: Terms, { answers }: Choice, move: Move): boolean {
  const { stakes, asks } = termsOf(move)
  return (agreed.stakes === '' || agreed.stakes === stakes) && (answers.length === 0 || agreed.asks === asks)
}
