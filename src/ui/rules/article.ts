import type { Component } from 'solid-js'
import { signed } from '../../rules/dice'
import type { Author } from '../../rules/house-rules'
import { usesStaggered } from '../../rules/in-play'
import type { Settings } from '../../rules/settings'

/** One topic of the rules reference. */
export interface Article {
  title: string
  /** Each paragraph with whose it is. 'sunder' marks a ruling of ours. */
  text: [Author, string][]
  Tables?: Component
  /** For a rule that a table may do without. */
  isInPlay?(settings: Settings): boolean
}

/** "+2 to +5": the differences in hit dice that one of these bands takes in. */
export function rangeOf(bands: readonly { from: number }[], place: number): string {
  const from = bands[place]?.from ?? 0
  const to = (bands[place - 1]?.from ?? Infinity) - 1
  if (to === Infinity) return `${signed(from)} or more`
  if (from === -Infinity) return `${signed(to)} or less`
  return from === to ? signed(from) : `${signed(from)} to ${signed(to)}`
}

export const COMMON_ARTICLES: Record<string, Article> = {
  'hit points': {
    title: 'Hit dice, hit points and conditions',
    text: [
      [
        'sunder',
        '“Whole HD” ignores any plus or minus, and is 0 under one die. A character’s HD is their level. Monsters roll d8s for hit points, a d4 for half a die, and have at least 1.',
      ],
      [
        'sunder',
        'At 0 hp a monster is dead and a member of the party is down; only the referee calls a character dead, unless the house rules say that they die at 0, at minus their level, or bleed to −10. A foe felled by another foe earns nothing. Half damage rounds down. A foe who flees can be struck until the round is over.',
      ],
      ['sunder', 'The referee can override any gate, number or result, and the log says so.'],
      [
        'sunder',
        'A price once rolled is owed. A question that is skipped or played past gets its usual answer: the shield is kept, a Killing Blow kills, and a wound is taken with its place unknown.',
      ],
    ],
  },
  staggered: {
    title: 'Staggered and Maimed',
    isInPlay: usesStaggered,
    text: [
      [
        'lethal',
        'A foe is Staggered at half its hit points or less. A stunt can Stagger anyone, until they spend an action to recover. Maimed lasts, and may take an ability away.',
      ],
    ],
  },
}
