import pluralize from 'pluralize'
import type { Monster } from '../../bestiary/monster'
import { capitalised } from '../../fight/names'
import type { Names } from './names'
import { countIn, describes, ELSEWHERE, isPlural, isWord, LONGEST_NAME, MOST_ADJECTIVES, Prose } from './prose'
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
  /** Its name stands by itself, with no number and no verb, as it might in a title or a list of paintings. */
  isOnlyNamed?: boolean
}

/** "(6)", "(2d4)", ": 6.", "x3" */
const COUNT_AFTER = /^(?:\( ([\dd+-]+) \)|: (\d+)(?= [.,;]|$| \n)|[x×] (\d+))/
/** "(hp 6, 5, 3)", ", 4 hp each" */
const HP_AFTER = /^(?:[(,:;-]|with)? ?(?:hp:? ?:? ?(\d+(?: , \d+)*)|(\d+(?: , \d+)*) hp)\b/

const singular = (word = ''): string => pluralize.singular(word)

type Found = Pick<Mention, 'monster' | 'match'> & { end: number; isPlural: boolean }

/** The numbers of one monster under the name of another. */
const called = (words: string, monster: Monster): Monster => ({
  ...monster,
  name: capitalised(singular(words)),
  variant: undefined,
})

/** The longest name in the bestiary that begins here. A "rat" is taken for a giant one, and "3 gouls" for ghouls. */
function knownAt(prose: Prose, start: number, names: Names): Found | undefined {
  for (let end = Math.min(start + LONGEST_NAME, prose.words.length); end > start; end--) {
    const words = prose.words.slice(start, end)
    const named = words.every((word) => isWord(word) && !/['’]s$/.test(word)) && names(words.join(' '))
    if (!named) continue
    const variety = prose.words[start - 1] ?? ''
    if (!WORDS.VARIETIES.has(variety)) return { ...named, match: 'known', end }
    return { ...named, monster: called([variety, ...words].join(' '), named.monster), match: 'like', end }
  }
  // In "crab spiders" the crab is no crab, and a "half-troll" is much like a troll.
  const word = prose.words[start] ?? ''
  const kin = word.includes('-') && names(word.slice(word.lastIndexOf('-') + 1))
  if (kin) return { ...kin, monster: called(word, kin.monster), match: 'like', end: start + 1 }
  if (describes(prose.words[start + 1]) && names(`giant ${prose.words[start + 1]}`)) return undefined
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
    return { ...longer, monster: called(prose.words.slice(start, longer.end).join(' '), found.monster), match: 'like' }
  }
  // In "orc skeletons" it is the second name that counts.
  const isAdjective = WORDS.BELONGINGS.has(next ?? '') || knownAt(prose, found.end, names)?.match === 'known'
  const isThing = WORDS.THINGS.has(singular(next)) && !(isOne && longer.isPlural)
  // "a guard quarter" has no guard in it, and "a guard sleeps" has.
  const isEveryday = WORDS.EVERYDAY.has(found.monster.name.toLowerCase()) && !/(?:s|ing|ed)$/.test(next ?? '')
  if (isAdjective || isThing || isEveryday) return undefined
  // "2 troll assistants"
  return longer.isPlural && !isOne && prose.countBefore(start).many ? { ...found, ...longer } : found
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
  const isSaidToBe = !!many || isList || acts || prose.isCrowd(before.from - 1) || ELSEWHERE.test(prose.after(end))
  const isOnlyNamed = !isSaidToBe && match === 'known' && prose.standsAlone(start, end)
  const isCaptive = prose.words.slice(before.from, start).some((word) => WORDS.CAPTIVE.has(word))
  const isKept = !found.isPlural && match === 'known' && /^(?:their|his|her)$/.test(prose.words[before.from - 1] ?? '')
  const isPresent = !isCaptive && (isList || !prose.isDoubtful(before.from)) && (isSaidToBe || isOnlyNamed || isKept)
  if (!many && !isList && WORDS.EVERYDAY.has(monster.name.toLowerCase())) return undefined
  // With no number and no "the", a name in the singular only describes something: "Goblin barracks".
  if (!isPresent && !found.isPlural && (match !== 'known' || prose.words[before.from - 1] !== 'the')) return undefined
  const isVariety = match === 'like' && WORDS.VARIETIES.has(prose.words[start - 1] ?? '')
  const words = prose.between(match === 'unknown' ? before.from + 1 : start - Number(isVariety), end)
  return {
    words,
    monster,
    match,
    many: many ?? (found.isPlural ? undefined : '1'),
    hp,
    isPresent,
    isOnlyNamed: isOnlyNamed || (isKept && !isSaidToBe),
  }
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

/** The words that suggest a creature where none was recognised: "an otyugh lives", "1d4 gang members", "14 pterodactyls". */
export function signOfLifeIn(text: string): string | undefined {
  const prose = new Prose(text)
  const place = prose.words.findIndex((word, at) => {
    const [before, next] = [prose.words[at - 1], prose.words[at + 1]]
    if (/^\d*d\d/.test(word))
      return describes(next) && !prose.words.slice(at, at + 4).some((each) => WORDS.MEASURES.has(each))
    const isCounted = /^\d/.test(word) && Number(word) > 1 && !/^(?:room|area|level|#)$/.test(before ?? '')
    if (isCounted)
      return describes(next) && isPlural(next) && !WORDS.THINGS.has(singular(next)) && !prose.isNoFoe(at, at + 2)
    if (WORDS.MIGHTY.has(word)) return !describes(next) && !prose.isNoFoe(prose.countBefore(at).from, at + 1)
    return WORDS.SIGNS_OF_LIFE.has(word) && describes(before)
  })
  return place < 0 ? undefined : prose.between(Math.max(0, place - 2), place + 3).replace(/ (?=[,.;:])|\n/g, '')
}
