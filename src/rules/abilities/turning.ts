import { type HitDice, wholeHd } from '../hit-dice'

/** The 2d6 that a cleric needs, by the undead's rank less their level, from 0. */
const NEEDS = [7, 9, 11]
const MOST_HD = 9

/** 1 HD, 2, 2 with a rider, 3, 4, 5, 6 and 7 to 9 are ranks 1 to 8. */
export function rankOfUndead(hd: HitDice, hasRider: boolean): number {
  const whole = Math.max(1, wholeHd(hd))
  if (whole > MOST_HD) return Infinity
  return whole > 2 || (whole === 2 && hasRider) ? Math.min(8, whole + 1) : whole
}

export type Turning = number | 'turned' | 'destroyed' | 'fails'

/** The number needed on 2d6, or what happens without a roll. */
export function turningOf(rank: number, level: number): Turning {
  if (rank >= level) return NEEDS[rank - level] ?? 'fails'
  return level - rank > 2 ? 'destroyed' : 'turned'
}
