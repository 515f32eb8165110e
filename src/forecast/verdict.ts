import type { Forecast } from './forecast'

const OUTLOOKS = [
  { from: 0.95, words: 'The party is all but sure to win' },
  { from: 0.7, words: 'The party should win' },
  { from: 0.3, words: 'It could go either way' },
  { from: 0.05, words: 'The party will probably lose' },
  { from: 0, words: 'The party has next to no chance' },
]

/** The forecast in one sentence. */
export function verdictOf({ fights, won, anyDown, unending, down }: Forecast): string {
  if (unending * 2 > fights) return 'Neither side is likely to finish the other.'
  const outlook = OUTLOOKS.find(({ from }) => won / fights >= from)?.words
  if (won / fights < 0.3) return `${outlook}.`
  if (anyDown / fights < 0.1) return `${outlook}, with nobody likely to go down.`
  const [likeliest, other] = down.toSorted((a, b) => b.times - a.times)
  return other ? `${outlook}, and ${likeliest?.name} is the likeliest to go down.` : `${outlook}.`
}
