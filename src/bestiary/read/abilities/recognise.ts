import type { Ability, Outcome, Power, Rider } from '../../../rules/abilities/ability'
import { UNDEAD } from '../../../rules/abilities/ghoul'
import { hug } from '../../../rules/abilities/powers'
import type { Attack } from '../../../rules/attacks'
import { leadingDice } from '../dice-text'
import { wordsShared } from '../grammar/names'
import type { AttackNote } from '../grammar/notes'
import { hasNumber, unusedRemark } from '../grammar/scanner'
import * as affliction from './afflictions'
import { type Clue, clueFromNote, clueOf, cluesIn } from './clues'
import { damageKindsIn, defencesIn, withoutDefences } from './defences'
import { about } from './mentions'
import { regenerationFrom } from './regeneration'

/** All the words of a stat block that can tell of abilities. */
interface Evidence {
  name: string
  /** "Undead", "Animal" */
  kind?: string
  special?: string
  /** The lines of `special` that are printed as its defences. */
  defences?: string
  /** Its description. */
  prose?: string
  attacks: readonly Attack[]
  notes: readonly AttackNote[]
}

const AFFLICTIONS: [RegExp, (clues: readonly Clue[]) => Outcome | undefined][] = [
  [affliction.POISONS, affliction.poison],
  [affliction.PETRIFIES, affliction.petrification],
  [affliction.PARALYSES, affliction.paralysis],
  [affliction.DRAINS, affliction.drain],
]

const SLEEP = [/\bsleep/i, affliction.sleep] as const

/** What can carry an affliction, other than a hit. */
const CARRIER = /\b(gas|cloud|spores?|ray|spray|spit|kiss|song|aura|web)\b/i
/** "Undead", "un-dead traits", "mindless undead", but not "hates undead" */
const UNDEAD_TRAIT = /^(?:is )?(?:(?!\w+[^s]s )\w+ )?un-?dead\b(?: \w+)?(?: ?\(.*)?$/i
const BREATH = /\bbreath(?:e|es|ing)?\b(?!-)/i
const BY_SIGHT = /\b(?:gaze|glance|stare|who (?:looks?|sees?)|seeing)/i
const REGENERATES = /\bregenerat|\bregen\b/i
const IS_UNDEAD = /\bun-?dead\b/i
const USUALLY_UNDEAD =
  /^(?!.*\b(?:bat|rose|vine)s?\b).*\b(?:skeleton|zombie|ghoul|ghast|wight|wraith|mummy|spectre|specter|vampire|lich|ghost)s?\b/i
/** "1d6 fire", "1d4 acid damage" */
const MORE_DAMAGE = /^\+? ?(\d*d\d+(?:[+-]\d+)?|\d+-\d+|\d+) ?(?:points? (?:of )?)?(\p{L}+)(?: damage)?$/u

const capitalised = (words: string): string => words.replace(/^./, (first) => first.toUpperCase())

/** The attacks that carry something which is printed apart from them. */
function carriersOf(name: string, clues: readonly Clue[], names: readonly string[], remarks: string[]): string[] {
  const named = names.filter((each) => clues.some(({ text }) => wordsShared(each, text) > 0))
  if (named.length > 0) return named
  const likely = [/sting/i, /bite/i]
    .map((words) => names.filter((each) => words.test(each)))
    .find(({ length }) => length)
  const guess = name === 'Poison' && likely ? likely : [...names]
  remarks.push(
    `${name} is taken to come with ${guess.length < names.length ? `its ${guess.join(' and ')}` : 'any hit'}.`,
  )
  return guess
}

function ridersFrom(
  read: (clues: readonly Clue[]) => Outcome | undefined,
  clues: readonly Clue[],
  names: readonly string[],
  remarks: string[],
): Rider[] {
  const apart = clues.filter(({ on }) => !on)
  const beside = names.filter((name) => clues.some(({ on }) => on === name))
  const called = read(clues.map((clue) => ({ ...clue })))?.name
  if (!called || names.length === 0) return []
  const riders = (beside.length > 0 ? beside : carriersOf(called, apart, names, remarks)).flatMap((on) => {
    const outcome = read([...clues.filter((clue) => clue.on === on), ...apart])
    return outcome ? [{ kind: 'rider' as const, ...outcome, on }] : []
  })
  const ways = new Set(riders.map((rider) => JSON.stringify({ ...rider, on: undefined })))
  return riders[0] && riders.length === names.length && ways.size === 1 ? [{ ...riders[0], on: undefined }] : riders
}

/** A gaze or a breath that paralyses, petrifies or poisons in place of dealing damage. */
const actionFrom = (name: string, outcome: Outcome, clues: readonly Clue[]): Power => ({
  kind: 'action',
  ...outcome,
  name,
  targets: /gaze|breath|gas|cloud|spore/i.test(name) ? 'several' : 'one',
  uses: affliction.usesFrom(clues),
})

function breathsFrom(clues: readonly Clue[], isDragon: boolean, remarks: string[]): Power[] {
  if (clues.length === 0) return []
  const words = clues.map(({ text }) => withoutDefences(text)).join(' ')
  const hasDamage =
    affliction.damageFrom(clues.map((clue) => ({ ...clue }))) || /hp|hit points/i.test(words) || isDragon
  const [, read] = (!hasDamage && [...AFFLICTIONS, SLEEP].find(([pattern]) => pattern.test(words))) || []
  const outcome = read?.(clues)
  if (outcome?.kills) remarks.push('Its breath is taken to kill, as poison does.')
  return [outcome ? actionFrom('Breath', outcome, clues) : affliction.breathFrom(clues, remarks)]
}

/** Damage of another kind that comes with a hit. */
function damageRidersFrom(clues: readonly Clue[]): Rider[] {
  return clues.flatMap((clue) => {
    const [, dice = '', word = ''] = MORE_DAMAGE.exec(clue.text) ?? []
    const [kinds, damage] = [damageKindsIn(word), leadingDice(dice)]
    if (!clue.on || !damage || kinds.length === 0) return []
    clue.unused = ''
    return [{ kind: 'rider', name: capitalised(word), on: clue.on, damage, kinds }]
  })
}

/** A hug follows both claws, or whichever attack it has two of. */
function hugFrom(clues: readonly Clue[], attacks: readonly Attack[]): Rider[] {
  const damage = affliction.damageFrom(clues)
  return damage ? [hug(attacks.find(({ count }) => count > 1)?.name, damage)] : []
}

/** One affliction, as it comes by sight, by something listed that is no swing, or with a hit. */
function afflictionsFrom(
  read: (clues: readonly Clue[]) => Outcome | undefined,
  found: readonly Clue[],
  names: readonly string[],
  remarks: string[],
): Ability[] {
  const apart = found.filter(({ on, action }) => !on && !action)
  function actionOf({ on, action, head, text }: Clue): string | undefined {
    if (on) return undefined
    if (BY_SIGHT.test(text)) return 'Gaze'
    const carrier = action ?? CARRIER.exec(head)?.[1]
    return carrier && !names.some((name) => wordsShared(name, carrier) > 0) ? capitalised(carrier) : undefined
  }
  const actions = [...new Set(found.flatMap((clue) => actionOf(clue) ?? []))].flatMap((name) => {
    const own = found.filter((clue) => actionOf(clue) === name)
    const outcome = read([...own, ...apart])
    if (outcome?.kills) remarks.push(`Its ${name.toLowerCase()} is taken to kill, as poison does.`)
    return outcome ? [actionFrom(name, outcome, own)] : []
  })
  const byTouch = actions.length === 0 || found.some(({ on, head }) => on || /touch/i.test(head))
  const touching = found.filter(({ action }) => !action)
  return [...(byTouch && touching.length > 0 ? ridersFrom(read, touching, names, remarks) : []), ...actions]
}

function allAfflictions(
  clues: readonly Clue[],
  breaths: readonly Clue[],
  names: readonly string[],
  remarks: string[],
): Ability[] {
  const left = new Set(clues.filter((clue) => !breaths.includes(clue)))
  return AFFLICTIONS.flatMap(([pattern, read]) => {
    const found = about(pattern, [...left])
    // "paralytic poison" is one thing, with one save.
    for (const clue of found) left.delete(clue)
    const [first] = found
    if (!first || (found.every(({ on }) => !on) && breaths.some(({ text }) => pattern.test(text)))) return []
    if (pattern === affliction.POISONS && found.every(({ on, text }) => on === text))
      remarks.push(`Going by its name alone, its ${first.text} kills on a failed save.`)
    // How many levels is often told further on.
    const more = pattern === affliction.DRAINS ? [...left].filter(({ on, text }) => !on && pattern.test(text)) : []
    return afflictionsFrom(read, [...found, ...more], names, remarks)
  })
}

/** The abilities that the words name. A number beside an attack or an ability that is not taken gets a remark. */
export function recognise(evidence: Evidence): { abilities: Ability[]; remarks: string[] } {
  const { name, kind = '', special = '', defences = '', prose = '', attacks, notes } = evidence
  const remarks: string[] = []
  const names = [...new Set(attacks.map((attack) => attack.name.replace(/ \(way \d+\)$/, '')))]
  const beside = notes.map(clueFromNote)
  const lines = special.split('\n').map((line) => ({ line, clues: cluesIn(line, withoutDefences) }))
  const apart = lines.flatMap(({ clues }) => clues)
  const harmful = [...beside, ...lines.flatMap(({ line, clues }) => (defences.split('\n').includes(line) ? [] : clues))]

  const breaths = about(BREATH, harmful)
  const regenerates = about(REGENERATES, [...beside, ...apart])
  const alsoOfRegeneration = apart.filter(({ text }) => regenerates.length > 0 && REGENERATES.test(text))
  const abilities = [
    ...allAfflictions([...harmful, ...names.map((on) => ({ ...clueOf(on), on }))], breaths, names, remarks),
    ...damageRidersFrom(beside),
    ...hugFrom(about(/\bhugs?\b/i, harmful), attacks),
    ...breathsFrom(breaths, /dragon/i.test(name), remarks),
    ...regenerationFrom([...regenerates, ...alsoOfRegeneration], remarks),
    ...defencesIn(special),
  ]
  const couldBeUndead = USUALLY_UNDEAD.test(name)
  const isUndead = about(UNDEAD_TRAIT, apart).length + about(IS_UNDEAD, [clueOf(kind), clueOf(name)]).length > 0
  if (isUndead || (couldBeUndead && IS_UNDEAD.test(`${special} ${prose}`))) abilities.push(UNDEAD)
  else if (couldBeUndead) remarks.push('It is not printed as undead, so a cleric cannot turn it.')

  for (const [place, { name, text }] of notes.entries())
    if (hasNumber(beside[place]?.unused ?? '')) remarks.push(unusedRemark(name ? `For its ${name}` : 'Attacks', text))
  const phrases = harmful.filter((clue) => !clue.titled && !beside.includes(clue) && hasNumber(clue.unused))
  for (const pattern of [BREATH, ...AFFLICTIONS.map(([words]) => words)])
    for (const { text } of about(pattern, phrases)) remarks.push(`Special: a number in “${text}” was not used.`)
  return { abilities, remarks }
}
