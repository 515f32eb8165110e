import pluralize from 'pluralize'
import { type Monster, withHd } from '../../bestiary/monster'
import { type Direction, settle } from '../../bestiary/read/batch'
import { type Candidate, candidatesIn } from '../../bestiary/read/entry'
import { plainText } from '../../bestiary/read/tidy'
import { ridesOn } from '../../fight/effects/riders'
import { capitalised } from '../../fight/names'
import { plain } from '../../log/entry'
import { sumOf } from '../../rules/dice'
import { rangeOfDice } from '../../rules/dice-range'
import { LIMITS } from '../../rules/limits'
import { folded } from '../../rules/spelling'
import { kindName } from '../monster-recruits'
import { type Mention, mentionsIn, signOfLifeIn } from './mentions'
import { keyOf, type Names, namesOf } from './names'
import { JOINING } from './words'

/** One kind of foe in a room, or on a line of a table. */
interface Occupant {
  monster: Monster
  /** A number or dice. */
  many: string
  /** Somebody, and not one of a kind. */
  unique?: boolean
}

export interface Occupants {
  occupants: Occupant[]
  /** What the referee should look at, each in a sentence. */
  doubts: string[]
}

/** A stat block in a key. Its `many` is the number that is printed with its name. */
interface Block {
  monster: Monster
  many?: string
  isPlural: boolean
  unique: boolean
}

/** A text with its stat blocks taken out. */
export interface Passage {
  prose: string
  candidates: Candidate[]
}

export function passageOf(text: string): Passage {
  const candidates = candidatesIn(text)
  const numbers = candidates.flatMap(({ source }) => source.split('\n').slice(source.includes('\n') ? 1 : 0))
  const prose = candidates.length > 0 ? numbers.reduce((left, line) => left.replace(line, ';'), plainText(text)) : text
  return { prose, candidates }
}

const MOST_WORDS_IN_NAME = 4

/** The reader names a block by the words before it, which in running prose may be half a sentence. */
function nameOf(monster: Monster, bestiary: Names): string {
  const name = monster.name.replace(/^.*[→=>)] ?(?=\p{L})/u, '')
  const words = name.split(' ')
  const isClean =
    words.length <= MOST_WORDS_IN_NAME && !words.some((word, place) => JOINING.has(place ? word : word.toLowerCase()))
  if (isClean || /^\p{Lu}\S* (?:the|of) \p{Lu}/u.test(name)) return name
  const fromLastJoint = words.slice(words.findLastIndex((word) => JOINING.has(word.toLowerCase())) + 1)
  return mentionsIn(name, bestiary, { isList: true }).at(-1)?.words ?? (fromLastJoint.join(' ') || name)
}

/** What a key leaves out of a common monster's numbers, such as its XP, is the bestiary's. */
function filledIn(printed: Monster, usual: Monster | undefined): Monster {
  if (!usual || (printed.hd ?? usual.hd) !== usual.hd) return printed
  const { variant, appearing, ...numbers } = usual
  // A spider's poison must not be lost because the key calls its bite "attack".
  const abilities = usual.abilities?.map((ability) =>
    ability.kind === 'rider' && printed.attacks?.every(({ name }) => !ridesOn(ability, name))
      ? { ...ability, on: undefined, allHit: undefined }
      : ability,
  )
  return plain({ ...numbers, abilities, ...plain(printed) })
}

export function blocksOf({ prose, candidates }: Passage, bestiary: Names, direction: Direction): Block[] {
  return candidates.map((candidate) => {
    const { appearing, ...read } = settle(candidate, direction)
    const printed = nameOf(read, bestiary)
    const many = appearing && /\d|^\p{L}+ /u.test(candidate.source.split('\n')[0] ?? '') ? appearing : undefined
    const usual = bestiary(printed)
    const isPlural = usual?.isPlural ?? (/(?:[^sui]s|men)$/i.test(printed) && many !== '1' && !read.className)
    const name = capitalised(kindName({ name: isPlural ? pluralize.singular(printed) : printed }))
    // "Grask" is somebody. An "Orc warden", or "a merchant", is one of a kind.
    const isKind =
      mentionsIn(name, bestiary, { isList: true }).length > 0 ||
      ['a', 'an', 'the'].some((article) => ` ${folded(prose)} `.includes(` ${article} ${folded(name)} `))
    return {
      monster: filledIn({ ...read, name }, usual?.monster),
      many,
      isPlural,
      unique: !isKind && !isPlural && !many,
    }
  })
}

const isSame = (one: Monster, other: Monster): boolean => keyOf(one.name) === keyOf(other.name)

/** A block for "Goblin guard" is what the prose means by "goblins", if no block is for plain goblins. */
function blockFor({ monster }: Mention, blocks: readonly Block[]): Block | undefined {
  const within = (name: string, longer: string): boolean =>
    ` ${longer} `.toLowerCase().includes(` ${name.toLowerCase()} `)
  const overlaps = ({ monster: { name } }: Block): boolean => within(monster.name, name) || within(name, monster.name)
  return blocks.find((block) => isSame(block.monster, monster)) ?? blocks.find(overlaps)
}

function fromBlock(block: Block, mentions: readonly Mention[], doubts: string[]): Occupant {
  const { monster, isPlural, unique } = block
  const listed = (monster.hp?.length ?? 0) > 1 ? `${monster.hp?.length}` : undefined
  const said = mentions.find(({ many }) => many && many !== '1')?.many
  const many = block.many ?? listed ?? said
  if (!many && (isPlural || mentions.some((mention) => !mention.many)))
    doubts.push(`It does not say how many ${pluralize.plural(monster.name).toLowerCase()}.`)
  return { monster, many: many ?? '1', unique }
}

function fromMentions([first, ...later]: readonly [Mention, ...Mention[]], doubts: string[]): Occupant[] {
  const present = [first, ...later].filter(({ isPresent }) => isPresent)
  const chosen = present.find(({ many }) => many && many !== '1') ?? present.find(({ many }) => many) ?? present[0]
  if (!chosen) {
    doubts.push(`It speaks of “${first.words}”, but not as being there.`)
    return []
  }
  const { words, monster, match, many, hp } = chosen
  if (present.every(({ isOnlyNamed }) => isOnlyNamed)) doubts.push(`“${words}” is only named, and may not be there.`)
  if (match === 'unknown') doubts.push(`“${words}” is not in the bestiary, and has only a name.`)
  if (match === 'like') doubts.push(`“${words}” is not in the bestiary, and has the numbers of the nearest monster.`)
  if (!many) doubts.push(`It does not say how many ${words.toLowerCase()}.`)
  const others = present.filter((other) => other.many && ![many, '1'].includes(other.many))
  if (others.length > 0) doubts.push(`It gives more than one number of ${words.toLowerCase()}.`)
  return [{ monster: hp ? { ...monster, hp } : monster, many: many ?? monster.appearing ?? '1' }]
}

/** With a range of hit dice settled, and no more than a fight holds. */
function playable(found: readonly Occupant[], doubts: string[]): Occupant[] {
  const most = found.map(({ many }) => rangeOfDice(many)?.most ?? Infinity)
  if (sumOf(most) > LIMITS.combatants) {
    doubts.push(`A fight holds at most ${LIMITS.combatants} combatants, so its foes were left out.`)
    return []
  }
  return found
    .filter((_, place) => (most[place] ?? 0) > 0)
    .map(({ monster, ...rest }) => {
      const [lowest] = monster.hdChoices ?? []
      if (lowest) doubts.push(`${monster.name} has a range of hit dice, and was given ${lowest}.`)
      return { monster: lowest ? withHd(monster, lowest) : monster, ...rest }
    })
}

/** A text's own stat `blocks` come before the monsters that `names` knows. */
export function occupantsOf(prose: string, blocks: readonly Block[], names: Names, { isList = false } = {}): Occupants {
  const own = namesOf(
    blocks.map(({ monster }) => monster),
    names,
  )
  const mentions = mentionsIn(prose, own, { isList })
  const doubts: string[] = []
  const kinds = new Map<string, [Mention, ...Mention[]]>()
  for (const mention of mentions.filter((each) => !blockFor(each, blocks))) {
    const key = keyOf(mention.monster.name)
    // A room that prints its foes' numbers would have printed those of anyone else who was there.
    const isPresent = mention.isPresent && (blocks.length === 0 || (!!mention.many && mention.match !== 'unknown'))
    kinds.set(key, [...(kinds.get(key) ?? []), { ...mention, isPresent }])
  }
  const found = [
    ...blocks.map((block) =>
      fromBlock(
        block,
        mentions.filter((each) => blockFor(each, blocks) === block),
        doubts,
      ),
    ),
    ...[...kinds.values()].flatMap((those) => fromMentions(those, doubts)),
  ]
  const occupants = playable(found, doubts)
  if (occupants.length > 0 && /\d ?% chance|chance of \d+ ?%|\d[ -]in[ -]\d+ chance/i.test(prose) && !isList)
    doubts.push('Something here is only by chance.')
  const sign = found.length === 0 && !isList && signOfLifeIn(prose)
  if (sign) doubts.push(`No monster was recognised, but it says “${sign}”.`)
  return { occupants, doubts }
}
