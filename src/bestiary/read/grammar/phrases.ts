import { inDigits, NUMBER_WORDS } from '../../../rules/spelling'
import { takeDamage } from './damage'
import { isBlowName } from './names'
import { Scanner } from './scanner'

// The grammar of a line of attacks, of a line of damage, and of the parentheses after an attack.
//
//   list   = phrase · (joint · phrase)*
//   joint  = "," | ";" | "/" | "and" | "or" | "+" | nothing, between "(1d4)" and the next attack
//   phrase = count? · (name | bonus | damage | "×" count | "(" aside ")" | note)*
//
// Every word and number lands in one field of one phrase. A note is whatever no other rule takes.

/** After `all +` comes what every attack before it does: "1d4 claw, 1d4 bite, all + paralysis". */
type Joint = ',' | '/' | 'and' | 'or' | '+' | 'all +'

export interface Bonus {
  amount: number
  /** The whole attack bonus, or an addition to it. Unmarked, it may also be a magic weapon's plus. */
  kind: 'whole' | 'added' | 'unmarked'
}

export interface Phrase {
  /** What stands before it. */
  joint: Joint
  /** Which pair of square brackets it is in, if any. */
  group?: number
  count?: number
  name: string
  damage?: string
  bonuses: Bonus[]
  /** What its parentheses hold. */
  asides: string[]
  notes: string[]
  /** All of it, as printed. */
  text: string
}

interface Context {
  line: 'attacks' | 'damage'
  /** The damage is elsewhere, so the dice of "1d8 spikes" are how many. */
  diceCount?: boolean
  /** There is a line of damage, so a bare number here is something else. */
  hasDamageLine?: boolean
}

const JOINTS: [Joint, RegExp][] = [
  ['or', /^[,;]? ?(?:and\/)?or(?!\p{L})/iu],
  ['and', /^[,;]? ?(?:and(?!\p{L})|&)/iu],
  ['all +', /^(?:, ?(?:(?:all|each) )?|all )(?:\+|plus\b)/i],
  ['+', /^(?:\+|plus\b)/i],
  [',', /^[,;]/],
  ['/', /^\/(?! ?(?:round|rd|r|turn|day|hd|level)\b)/i],
]
/** In "on a 19 or 20" and "save or die", the "or" joins no attacks. In prose it must lead to a count, dice or "(". */
const ANOTHER_ATTACK = /^\S+ (?:\d+ ?[x×]? \p{L}|by weapon|[\p{L} -]{2,24}(?:\(|[+-]\d))/iu
/** After "claws (1d4)": "1 bite" or "bite (2d6)" */
const UNJOINED_ATTACK = /^(?:\d{1,2} ?[x×]? ?\p{L}{3}|\p{L}[\p{L} -]{2,24}(?:[+-]\d+ )?\(\d*d?\d)/u

/** After "claws 1d4": "bite 2d6" */
const NAME_AND_DICE = /^(?:\d{1,2} )?(\p{L}+) \d*d\d/u

/** "goat:" */
const OWNER = /^(\p{L}+): /u
/** "2", "2 ×", "two" */
const COUNT = new RegExp(
  `^(?:(\\d{1,3})(?: ?×|x| x(?!\\p{L}{2})|(?=$| ?[,;/(+]| [^\\d-]|\\p{L}{3}))|(${NUMBER_WORDS.join('|')}) (?![ -]?hand))`,
  'iu',
)
/** "1 to 3 canes", "1d8 spikes" */
const UNSURE_COUNT = /^(\d{1,2})(?: ?(?:-|to) ?\d{1,2}|d\d{1,2})(?: ?[x×])?(?= \p{L}|$)/u
/** "x2" or "2x", after a name or damage */
const TIMES =
  /^(?:[x×] ?(\d{1,2})(?![\dd]| (?:on|if|when|vs|against|damage)\b)|(\d{1,2}) ?[x×](?=\d*d\d|[^\p{L}\d]|$))/iu
/** "+7 melee", "-2 to hit", "+1" */
const BONUS =
  /^([+-]) ?(\d{1,2})(?![\d%'’]|d\d|-\d)(?: ?(melee|missile fire|missile|ranged)\b| ?(to[ -]hit|attack bonus)\b|(?! ?(?:to|on|vs|saves?|damage|dmg|levels?)\b))/i
/** The "+ 1 hug" of "1 bite + 1 hug" is a joint and a count, not a bonus. */
const PLUS_A_COUNT = /^\+ ?\d{1,2} ?(?:[x×] ?)?(?!melee|missile|ranged|to\b|attack|or\b|and\b)\p{L}{3}/iu
/** Words that say nothing about an attack. */
const FILLER =
  /^(?:(?:each|all|attacks? (?:from|with|by)|usually|either|an?|melee)(?![\p{L}-])|[.:*")]|\{\p{L}+\}|-(?= \p{L}))/iu
/** The "per" of "1d10 per bite" */
const PER_BLOW = /^per (?!\d|round|turn|hd|level)/i
/** Words that end a name and begin a description. */
const PROSE = /^(?:on|if|when|for|vs|versus|against|saves?|see|as|at|with|to|in|no|per|up to|dc)(?![\p{L}-])/iu
/** After these, dice are not what a hit deals. */
const CONDITIONAL = /\b(?:saves?|dc|if|when|no damage|fail\w*|per)\b/i
const WORD = /^(?!d\d|x ?\d)\p{L}[\p{L}’'-]*(?<!-)/u

function takeCount(scanner: Scanner, phrase: Phrase, { diceCount }: Context): void {
  const unsure = diceCount || scanner.sees(/^[^,;/]*\(\d/) ? scanner.take(UNSURE_COUNT) : undefined
  const [, digits, word] = unsure ?? (scanner.sees(/^\d+ ?(?:hp|points?)\b/i) ? undefined : scanner.take(COUNT)) ?? []
  if (digits ?? word) phrase.count = Number(digits ?? inDigits(word ?? ''))
  if (unsure) phrase.notes.push(`made ${unsure[0]} times`)
}

function takeBonus(scanner: Scanner, phrase: Phrase): Bonus | undefined {
  if ((phrase.name || phrase.count) && scanner.sees(PLUS_A_COUNT)) return undefined
  const [, sign, size, reach, toHit] = scanner.take(BONUS) ?? []
  const amount = Number(`${sign}${size}`) + 0
  return size ? { amount, kind: reach ? 'whole' : toHit ? 'added' : 'unmarked' } : undefined
}

function endsPhrase(scanner: Scanner, phrase: Phrase, inProse: boolean, { line }: Context): boolean {
  const [joint] = JOINTS.find(([, pattern]) => scanner.sees(pattern)) ?? []
  if (inProse && joint === '+') return !scanner.sees(/^\+\d/)
  if (inProse && joint === '/') return scanner.sees(/^\/ ?(?:\d*d\d|\d+ \p{L})/u)
  if (inProse && scanner.sees(/^(?:or|and)\b/i)) return scanner.sees(ANOTHER_ATTACK)
  const hurts = phrase.asides.some((aside) => /^\d*d?\d/.test(aside))
  const [, next = ''] = NAME_AND_DICE.exec(scanner.rest) ?? []
  const isAnother = hurts ? scanner.sees(UNJOINED_ATTACK) : !!phrase.damage && !!phrase.name && isBlowName(next)
  return !!joint || scanner.sees(/^[[\]]/) || (line === 'attacks' && !inProse && isAnother)
}

function takePhrase(scanner: Scanner, joint: Joint, context: Context): Phrase {
  const [whole, onDamageLine] = [scanner.rest, context.line === 'damage']
  const phrase: Phrase = { joint, name: scanner.take(OWNER)?.[1] ?? '', bonuses: [], asides: [], notes: [], text: '' }
  if (!onDamageLine) takeCount(scanner, phrase, context)
  let prose = ''
  // In "d6 per tail spike" the name comes last.
  let nameCameFirst = false
  while (scanner.rest) {
    const bonus = prose || (onDamageLine && phrase.name) ? undefined : takeBonusUnlessRider(scanner, phrase)
    if (bonus) {
      phrase.bonuses.push(bonus)
      continue
    }
    if (endsPhrase(scanner, phrase, prose !== '', context)) break
    const aside = scanner.takeAside()
    if (aside !== undefined) {
      phrase.asides.push(aside)
      continue
    }
    const times = prose || (phrase.count ?? 1) > 1 ? undefined : scanner.take(TIMES)
    if (times) {
      phrase.count = Number(times[1] ?? times[2])
      continue
    }
    const endsHere = !context.hasDamageLine && scanner.sees(/^[\d-]+(?:\+\d+)?(?: each)? ?(?:$|[,;/+(]|or |and )/)
    const accepts = { range: onDamageLine || endsHere, flat: !prose && (endsHere || (onDamageLine && !phrase.name)) }
    const damage = phrase.damage || CONDITIONAL.test(prose) ? undefined : takeDamage(scanner, accepts)
    if (damage) {
      phrase.damage = damage
      prose = prose.replace(/^for $/i, '')
      continue
    }
    if (!prose && (scanner.take(FILLER) || (phrase.damage && scanner.take(PER_BLOW)))) continue
    const named = !prose && !scanner.sees(PROSE) && (onDamageLine || !nameCameFirst || !isDescribed(phrase))
    const word = named ? scanner.take(WORD)?.[0] : undefined
    if (word && !isDescribed(phrase)) nameCameFirst = true
    if (word) phrase.name = `${phrase.name} ${word}`.trim()
    else prose += scanner.takeAny()
  }
  if (prose) phrase.notes.push(prose.trim())
  return { ...phrase, text: whole.slice(0, whole.length - scanner.rest.length).trim() }
}

/** Words after an attack's damage tell what else it does, and are no part of its name. */
const isDescribed = ({ damage, asides }: Phrase): boolean => !!damage || asides.some((aside) => /\d/.test(aside))

/** After damage, a plus leads to a rider, unless it says that it is to hit. */
const takeBonusUnlessRider = (scanner: Scanner, phrase: Phrase): Bonus | undefined =>
  phrase.damage && !scanner.sees(/^[+-] ?\d+ ?(?:to[ -]hit|melee|missile)/i) ? undefined : takeBonus(scanner, phrase)

function takeJoint(scanner: Scanner): Joint | undefined {
  // In "claw, +3 bite" the plus belongs to the bite.
  if (scanner.take(/^, ?(?=\+\d{1,2}(?![\dd]))/)) return ','
  return JOINTS.find(([, pattern]) => scanner.take(pattern))?.[0]
}

export function phrasesIn(text: string, context: Context): Phrase[] {
  const scanner = new Scanner(text)
  const phrases: Phrase[] = []
  let joint: Joint = ','
  let group: number | undefined
  while (scanner.rest) {
    if (scanner.take(/^\[/)) group = phrases.length
    const phrase = takePhrase(scanner, joint, context)
    if (phrase.text) phrases.push({ ...phrase, group })
    if (scanner.take(/^\]/)) group = undefined
    joint = takeJoint(scanner) ?? ','
  }
  return phrases
}
