import { parseDice, sumOf } from './dice'

/** The lowest and the highest that they can total. Undefined if they are not dice. */
export function rangeOfDice(text: string): { least: number; most: number } | undefined {
  const dice = parseDice(text)
  if (!dice.ok) return undefined
  const { pools, bonus, times } = dice.value
  const end = (pick: (one: number, other: number) => number): number =>
    (bonus + sumOf(pools.map(({ count, sides }) => pick(count, count * sides)))) * times
  return { least: end(Math.min), most: end(Math.max) }
}
