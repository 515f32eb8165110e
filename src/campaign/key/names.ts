import { distance } from 'fastest-levenshtein'
import pluralize from 'pluralize'
import type { Monster } from '../../bestiary/monster'
import { folded } from '../../rules/spelling'
import { kindName } from '../monster-recruits'

interface Named {
  monster: Monster
  isPlural: boolean
}

/** Finds the monster that some words name or, with `allowSlip`, that they are one slip of the thumb from naming. */
export type Names = (words: string, allowSlip?: boolean) => Named | undefined

/** "Owl bear", "owlbear" and "owl-bear" are one, and so are the American spellings. */
export const keyOf = (words: string): string =>
  folded(words).replaceAll(' ', '').replace('gray', 'grey').replace('specter', 'spectre').replace('saber', 'sabre')

const SHORTEST_SLIP = 5
const sorted = (word: string): string => [...word].sort().join('')

/** One letter wrong, or two changed round, and not the first. */
function isSlip(typed: string, name: string): boolean {
  if (typed.length < SHORTEST_SLIP || typed[0] !== name[0] || Math.abs(typed.length - name.length) > 1) return false
  const slips = distance(typed, name)
  return slips === 1 || (slips === 2 && sorted(typed) === sorted(name))
}

/** Of two with one name the first counts, and `others` are asked last. */
export function namesOf(monsters: readonly Monster[], others?: Names): Names {
  const known = new Map<string, Named>()
  for (const monster of monsters) {
    const one = kindName(monster)
    const forms = [
      [one, false],
      [pluralize.plural(one), true],
      [`${one}s`, true],
    ] as const
    for (const [words, isPlural] of forms) if (!known.has(keyOf(words))) known.set(keyOf(words), { monster, isPlural })
  }
  const keys = [...known.keys()]
  return (words, allowSlip) => {
    const typed = keyOf(words)
    return known.get(allowSlip ? (keys.find((key) => isSlip(typed, key)) ?? '') : typed) ?? others?.(words, allowSlip)
  }
}
