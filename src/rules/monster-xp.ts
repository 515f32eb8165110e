import { hitDiceOf, isBelowOneHd } from './hit-dice'

/** B/X's base awards, by whole hit dice from 1: without a plus, and with one. */
const BASE_XP = [
  { upTo: 1, plain: 10, plus: 15 },
  { upTo: 2, plain: 20, plus: 25 },
  { upTo: 3, plain: 35, plus: 50 },
  { upTo: 4, plain: 75, plus: 125 },
  { upTo: 5, plain: 175, plus: 225 },
  { upTo: 6, plain: 275, plus: 350 },
  { upTo: 7, plain: 450 },
  { upTo: 8, plain: 650 },
  { upTo: 10, plain: 900 },
  { upTo: 12, plain: 1100 },
  { upTo: 16, plain: 1350 },
  { upTo: 20, plain: 2000 },
  { upTo: Infinity, plain: 2500 },
]
const UNDER_ONE_DIE = 5

/** What B/X gives for a monster of these hit dice, before anything for its special abilities. */
export function baseXpOf(monster: { hd?: string }): number | undefined {
  const hd = hitDiceOf(monster)
  if (!hd) return undefined
  if (isBelowOneHd(hd)) return UNDER_ONE_DIE
  const row = BASE_XP.find(({ upTo }) => hd.dice <= upTo)
  return (hd.modifier > 0 && row?.plus) || row?.plain
}
