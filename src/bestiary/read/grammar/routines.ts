import type { Attack } from '../../../rules/attacks'
import { signed } from '../../../rules/dice'
import { MOST_ATTACKS } from '../../../rules/parse-attacks'
import { type Known, settleBonuses } from './bonuses'
import { isAnyWeapon, isBlowName, isMeleeWeapon, isMissileWeapon, isPowerName, isWeapon } from './names'
import { type AttackNote, withDetailsJoined } from './notes'
import type { Phrase } from './phrases'

// From attacks as printed to the routines that a fight offers.

interface Routines {
  attacks: Attack[]
  toHit?: number
  notes: AttackNote[]
  remarks: string[]
}

const LONGEST_NAME = 60
const isHug = ({ name, count }: Phrase): boolean => /^(?:bear )?hug$/i.test(name) && (count ?? 1) === 1

/** Whether it is rolled to hit. What has neither dice nor a bonus is so only if it is named like a blow. */
function isSwing(phrase: Phrase, all: readonly Phrase[]): boolean {
  const { name, damage, bonuses, joint, text } = phrase
  if (isPowerName(name) || (isHug(phrase) && damage && all.length > 1 && joint !== 'or')) return false
  if (!name) return !!damage || !!phrase.count || (all.length === 1 && isAnyWeapon(text))
  // "or by weapon" is a reminder, and "Weapon, usually a club" names the one that follows.
  const next = all[all.indexOf(phrase) + 1]
  const reminds =
    !damage &&
    ((joint === 'or' && phrase !== all[0] && /^(?:by|as) /i.test(text)) || /^usually\b/.test(next?.text ?? ''))
  // Where every roll to hit has its bonus, what has none is no roll.
  const couldBeBlow =
    isWeapon(name) || (isBlowName(name) && !all.some((each) => each.damage && each.bonuses.length > 0))
  return !reminds && (!!damage || bonuses.length > 0 || couldBeBlow || all.length === 1)
}

/** "sword, spear, or bow" and "sword, bow" are a choice of weapons. Nobody swings them all at once. */
function isChoiceOfWeapons(swings: readonly Phrase[]): boolean {
  const names = swings.map(({ name }) => name)
  const listsChoice = swings.at(-1)?.joint === 'or' || (names.some(isMeleeWeapon) && names.some(isMissileWeapon))
  return (
    listsChoice && names.every(isWeapon) && swings.every(({ joint, group }) => joint !== 'and' && group === undefined)
  )
}

function routinesOf(swings: readonly Phrase[], remarks: string[]): Phrase[][] {
  if (isChoiceOfWeapons(swings)) return swings.map((swing) => [swing])
  const routines: Phrase[][] = []
  for (const [place, swing] of swings.entries()) {
    if (
      place === 0 ||
      (swing.joint === 'or' && (swing.group === undefined || swing.group !== swings[place - 1]?.group))
    )
      routines.push([])
    routines.at(-1)?.push(swing)
  }
  const [alternative, next, ...more] = routines.length > 1 ? (routines.at(-1) ?? []) : []
  const earlier = routines.slice(0, -1)
  const repeats = earlier.flat().some(({ name }) => name === next?.name)
  if (
    !alternative ||
    next?.joint !== ',' ||
    alternative.group !== undefined ||
    repeats ||
    next.name === alternative.name
  )
    return routines
  // "club or fist, bite" bites either way. "weapon or 2 claws, bite" does not.
  const isShared = (alternative.count ?? 1) === 1
  remarks.push(
    `Attacks: “${next.name}” is taken to go with ${isShared ? 'either side of the “or”' : `“${alternative.name}” alone`}.`,
  )
  const before = earlier.at(-1)?.slice(0, -1) ?? []
  return isShared
    ? [...earlier.map((routine) => [...routine, next, ...more]), [...before, alternative, next, ...more]]
    : routines
}

/** A touch that only does something else deals nothing. With no word either way, the damage is unknown. */
const dealsNothing = ({ name, notes }: Phrase): boolean =>
  notes.some((note) => /no damage/i.test(note)) ||
  (!isWeapon(name) &&
    (notes.length > 0 || /drain|paraly|petrif/i.test(name)) &&
    notes.every((note) => !/weapon|\bsee\b|special|varies|d\d|\{|^made /i.test(note)))

/** "claw 1d4, claw 1d4" is "2 claw 1d4". */
function regrouped(routine: readonly Attack[]): Attack[] {
  const grouped: Attack[] = []
  for (const attack of routine) {
    const last = grouped.at(-1)
    if (last?.name === attack.name && last.damage === attack.damage && last.toHit === attack.toHit)
      last.count += attack.count
    else grouped.push({ ...attack })
  }
  return grouped
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth']

/** What comes with an attack is tied to it by name, so one with a note of its own is told from its namesakes. */
function nameOf(swing: Phrase, routine: readonly Phrase[], plus?: number): string {
  const name = swing.name.replace(/^(?:by|as) /i, '').slice(0, LONGEST_NAME) || 'attack'
  const standsOut =
    !swing.name && swing.notes.length > 0 && routine.some((each) => !each.name && `${each.notes}` !== `${swing.notes}`)
  return [standsOut && (ORDINALS[routine.indexOf(swing)] ?? 'later'), name, plus && signed(plus)]
    .filter(Boolean)
    .join(' ')
}

function noteFor({ name, count = 1, damage, bonuses, notes }: Phrase): AttackNote {
  const numbers = [count > 1 && `× ${count}`, ...bonuses.map(({ amount }) => signed(amount))]
  return { name, isSwing: false, text: [...numbers, damage, ...notes].filter(Boolean).join(', ') }
}

export function readRoutines(printed: readonly Phrase[], known: Known): Routines {
  const remarks: string[] = []
  // "+3, 2 × claws" gives the bonus first, for them all.
  const lone = printed.find(({ text }) => known.toHit === undefined && /^[+-]\d+$/.test(text))
  const phrases = printed.filter((phrase) => phrase !== lone)
  const swings = phrases.filter((phrase) => isSwing(phrase, phrases))
  const { toHit, bySwing } = settleBonuses(
    swings,
    { ...known, toHit: known.toHit ?? lone?.bonuses[0]?.amount },
    remarks,
  )
  const notes = phrases.filter((phrase) => !swings.includes(phrase) && !isAnyWeapon(phrase.text)).map(noteFor)
  const attacks: Attack[] = []
  for (const [place, routine] of routinesOf(swings, remarks).entries()) {
    const made = routine.map((swing): Attack => {
      const { own, plus } = bySwing.get(swing) ?? {}
      const name = nameOf(swing, routine, plus)
      const damage = swing.damage ?? (dealsNothing(swing) ? '0' : undefined)
      if (!damage) remarks.push(`No dice are printed for “${name}”, so it deals 1d6.`)
      notes.push(
        ...withDetailsJoined(swing.notes.filter((text) => !isAnyWeapon(text))).map((text) => ({
          name,
          isSwing: true,
          text,
        })),
      )
      return { name, count: swing.count ?? 1, damage, toHit: own || undefined }
    })
    for (const [at, attack] of regrouped(made).entries()) {
      const count = Math.min(Math.max(1, attack.count), MOST_ATTACKS)
      if (count !== attack.count) remarks.push(`Attacks: “${attack.name}” is made ${count} times, not ${attack.count}.`)
      // A fight tells an alternative by the name of its first attack.
      const isTaken = at === 0 && attacks.some(({ name }) => name === attack.name)
      const name = isTaken ? `${attack.name} (way ${place + 1})` : attack.name
      attacks.push({
        ...attack,
        name,
        count,
        instead: place > 0 || undefined,
        along: (place > 0 && at > 0) || undefined,
      })
    }
  }
  return { attacks, toHit, notes, remarks }
}
