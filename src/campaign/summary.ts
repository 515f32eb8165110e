import { isUp } from '../fight/core/combatant'
import { unitsOf } from '../fight/core/names'
import type { Core, Stage } from '../fight/core/state'
import { canAct } from '../fight/core/turns'
import type { FightJournal } from '../fight/play'
import type { Address } from '../log/entry'
import { isCopy } from '../log/entry'
import type { Damage } from '../log/journal'
import { type FightParty, partyIn } from './carry'

/** Six quiet hours end a game session. */
export const QUIET_SPELL = 6 * 60 * 60 * 1000

export type Outcome = 'Won' | 'Lost' | 'Broken off'

/** What lists need to know of a fight without opening it. */
export interface FightSummary {
  address: Address
  name: string
  session: string
  began: number
  /** When it was last played; looking back on an ended fight does not count. */
  played: number
  /** The end of its first sitting. Taking up a fight paused last week does not bring last week's session back. */
  sitting: number
  stage: Stage
  round: number
  outcome?: Outcome
  foes: string
  unreadable?: Damage
  /** Imported beside a fight that it had diverged from. */
  copy: boolean
  /** Kept while the fight is unfinished, when the campaign may yet need it. An imported copy never speaks for the party. */
  party?: FightParty
}

export function outcomeOf({ roster }: Core): Outcome {
  if (!roster.some((someone) => someone.side === 'foes' && canAct(someone))) return 'Won'
  return roster.some((someone) => someone.side === 'party' && (isUp(someone) || someone.status === 'fled'))
    ? 'Broken off'
    : 'Lost'
}

export const foesIn = ({ roster }: Pick<Core, 'roster'>): string =>
  unitsOf(roster.filter(({ side }) => side === 'foes'))
    .map(({ name, members }) => (members.length > 1 ? `${members.length} ${name}` : members[0].name))
    .join(', ')

export function summarise({ address, state, entries, history, unreadable }: FightJournal): FightSummary {
  const ended = state.stage === 'ended'
  const copy = isCopy(address.log, entries)
  const last = ended
    ? history.beats.findLast(({ events }) => events.some(({ type }) => type === 'FightEnded'))
    : entries.at(-1)
  return {
    address,
    name: `${state.name || 'Unreadable fight'}${copy ? ' (copy)' : ''}`,
    session: state.session,
    began: entries[0]?.time ?? 0,
    played: last?.time ?? 0,
    sitting: entries.find(({ time }, seq) => (entries[seq + 1]?.time ?? Infinity) - time >= QUIET_SPELL)?.time ?? 0,
    stage: state.stage,
    round: ended ? state.roundsFought : state.round,
    outcome: ended ? outcomeOf(state) : undefined,
    foes: foesIn(state),
    copy,
    unreadable,
    party: ended || unreadable || copy ? undefined : partyIn(address.log, state),
  }
}

/** The parties of the unfinished fights, least recently played first. */
export const pausedParties = (fights: readonly FightSummary[]): FightParty[] =>
  fights.toSorted((a, b) => a.played - b.played).flatMap(({ party }) => party ?? [])

/** Each fight once: a copy counts only when its original has gone. */
export function withoutCopies(fights: readonly FightSummary[]): FightSummary[] {
  const originals = new Set(fights.filter(({ copy }) => !copy).map(({ began }) => began))
  return fights.filter(({ copy, began }) => !copy || !originals.has(began))
}
