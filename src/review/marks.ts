import type { Combatant, Ending } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import { isStaggered, isUp } from '../fight/health'
import { capitalised } from '../fight/names'
import { gameOf } from '../games/registry'
import type { Settings } from '../rules/settings'

/** Something that is so of a combatant for now, in a word or two. */
export interface Mark {
  text: string
  tone: 'good' | 'bad' | 'notable'
  roundsLeft?: number
}

const WELCOME = ['Blessed', 'Hasted', 'Invisible']
const UNWELCOME = ['Blind', 'Charmed', 'Held', 'Slowed', 'Poisoned', 'Prone', 'Afraid']

function toneOf(condition: string): Mark['tone'] {
  if (WELCOME.includes(condition)) return 'good'
  return UNWELCOME.includes(condition) ? 'bad' : 'notable'
}

/** An effect that ends in the course of this round still has that one. */
const roundsUntil = (ends: Ending | undefined, round: number | undefined): number | undefined =>
  ends && round !== undefined ? Math.max(1, ends.round - round) : undefined

export const statusText = (someone: Combatant): string | undefined =>
  isUp(someone) ? undefined : capitalised(statusOf(someone))

/** What most bears on their next turn comes first, since a card may have room for only one. */
export function marksOf(someone: Combatant, { settings, round }: { settings: Settings; round?: number }): Mark[] {
  const status = statusText(someone)
  const conditions = someone.conditions.map(
    ({ name, ends }): Mark => ({ text: name, tone: toneOf(name), roundsLeft: roundsUntil(ends, round) }),
  )
  const marks: Mark[] = []
  if (status) {
    const wearsOff = statusOf(someone) === someone.status
    marks.push({ text: status, tone: 'bad', roundsLeft: wearsOff ? roundsUntil(someone.statusEnds, round) : undefined })
  }
  if (someone.casting) marks.push({ text: 'Casting', tone: 'notable' })
  marks.push(...conditions.filter(({ tone }) => tone !== 'good'))
  if (isUp(someone) && isStaggered(someone)) marks.push({ text: 'Staggered', tone: 'notable' })
  for (const { kind, location } of someone.injuries) {
    const text = kind === 'maim' ? 'Maimed' : `${capitalised(kind)} wound${location ? `: ${location}` : ''}`
    marks.push({ text, tone: 'bad' })
  }
  marks.push(...conditions.filter(({ tone }) => tone === 'good'))
  for (const text of gameOf({ settings }).sheet.marksOf?.(someone) ?? []) marks.push({ text, tone: 'notable' })
  return marks.filter((mark, place) => marks.findIndex(({ text }) => text === mark.text) === place)
}
