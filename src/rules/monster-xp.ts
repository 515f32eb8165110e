import { hitDiceOf, isBelowOneHd } from './hit-dice'

/** B/X's awards by whole hit dice from 1: the base, and what each special ability adds. `plus` is for HD such as 2+1. */
const AWARDS = [
  { upTo: 1, base: 10, special: 3, plus: { base: 15, special: 4 } },
  { upTo: 2, base: 20, special: 5, plus: { base: 25, special: 10 } },
  { upTo: 3, base: 35, special: 15, plus: { base: 50, special: 25 } },
  { upTo: 4, base: 75, special: 50, plus: { base: 125, special: 75 } },
  { upTo: 5, base: 175, special: 125, plus: { base: 225, special: 175 } },
  { upTo: 6, base: 275, special: 225, plus: { base: 350, special: 300 } },
  { upTo: 7, base: 450, special: 400 },
  { upTo: 8, base: 650, special: 550 },
  { upTo: 10, base: 900, special: 700 },
  { upTo: 12, base: 1100, special: 800 },
  { upTo: 16, base: 1350, special: 950 },
  { upTo: 20, base: 2000, special: 1150 },
  { upTo: Infinity, base: 2500, special: 2000 },
]
const UNDER_ONE_DIE = { base: 5, special: 1 }

/** What B/X gives for a monster of these hit dice, with that many special abilities. */
export function bxXpOf(monster: { hd?: string }, specials = 0): number | undefined {
  const hd = hitDiceOf(monster)
  if (!hd) return undefined
  const row = AWARDS.find(({ upTo }) => hd.dice <= upTo)
  const award = isBelowOneHd(hd) ? UNDER_ONE_DIE : (hd.modifier > 0 && row?.plus) || row
  return award && award.base + specials * award.special
}
