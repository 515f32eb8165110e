import pluralize from 'pluralize'
import type { Monster } from '../../bestiary/bestiary'
import { leadingDice } from '../../bestiary/read/dice-text'
import { capitalised } from '../../fight/names'
import { inDigits } from '../../rules/spelling'
import type { Names } from './names'
import * as WORDS from './words'

/** A creature that a text speaks of. */
export interface Mention {
  /** As it is printed. */
  words: string
  monster: Monster
  /** Whether the monster is the one that was named, one like it, or only a name. */
  match: 'known' | 'like' | 'unknown'
  /** A number or dice. Absent if the text does not say. */
  many?: string
  hp?: number[]
  /** Whether the text says that it is there, and does not only speak of it. */
  isPresent: boolean
}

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

const LONGEST_NAME = 4
const MOST_ADJECTIVES = 3
/** "in room 5", "from area 7" */
const ELSEWHERE = /^(?:\p{L}+ ){0,2}(?:in|from|of|at) (?:room|area|location|level)s? #? ?[a-z]? ?\d/u
/** "(6)", "(2d4)", ": 6.", "x3" */
const COUNT_AFTER = /^(?:\( ([\dd+-]+) \)|: (\d+)(?= [.,;]|$| \n)|[x×] (\d+))/
/** "(hp 6, 5, 3)", ", 4 hp each" */
const HP_AFTER = /^(?:[(,:;-]|with)? ?(?:hp:? ?:? ?(\d+(?: , \d+)*)|(\d+(?: , \d+)*) hp)\b/

/** "from room 6 sleeps here" */
const isHere = (words: string): boolean => /^[^.;,]{0,50} here\b/.test(words) && !/^[^.;]*\b(?:never|not)\b/.test(words)

const isWord = (token = ''): boolean => /^\p{L}/u.test(token) && !/\d/.test(token)
const describes = (token = ''): boolean => isWord(token) && !WORDS.JOINING.has(token) && !WORDS.MEASURES.has(token)
const singular = (word = ''): string => pluralize.singular(word)
const isPlural = (word = ''): boolean => /(?:[^su]s|men|folk)$/.test(word) && !/['’]s$/.test(word)

function countIn(token = ''): string | undefined {
  if (Object.hasOwn(MORE_NUMBERS, token)) return MORE_NUMBERS[token]
  const count = inDigits(token)
  return /^\d{4}|,/.test(count) ? undefined : leadingDice(count)
}

/** A text's words, and the questions that are asked of the places among them. */
class Prose {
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
      isAdjective(this.words[from - 1]) &&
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

type Found = Pick<Mention, 'monster' | 'match'> & { end: number; isPlural: boolean }

/** The longest name in the bestiary that begins here. A "rat" is taken for a giant one, and "3 gouls" for ghouls. */
function knownAt(prose: Prose, start: number, names: Names): Found | undefined {
  for (let end = Math.min(start + LONGEST_NAME, prose.words.length); end > start; end--) {
    const words = prose.words.slice(start, end)
    const named = words.every((word) => isWord(word) && !/['’]s$/.test(word)) && names(words.join(' '))
    if (named) return { ...named, match: 'known', end }
  }
  const giant =
    describes(prose.words[start]) && !/['’]s$/.test(prose.words[start] ?? '') && names(`giant ${prose.words[start]}`)
  const maySlip =
    !giant &&
    countIn(prose.words[start - 1]) &&
    describes(prose.words[start]) &&
    !WORDS.LOOKALIKES.has(prose.words[start] ?? '')
  const like = giant || (maySlip && names(prose.words[start] ?? '', true))
  const isLikely = like && (giant || !WORDS.EVERYDAY.has(like.monster.name.toLowerCase()))
  return isLikely ? { ...like, match: 'like', end: start + 1 } : undefined
}

/** What the next word makes of a name: "goblin guards", "goblin shaman", and nothing of "goblin skull". */
function withNextWord(found: Found, prose: Prose, start: number, names: Names): Found | undefined {
  const next = prose.words[found.end]
  if (found.isPlural || !describes(next)) return found
  const longer = { end: found.end + 1, isPlural: isPlural(next) }
  const isOne = prose.countBefore(start).many === '1'
  if (WORDS.FOLLOWERS.has(singular(next))) return isOne && longer.isPlural ? found : { ...found, ...longer }
  if (WORDS.LEADERS.has(singular(next))) {
    const name = capitalised(singular(prose.words.slice(start, longer.end).join(' ')))
    return { ...longer, monster: { ...found.monster, name, variant: undefined }, match: 'like' }
  }
  // In "orc skeletons" it is the second name that counts.
  const isAdjective = WORDS.BELONGINGS.has(next ?? '') || knownAt(prose, found.end, names)?.match === 'known'
  return isAdjective ? undefined : found
}

/** A creature that the bestiary lacks, whose name ends at this word. It needs a number, and some sign of life. */
function unknownAt(prose: Prose, last: number, isList: boolean): Found | undefined {
  const word = prose.words[last] ?? ''
  const { many, from } = prose.countBefore(last)
  if (!many || !describes(word) || countIn(word) || WORDS.DOINGS.has(word) || isPlural(word) === (many === '1'))
    return undefined
  const endsPhrase = !describes(prose.words[last + 1])
  const isAlive =
    (WORDS.CREATURES.has(singular(word.split('-').at(-1))) && (isPlural(word) || endsPhrase)) ||
    WORDS.DOINGS.has(prose.words[last + 1] ?? '') ||
    HP_AFTER.test(prose.after(last + 1)) ||
    (isList && from === 0 && /\d/.test(prose.words[0] ?? '') && (isPlural(word) || endsPhrase))
  const name = prose.words
    .slice(from + 1, last + 1)
    .filter(describes)
    .join(' ')
  const monster = { name: capitalised(singular(name)) }
  return isAlive ? { monster, match: 'unknown', end: last + 1, isPlural: isPlural(word) } : undefined
}

function mentionOf(found: Found, prose: Prose, start: number, isList: boolean): Mention | undefined {
  const { monster, match, end } = found
  const before = prose.countBefore(start)
  if (prose.isNoFoe(before.from, end)) return undefined
  const [counted = '', inBrackets, listed, times] = COUNT_AFTER.exec(prose.after(end)) ?? []
  const [, first, last] = HP_AFTER.exec(prose.after(end).slice(counted.length).trim()) ?? []
  const hp = (first ?? last)?.split(' , ').map(Number)
  // "a dozen orcs" and "1 ogre" agree with their numbers; "a few orcs" and "3 goblin" do not.
  const agrees = before.many && (found.isPlural !== (before.many === '1') || (isList && !found.isPlural))
  const said = agrees ? before.many : countIn(inBrackets ?? listed ?? times)
  const many = said ?? (hp && (hp.length > 1 || !found.isPlural) ? `${hp.length}` : undefined)
  const acts = prose.goesOnWith(WORDS.DOINGS, end) || prose.goesOnWith(WORDS.PRESENCES, end)
  const isSaidToBe =
    acts ||
    prose.isCrowd(before.from - 1) ||
    (match === 'known' && prose.standsAlone(start, end)) ||
    ELSEWHERE.test(prose.after(end))
  const isCaptive = prose.words.slice(before.from, start).some((word) => WORDS.CAPTIVE.has(word))
  const isPresent = !isCaptive && (!!many || isList || isSaidToBe)
  if (!many && !isList && WORDS.EVERYDAY.has(monster.name.toLowerCase())) return undefined
  // With no number and no "the", a name in the singular only describes something: "Goblin barracks".
  if (!isPresent && !found.isPlural && (match !== 'known' || prose.words[before.from - 1] !== 'the')) return undefined
  const words = prose.between(match === 'unknown' ? before.from + 1 : start, end)
  return { words, monster, match, many: many ?? (found.isPlural ? undefined : '1'), hp, isPresent }
}

/** In a line of a list, such as a wandering table's, whatever is named at its start is there. */
export function mentionsIn(text: string, names: Names, { isList = false } = {}): Mention[] {
  const prose = new Prose(text)
  const mentions: Mention[] = []
  for (let place = 0; place < prose.words.length; place++) {
    const known = knownAt(prose, place, names)
    const isInName = !known && !!knownAt(prose, place + 1, names) && !isPlural(prose.words[place])
    const found = known ? withNextWord(known, prose, place, names) : !isInName && unknownAt(prose, place, isList)
    const mention = found && mentionOf(found, prose, place, isList && place <= MOST_ADJECTIVES + 1)
    if (mention) mentions.push(mention)
    if (found) [place, prose.spent] = [found.end - 1, found.end]
  }
  return mentions
}

/** The words that suggest a creature where none was recognised: "an otyugh lives", "1d4 gang members". */
export function signOfLifeIn(text: string): string | undefined {
  const prose = new Prose(text)
  const place = prose.words.findIndex((word, at) => {
    const [before, next] = [prose.words[at - 1], prose.words[at + 1]]
    if (/^\d*d\d/.test(word))
      return describes(next) && !prose.words.slice(at, at + 4).some((each) => WORDS.MEASURES.has(each))
    if (WORDS.MIGHTY.has(word)) return !describes(next) && !prose.isNoFoe(prose.countBefore(at).from, at + 1)
    return WORDS.SIGNS_OF_LIFE.has(word) && describes(before)
  })
  return place < 0 ? undefined : prose.between(Math.max(0, place - 2), place + 3).replace(/ (?=[,.;:])|\n/g, '')
}
