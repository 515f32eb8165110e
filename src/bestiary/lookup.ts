import { distance } from 'fastest-levenshtein'
import pluralize from 'pluralize'
import { makeDice, parseDice } from '../rules/dice'
import { LIMITS } from '../rules/limits'
import { fail, ok, type Result } from '../rules/result'
import { folded, inDigits, NUMBER_WORDS } from '../rules/spelling'
import { fullName, type Monster } from './monster'
import { diceForRange } from './read/dice-text'

const COUNTED = `(?:\\d|d[\\d%]|(?:an?|${NUMBER_WORDS.join('|')}) )`
/** "6", "1,000", "2-8", "2 to 8", "2d4 + 1", "3d6x10", "d%" */
const HOW_MANY = String.raw`\d*d(?:\d+|%)(?: ?[+-] ?\d+(?:d\d+)?)?(?: ?[x×*] ?\d+)?|\d+ ?(?:[-–]|to ) ?\d+|-?\d[\d,]*`
const COUNT_FIRST = new RegExp(`^(${HOW_MANY})(?: ?[x×](?= |$))?(?:\\s+|$|(?<=\\d)(?=\\p{L}{2}))(.*)`, 'isu')
const COUNT_LAST = new RegExp(`^(.*) [x×] ?(${HOW_MANY})\\s*$`, 'is')

/** A number or dice, as they are rolled. */
export function countFrom(typed: string): Result<string> {
  const [, least, most] = /^(\d+) ?(?:[-–]|to ) ?(\d+)$/.exec(typed) ?? []
  const dice = least ? diceForRange(Number(least), Number(most), 0) : typed.replace(/,/g, '')
  if (!dice || /^(?:-|0+$)/.test(dice)) return fail('Give 1 or more, dice such as 2d4, or a range such as 2-8.')
  if (/^\d+$/.test(dice)) return ok(`${Number(dice)}`)
  const parsed = parseDice(dice)
  return parsed.ok ? ok(makeDice(parsed.value)) : parsed
}

interface Query {
  many?: string
  words: string
  /** The wolf of "two trolls and a wolf". */
  more?: string
  /** Why the count will not do. */
  error?: string
}

/** "6 gob", "2d4 wolves", "orcs x3". */
export function readQuery(typed: string): Query {
  const [, head = typed, more] =
    new RegExp(`^(.*?\\p{L})(?:,? and |, ?| ?[+&] ?)(${COUNTED}.*)`, 'isu').exec(typed) ?? []
  const query = head.trimStart().replace(/^\p{L}+(?= \S)/u, (word) => (/^an?$/i.test(word) ? '1' : inDigits(word)))
  const [, first, rest] = COUNT_FIRST.exec(query) ?? []
  const [, before, last] = COUNT_LAST.exec(query) ?? []
  const words = (rest ?? before ?? query).trim()
  const count = first ?? last
  const many = count === undefined ? undefined : countFrom(count)
  return many?.ok === false ? { words, more, error: many.error } : { many: many?.value, words, more }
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
    // The rules of English make "pixy" of "pixies".
    .map((word) => [word, pluralize.singular(word), word.replace(/ies$/, 'ie')])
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
