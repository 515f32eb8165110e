import pluralize from 'pluralize'
import type { Monster } from '../../bestiary/bestiary'
import { folded } from '../../rules/spelling'
import { kindName } from '../monster-recruits'

export interface Named {
  monster: Monster
  isPlural: boolean
}

/** Finds the monster that some words name. */
export type Names = (words: string) => Named | undefined

/** "Owl bear", "owlbear" and "owl-bear" are one, and so are the American spellings. */
export const keyOf = (words: string): string =>
  folded(words).replaceAll(' ', '').replace('gray', 'grey').replace('specter', 'spectre').replace('saber', 'sabre')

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
  return (words) => known.get(keyOf(words)) ?? others?.(words)
}
