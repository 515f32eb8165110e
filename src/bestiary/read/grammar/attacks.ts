import { sumOf } from '../../../rules/dice'
import { isNothing } from '../tidy'
import { takeDamage } from './damage'
import { isAnyWeapon, isBlowName, isPowerName, isWeapon } from './names'
import { counted, paired, splitAtOr } from './pairing'
import { type Phrase, phrasesIn } from './phrases'
import { hasNumber, Scanner } from './scanner'

// From a line of attacks and a line of damage to one list, in which each attack has its own damage and notes.

interface PrintedAttacks {
  phrases: Phrase[]
  /** Each expression of damage, in the order printed. */
  damage: string[]
  remarks: string[]
}

/** "near", "close/near", "thrown": how far an attack reaches, which Sunder does not track. */
const REACH = /^(?:(?:double |close\/ ?|near\/ ?)?(?:close|near|far)|each|melee|missile|ranged)$/i
/** "x2" */
const TIMES = /^[x×] ?(\d{1,2})$/i
/** "3/2" is three attacks in two rounds, and "1/1" one in one. */
const RATE = /^([1-9])\/([12])(?=$| ?\(| \p{L}+$)/u
/** "3 (2 claws, bite)" counts the attacks, and then lists them. */
const TOTAL_AND_LIST = /^(\d+(?: or \d+)*) \(([^()]*\p{L}{3}[^()]*)\)(?=$|,? or )/u
/** So does "3 × claw/claw/bite", but not "3 heads/claw/bite". */
const TOTAL_AND_NAMES = /^(\d+) ?(?:[x×] )?(?=(\p{L}+(?<!s)(?:\/\p{L}+){2,12}))/u
/** The last words of "2 claws/1 bite + hug", and the last dice of "1d4/1d4/1d6 + 2d6", belong together. */
const LAST_FOLLOWER = /\+ ?(?:1 )?(\p{L}+)$/u
const LAST_PLUS_DICE = /\+ ?\d*d\d+$/

/** The dice of "claw/claw/bite 1d4/1d4/1d8", which are read as if in parentheses. */
const SLASHED_DICE = /(?<=\/\p{L}+ )\d*[d-]\d+(?:[+-]\d+)?(?:\/\d*[d-]\d+(?:[+-]\d+)?)+/gu

/** "1 bite (or 1 weapon)" */
const OR_IN_PARENTHESES = /\((or \d+ \p{L}[^()]*)\)/gu

const follows = ({ joint }: Phrase): boolean => joint === '+' || joint === 'all +'
const isHug = ({ name }: Phrase): boolean => /\bhug/i.test(name)

/** What follows a plus becomes a note on what it follows, unless `standsAlone` says that it is an attack itself. */
function folded(phrases: readonly Phrase[], standsAlone: (phrase: Phrase) => boolean): Phrase[] {
  const kept: Phrase[] = []
  let toAll = false
  for (const phrase of phrases) {
    const last = kept.at(-1)
    // In "1-3/1-3/1-3 + paralysis", nothing marks out the last.
    const alike = kept.every(({ name, damage }) => !name && damage === last?.damage)
    toAll = follows(phrase) && (toAll || phrase.joint === 'all +' || alike)
    if (last && follows(phrase) && !standsAlone(phrase))
      for (const each of toAll && !isHug(phrase) ? kept : [last]) {
        each.notes.push(phrase.text)
        each.text += ` + ${phrase.text}`
      }
    else kept.push({ ...phrase, joint: follows(phrase) ? 'and' : phrase.joint, notes: [...phrase.notes] })
  }
  return kept
}

/** In a list of damage, parentheses hold a count, the attack's name, or a note. */
function withAsidesAsNotes(phrase: Phrase): Phrase {
  const read = { ...phrase, notes: [...phrase.notes] }
  for (const aside of phrase.asides) {
    const times = read.count ? undefined : TIMES.exec(aside)
    if (times) read.count = Number(times[1])
    else if (isAnyWeapon(aside.replace(/^or /, ''))) continue
    else if (!read.name && /^[\p{L} ]+$/u.test(aside) && (isBlowName(aside) || isPowerName(aside))) read.name = aside
    else if (!REACH.test(aside)) read.notes.push(aside)
  }
  return read
}

/** A line of damage may name a blow, with its dice in parentheses: "dagger (1-4)". */
function withDiceOpened(phrase: Phrase): Phrase {
  const [aside = '', ...asides] = phrase.asides
  const isBlow = isBlowName(phrase.name) || isWeapon(phrase.name)
  const isReminder = phrase.joint === 'or' && isAnyWeapon(phrase.name)
  if (phrase.damage || follows(phrase) || isReminder || !isBlow || !/^\d*[d-]\d/.test(aside)) return phrase
  const scanner = new Scanner(aside)
  const damage = takeDamage(scanner, { range: true, flat: false })
  return damage && !scanner.rest ? { ...phrase, damage, asides } : phrase
}

function damagesIn(text: string, printed: string[]): Phrase[] {
  const phrases = phrasesIn(text, { line: 'damage' }).map(withDiceOpened)
  for (const phrase of phrases)
    if (phrase.damage && phrase.damage !== '0' && (!follows(phrase) || isHug(phrase))) printed.push(phrase.damage)
  return folded(phrases.map(withAsidesAsNotes), () => false).map((phrase, place, all) => {
    // "1d2 claw or bite"
    const shares =
      phrase.joint === 'or' && phrase.text === phrase.name && isBlowName(phrase.name) && !isWeapon(phrase.name)
    return shares ? { ...phrase, damage: all[place - 1]?.damage } : phrase
  })
}

/** Reads an attack's parentheses, and gives the damage that they hold. All else in them goes on the attack. */
function openAsides(attack: Phrase, printed: string[]): Phrase[] {
  const dealt: Phrase[] = []
  for (const aside of attack.asides) {
    const times = (attack.count ?? 1) > 1 ? undefined : TIMES.exec(aside)
    if (times) attack.count = Number(times[1])
    if (times || REACH.test(aside)) continue
    const hasDamage = !!attack.damage || dealt.length > 0
    for (const phrase of damagesIn(aside, hasDamage ? [] : printed)) {
      const isBonus = phrase.bonuses.length > 0 && !phrase.damage && !phrase.name && phrase.notes.length === 0
      // A number alone in parentheses is the whole bonus: "bite (+3, 1d6)".
      const bonuses = phrase.bonuses.map((each) =>
        each.kind === 'unmarked' ? { ...each, kind: 'whole' as const } : each,
      )
      if (isBonus) attack.bonuses.push(...bonuses)
      else if (phrase.damage && !hasDamage) dealt.push({ ...phrase, bonuses })
      else if (!isAnyWeapon(phrase.text) || dealt.length === 0) (dealt.at(-1) ?? attack).notes.push(phrase.text)
    }
  }
  return dealt
}

/** Attacks with their damage beside them. In "claw/claw/bite (1d4/1d4/1d8)" the last parentheses serve them all. */
function inLine(phrases: readonly Phrase[], printed: string[]): Phrase[] {
  const read: Phrase[] = []
  for (const phrase of phrases) {
    if (phrase.damage && (!follows(phrase) || isHug(phrase) || isBlowName(phrase.name))) printed.push(phrase.damage)
    const dealt = openAsides(phrase, printed)
    const bare = read.length - 1 - read.findLastIndex(({ damage, asides }) => damage || asides.length > 0)
    const isForEach = (phrase.count ?? 1) === 1 && /\beach\b/.test(dealt[0]?.text ?? '')
    const sharing = read.splice(read.length - Math.min(bare, isForEach ? bare : Math.max(0, dealt.length - 1)))
    const isCount = !phrase.name && sharing.length === 0
    read.push(...(dealt.length === 0 ? [phrase] : (isCount ? countedInLine : paired)([...sharing, phrase], dealt)))
  }
  return read
}

const countedInLine = (counts: readonly Phrase[], dealt: readonly Phrase[]): Phrase[] =>
  counted(counts, dealt).map((each, place) => (place === 0 && counts[0] ? { ...each, joint: counts[0].joint } : each))

/** "weapon or strike (1d6)" and "1 horn/head butt" are each one attack with two names. */
function withNamesJoined(phrases: readonly Phrase[]): Phrase[] {
  const joined: Phrase[] = []
  for (const phrase of phrases) {
    const last = joined.at(-1)
    const areNames = last?.name && phrase.name && !isPowerName(last.name) && !isPowerName(phrase.name)
    const lastIsBare = last && !last.damage && [...last.asides, ...last.bonuses, ...last.notes].length === 0
    const [isSlashed, isOr] = [phrase.joint === '/', phrase.joint === 'or']
    const takesOver = lastIsBare && phrase.damage && (isSlashed || isOr)
    const addsName = isSlashed && last?.count === 1 && !phrase.damage && phrase.asides.length === 0
    if (last && areNames && !phrase.count && (takesOver || addsName))
      Object.assign(last, {
        name: `${last.name}/${phrase.name}`,
        damage: last.damage ?? phrase.damage,
        bonuses: [...last.bonuses, ...phrase.bonuses],
        notes: [...last.notes, ...phrase.notes],
      })
    // The second of "claws d8 & d8" has the name of the first.
    else joined.push({ ...phrase, name: phrase.name || (phrase.damage && !phrase.count && last?.name) || '' })
  }
  return joined
}

/** Takes out what comes before the list itself: a rate, or a total. */
function withoutLead(attacks: string): { list: string; totals?: number[]; remarks: string[] } {
  const [rate, made, rounds] = RATE.exec(attacks) ?? []
  const each = Math.max(1, Math.floor(Number(made) / Number(rounds)))
  const remarks = rounds === '2' ? [`Attacks “${rate}” are rounded to ${each} a round.`] : []
  const whole = rate ? attacks.replace(rate, `${each}`) : attacks
  const [counted = '', all, names = ''] = TOTAL_AND_NAMES.exec(whole) ?? []
  const slashed = names.split('/')
  if (Number(all) === slashed.length) {
    if (new Set(slashed).size === slashed.length)
      remarks.push(`Attacks: “${counted}${names}” is taken as ${all} in all.`)
    return { list: whole.slice(counted.length), remarks }
  }
  const [lead, total = '', list = ''] = TOTAL_AND_LIST.exec(whole) ?? []
  if (!lead || /\d*d\d|^\d+-\d|^\d+ ?(?:hp|points?|\+)/.test(list)) return { list: whole, remarks }
  // "2 (claws)" is two of them.
  const isOneKind = !/[,/\d]| (?:and|or) /.test(list.replace(/[+-]\d+|\d+\+/, '')) && !total.includes('or')
  return isOneKind
    ? { list: whole.replace(lead, `${total} ${list}`), remarks }
    : { list: whole.replace(lead, list), totals: total.split(' or ').map(Number), remarks }
}

/** "3 (claws, bite)": the one attack in the plural makes up the total. */
function madeUpTo(totals: readonly number[], phrases: readonly Phrase[], remarks: string[]): void {
  const ways = splitAtOr(phrases.filter((phrase) => !follows(phrase)))
  const sizeOf = (way: readonly Phrase[]): number => sumOf(way.map(({ count }) => count ?? 1))
  for (const [place, total] of totals.entries()) {
    const way = ways[place] ?? []
    const [plural, ...others] = way.filter(({ name, count }) => !count && /s$/.test(name))
    if (total > sizeOf(way) && plural && others.length === 0) plural.count = total - sizeOf(way) + 1
    else if (!ways.some((each) => sizeOf(each) === total))
      remarks.push(`Attacks: it says ${total}, and lists ${sizeOf(way)}.`)
  }
}

export function readAttacks(attacksLine = '', damageLine = ''): PrintedAttacks {
  const { list, totals, remarks } = withoutLead(isNothing(attacksLine.replace(/,\D*$/, '')) ? '' : attacksLine)
  const damage: string[] = []
  const diceCount = damageLine !== '' || /^\d+ ?[x×]? \p{L}.*\(\d/u.test(list)
  const listed = phrasesIn(list.replace(SLASHED_DICE, '($&)').replace(OR_IN_PARENTHESES, '$1'), {
    line: 'attacks',
    diceCount,
    hasDamageLine: damageLine !== '',
  })
  if (totals) madeUpTo(totals, listed, remarks)
  const attacks = inLine(listed, damage)
  const follower = LAST_PLUS_DICE.test(damageLine) ? LAST_FOLLOWER.exec(list)?.[1] : undefined
  const hasOwnDamage = attacks.some((attack) => attack.damage)
  const dealt = damagesIn([damageLine, follower].join(' '), hasOwnDamage ? [] : damage)
  const repeats = (each: Phrase): boolean =>
    !hasNumber(each.text.replace(each.damage && damage.includes(each.damage) ? /[\dd+-]+/ : /^/, ''))
  const unmatched = dealt.filter((each) => hasOwnDamage && !repeats(each))
  if (unmatched.length > 0) remarks.push(`Damage “${damageLine}” is not what its attacks say, and was not used.`)

  // With a line of damage, "+ hug" stands alone only if it has dice of its own there.
  const hasDice = ({ name, count, damage }: Phrase): boolean =>
    (!!damage && (isBlowName(name) || !!count)) ||
    (!!count && isBlowName(name)) ||
    isPowerName(name) ||
    dealt.some((each) => each.damage && each.name && name.includes(each.name))
  const standing = folded(attacks, hasDice)
  if (hasOwnDamage || dealt.length === 0) return { phrases: withNamesJoined(standing), damage, remarks }
  const named = standing.filter(({ name }) => name && !/^attacks?$/i.test(name))
  const phrases = named.every(({ name }) => isPowerName(name))
    ? [
        ...counted(
          standing.filter((each) => !named.includes(each)),
          dealt,
        ),
        ...named,
      ]
    : paired(standing, dealt)
  const uneven = phrases.find(({ name, damage, joint }, place) => {
    const before = phrases[place - 1]
    return name && joint !== 'or' && before?.name === name && before.damage !== damage
  })
  if (uneven) remarks.push(`Its ${uneven.name} are given different dice, in the order printed.`)
  // "1 bite + gaze" with "1d10 + petrification"
  const [blow, gaze] = phrases.slice(-2)
  if (/\+ ?gaze$/i.test(list) && gaze?.notes.length === 0) gaze.notes.push(...(blow?.notes.splice(-1) ?? []))
  return { phrases: withNamesJoined(phrases), damage, remarks }
}
