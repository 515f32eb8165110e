import { leadingDice } from '../../bestiary/read/dice-text'
import { inDigits } from '../../rules/spelling'
import * as WORDS from './words'

/** Dice, a range, a number, a word, the end of a paragraph or of a short line, or any one sign. */
const TOKEN =
  /\d*[dD]\d+(?: ?[+-] ?\d+(?!\d*[dD]))?(?!\p{L})|\d+(?:-| to )\d+|\d+(?:,\d{3})*|\p{L}+(?:[-'’]\p{L}+)*|\n\n|(?<=^.{0,30})\n(?=\p{Lu})|\S/gmu

const MORE_NUMBERS: Partial<Record<string, string>> = {
  a: '1',
  an: '1',
  lone: '1',
  single: '1',
  pair: '2',
  couple: '2',
  trio: '3',
  dozen: '12',
  thirteen: '13',
  fourteen: '14',
  fifteen: '15',
  sixteen: '16',
  eighteen: '18',
  twenty: '20',
  thirty: '30',
  forty: '40',
  fifty: '50',
}

export const LONGEST_NAME = 4
export const MOST_ADJECTIVES = 3
/** "in room 5", "from area 7" */
export const ELSEWHERE = /^(?:\p{L}+ ){0,2}(?:in|from|of|at) (?:room|area|location|level)s? #? ?[a-z]? ?\d/u

/** "figurines of a cat , an ogre and", "the remains of six , including" */
const LIST_OF_LIKENESSES =
  /\b(?:remains|bodies|corpses|statues|statuettes|figurines|paintings|murals|carvings)\b[^:]*(?: of |[(:]).*(?:,|\band|including)$/
/** "from room 6 sleeps here" */
const isHere = (words: string): boolean => /^[^.;,]{0,50} here\b/.test(words) && !/^[^.;]*\b(?:never|not)\b/.test(words)

export const isWord = (token = ''): boolean => /^\p{L}/u.test(token) && !/\d/.test(token)
export const describes = (token = ''): boolean =>
  isWord(token) && !WORDS.JOINING.has(token) && !WORDS.MEASURES.has(token)
export const isPlural = (word = ''): boolean => /(?:[^su]s|men|folk)$/.test(word) && !/['’]s$/.test(word)

export function countIn(token = ''): string | undefined {
  if (Object.hasOwn(MORE_NUMBERS, token)) return MORE_NUMBERS[token]
  const count = inDigits(token)
  return /^\d{4}|,/.test(count) ? undefined : leadingDice(count)
}

/** A text's words, and the questions that are asked of the places among them. */
export class Prose {
  readonly printed: string[]
  readonly words: string[]
  /** Where the last creature's name ended. What comes before that describes no later one. */
  spent = 0

  constructor(text: string) {
    this.printed = text.match(TOKEN) ?? []
    this.words = this.printed.map((token) => token.toLowerCase())
  }

  between(from: number, to: number): string {
    return this.printed.slice(from, to).join(' ')
  }

  after(place: number): string {
    return this.words.slice(place, place + 60).join(' ')
  }

  /** The number that leads up to a name, over any adjectives, and where that phrase begins. */
  countBefore(start: number): { many?: string; from: number } {
    let from = start
    const isAdjective = (word?: string): boolean => describes(word) && !isPlural(word) && !countIn(word)
    while (
      from > Math.max(this.spent, start - MOST_ADJECTIVES) &&
      (isAdjective(this.words[from - 1]) || this.isCommaAfterAdjective(from - 1)) &&
      !this.isCrowd(from - 1)
    )
      from--
    // "a pair of", "six (6)"
    const place =
      from - (this.words[from - 1] === ')' ? 2 : /^(?:pair|couple|trio) of/.test(this.after(from - 2)) ? 2 : 1)
    const many = /^(?:room|area|level|#|p)$/.test(this.words[place - 1] ?? '') ? undefined : countIn(this.words[place])
    return many ? { many: /^half (?:a )?dozen/.test(this.after(place - 2)) ? '6' : many, from: place } : { from }
  }

  /** Whether a name is an item by itself: "5 orcs and ogre.", or "Wight" on a line of its own. */
  standsAlone(start: number, end: number): boolean {
    const follows = this.words[start - 1] ?? '.'
    const opens =
      /^[.:\n-]/.test(follows) ||
      (/^(?:and|,|&|\+)$/.test(follows) && start - this.spent <= LONGEST_NAME + 1 && this.spent > 0)
    return opens && /^(?:[.,;(\n]|and$)/.test(this.words[end] ?? '.')
  }

  /** "a deranged, hog-headed giant" */
  isCommaAfterAdjective(place: number): boolean {
    return (
      this.words[place] === ',' &&
      /(?:ed|ous|large|huge|big|old|young)$/.test(this.words[place - 1] ?? '') &&
      !!countIn(this.words[place - 2])
    )
  }

  /** Whether its sentence has made a list of remains or likenesses before it, or only calls it from elsewhere. */
  isDoubtful(from: number): boolean {
    const sentence = this.words
      .slice(Math.max(0, from - 16), from)
      .join(' ')
      .replace(/^.*[.;!\n]/s, '')
    return WORDS.CALLS.has(this.words[from - 1] ?? '') || LIST_OF_LIKENESSES.test(sentence)
  }

  isCrowd(place: number): boolean {
    return WORDS.CROWDS.has(this.words[this.words[place] === 'of' ? place - 1 : place] ?? '')
  }

  /** Whether the phrase is of something dead, carved or in another room. */
  isNoFoe(from: number, end: number): boolean {
    const before = this.words.slice(Math.max(0, from - 3), from).filter((word) => !/^(?:of|the|an?)$/.test(word))
    const isLinked = this.words[from - 1] !== before.at(-1) || /(?:s|ing|like)$/.test(before.at(-1) ?? '')
    return (
      (isLinked && WORDS.LIKENESSES.has(before.at(-1) ?? '')) ||
      this.words.slice(from, end).some((word) => WORDS.LIFELESS.has(word)) ||
      (ELSEWHERE.test(this.after(end)) && !isHere(this.after(end)))
    )
  }

  /** Whether one of these verbs comes next, or next but for "is" or "will". */
  goesOnWith(verbs: ReadonlySet<string>, end: number): boolean {
    const [next = '', then = ''] = this.words.slice(end, end + 2)
    return verbs.has(next) || (/^(?:is|are|will)$/.test(next) && (verbs.has(then) || /(?:ing|ed)$/.test(then)))
  }
}
