import type { Combatant, Condition, Ending } from '../fight/combatant'
import { BLEEDING, statusOf } from '../fight/derived'
import { isDeadForGood, mayRise } from '../fight/effects/abilities'
import { stopsTurns } from '../fight/effects/in-force'
import { isStaggered, isUp, putsOut, whyOut } from '../fight/health'
import { capitalised } from '../fight/names'
import { gameOf } from '../games/registry'
import { usesStaggered } from '../rules/in-play'
import type { Settings } from '../rules/settings'

/** Something that is so of a combatant for now, in a word or two. */
export interface Mark {
  text: string
  tone: 'good' | 'bad' | 'notable'
  roundsLeft?: number
}

/** For plain labels. */
const WELCOME = ['Blessed', 'Hasted', 'Invisible']
const UNWELCOME = ['Blind', 'Charmed', 'Held', 'Slowed', 'Poisoned', 'Prone', 'Afraid']

function toneOf(condition: Condition, bearer: Combatant): Mark['tone'] {
  const { name, does = {} } = condition
  const { toHit = 0, damage = 0, ac = 0, saves = 0, morale = 0, attackers = 0, extraHp = 0 } = does
  const worth = toHit + damage + ac + saves + morale + extraHp - attackers
  const hinders =
    stopsTurns(condition, bearer) || does.cannotAttack || does.everyOtherRound || does.harm || does.changesSide
  if (hinders || worth < 0 || UNWELCOME.includes(name)) return 'bad'
  return worth > 0 || does.doublesAttacks || does.extraDice || does.healing || WELCOME.includes(name)
    ? 'good'
    : 'notable'
}

/** A count that no fight will see the end of is only clutter. */
const MOST_ROUNDS_SHOWN = 20

/** An effect that ends in the course of this round still has that one. */
function roundsUntil(ends: Ending | undefined, round: number | undefined): number | undefined {
  const left = ends && round !== undefined ? Math.max(1, ends.round - round) : Infinity
  return left <= MOST_ROUNDS_SHOWN ? left : undefined
}

export function statusText(someone: Combatant): string | undefined {
  const why = mayRise(someone) ? 'rising' : whyOut(someone)
  return why && capitalised(why)
}

/** What most bears on their next turn comes first, since a card may have room for only one. */
export function marksOf(someone: Combatant, { settings, round }: { settings: Settings; round?: number }): Mark[] {
  const status = statusText(someone)
  // An effect does nothing for the dead.
  const shown = isDeadForGood(someone) ? someone.conditions.filter(({ does }) => !does) : someone.conditions
  const conditions = shown.map(
    (condition): Mark => ({
      text: condition.name,
      tone: toneOf(condition, someone),
      roundsLeft: roundsUntil(condition.ends, round),
    }),
  )
  // Either says more than the status does.
  const first = someone.conditions.findIndex((each) =>
    statusOf(someone) === 'up' ? putsOut(each) : statusOf(someone) === 'down' && each.name === BLEEDING,
  )
  const marks = first < 0 ? [] : conditions.slice(first, first + 1)
  if (status && first < 0) {
    const { risesIn } = someone.regrowth ?? {}
    const wearsOff = statusOf(someone) === someone.status ? someone.statusEnds : undefined
    const ends = risesIn !== undefined && mayRise(someone) ? { round: risesIn, on: '' } : wearsOff
    marks.push({ text: status, tone: 'bad', roundsLeft: roundsUntil(ends, round) })
  }
  if (someone.hidden) marks.push({ text: 'Hidden', tone: 'notable' })
  if (someone.casting) marks.push({ text: 'Casting', tone: 'notable' })
  marks.push(...conditions.filter(({ tone }) => tone !== 'good'))
  if (usesStaggered(settings) && isUp(someone) && isStaggered(someone))
    marks.push({ text: 'Staggered', tone: 'notable' })
  for (const { kind, location } of someone.injuries) {
    const text = kind === 'maim' ? 'Maimed' : `${capitalised(kind)} wound${location ? `: ${location}` : ''}`
    marks.push({ text, tone: 'bad' })
  }
  marks.push(...conditions.filter(({ tone }) => tone === 'good'))
  if (someone.noTurns) marks.push({ text: 'No turns', tone: 'notable' })
  for (const text of gameOf({ settings }).sheet.marksOf?.(someone) ?? []) marks.push({ text, tone: 'notable' })
  return marks.filter((mark, place) => marks.findIndex(({ text }) => text === mark.text) === place)
}
