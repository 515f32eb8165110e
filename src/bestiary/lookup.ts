import { distance } from 'fastest-levenshtein'
import pluralize from 'pluralize'
import { LIMITS } from '../rules/limits'
import { folded, inDigits, NUMBER_WORDS } from '../rules/spelling'
import { fullName, type Monster } from './bestiary'

const COUNTED = `(?:\\d|(?:an?|${NUMBER_WORDS.join('|')}) )`

/** "6 gob", "2d4 wolves", "orcs x3". Of "two trolls and a wolf", the wolf is `more`. */
export function readQuery(typed: string): { many?: string; words: string; more?: string } {
  const [, head = typed, more] =
    new RegExp(`^(.*?\\p{L})(?:,? and |, ?| ?[+&] ?)(${COUNTED}.*)`, 'isu').exec(typed) ?? []
  const query = head.trimStart().replace(/^\p{L}+(?= \S)/u, (word) => (/^an?$/i.test(word) ? '1' : inDigits(word)))
  const [, first, rest] =
    /^\s*(\d*d\d+(?:[+-]\d+)?|\d[\d,]*)(?: ?[x×](?= ))?(?:\s+|$|(?<=\d)(?=\p{L}{2}))(.*)/isu.exec(query) ?? []
  const [, before, last] = /^(.*) [x×] ?(\d+)\s*$/is.exec(query) ?? []
  return { many: (first ?? last)?.replace(/,/g, ''), words: (rest ?? before ?? query).trim(), more }
}

const wordsCache = new WeakMap<Monster, string[]>()

function wordsOf(monster: Monster): string[] {
  const words = wordsCache.get(monster) ?? folded(fullName(monster)).split(' ')
  wordsCache.set(monster, words)
  return words
}

/** Lower is closer: the same name, words that begin so, letters within it, a slip of the thumb. */
function closeness(name: readonly string[], typed: readonly string[][]): number | undefined {
  const each = (matches: (word: string, wanted: string) => boolean): boolean =>
    typed.every((forms) => forms.some((wanted) => name.some((word) => matches(word, wanted))))
  if (name.length === typed.length && each((word, wanted) => word === wanted)) return 0
  if (each((word, wanted) => word.startsWith(wanted))) return 1
  if (typed.every((forms) => forms.some((wanted) => name.join('').includes(wanted)))) return 2
  const slips = (word: string, wanted: string): number =>
    Math.min(distance(word, wanted), distance(word.slice(0, wanted.length), wanted))
  return each((word, wanted) => slips(word, wanted) <= (wanted.length < 4 ? 0 : wanted.length < 6 ? 1 : 2))
    ? 3
    : undefined
}

/** The best matches first, and among equals the recent ones. `recent` are full names, newest first. */
export function lookUpMonsters<Item extends Monster>(
  monsters: readonly Item[],
  words: string,
  recent: readonly string[] = [],
): Item[] {
  const typed = folded(words.slice(0, LIMITS.name))
    .split(' ')
    .filter(Boolean)
    .map((word) => [word, pluralize.singular(word)])
  return monsters
    .flatMap((monster) => {
      const close = typed.length > 0 ? closeness(wordsOf(monster), typed) : 0
      const age = recent.indexOf(fullName(monster))
      return close === undefined
        ? []
        : [{ monster, close, age: age < 0 ? recent.length : age, length: typed.length && monster.name.length }]
    })
    .sort((a, b) => a.close - b.close || a.age - b.age || a.length - b.length)
    .map(({ monster }) => monster)
}
