/** The chance that 2d6 come up at or under the score. */
export function moraleChance(score: number): number {
  let ways = 0
  for (let total = 2; total <= Math.min(score, 12); total++) ways += 6 - Math.abs(7 - total)
  return ways / 36
}
