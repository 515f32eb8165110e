import type { FightJournal } from '../engine/fight-log'
import type { Combatant } from '../fight/combatant'
import { ownSideOf } from '../fight/combatant'
import { isUp } from '../fight/health'
import { count, unitsOf } from '../fight/names'
import { type CoreFight, foesMet } from '../fight/state'
import { titleOfFight } from '../fight/title'
import { fightsOn } from '../fight/turns'
import { type Address, type Entry, isCopy } from '../log/entry'
import type { Unreadable } from '../log/journal'
import type { Stage } from '../log/phase'

/** Six quiet hours end a game session. */
export const QUIET_SPELL = 6 * 60 * 60 * 1000

/** What lists need to know of a fight without opening it. */
export interface FightSummary {
  address: Address
  /** What its campaign calls it. */
  id: string
  name: string
  session: string
  began: number
  /** When it was last played; looking back on an ended fight does not count. */
  played: number
  /** The end of its first sitting. Taking up a fight paused last week does not bring last week's session back. */
  sitting: number
  stage: Stage
  round: number
  outcome: string
  won: boolean
  foes: string
  encounters: string[]
  treasure: number
  unreadable?: Unreadable
  /** Begun with one tap, and left with nothing done in it. */
  blank: boolean
  /** Imported beside a fight that it had diverged from. */
  copy: boolean
  /** The same for a fight and all its copies. */
  origin: string
  /** The referee has chosen this copy. It is the campaign that says so, and not the fight's own log. */
  isChosen?: boolean
  /** Whether it has been played to an end, even if it was then reopened. */
  wasEnded: boolean
  /** The id of the entry that ended it. */
  ending?: string
  moments: number[]
}

export function outcomeOf({ roster }: CoreFight): 'Won' | 'Broken off' | 'Lost' {
  if (!roster.some((someone) => someone.side === 'foes' && ownSideOf(someone) === 'foes' && fightsOn(someone)))
    return 'Won'
  return roster.some((someone) => someone.side === 'party' && (isUp(someone) || someone.status === 'fled'))
    ? 'Broken off'
    : 'Lost'
}

/** "Won in 3 rounds" */
export function outcomeText(fight: CoreFight): string {
  const { stage, roundsFought, surprise } = fight
  if (stage !== 'ended') return 'Unfinished'
  if (roundsFought > 0) return `${outcomeOf(fight)} in ${count(roundsFought, 'round')}`
  return `${outcomeOf(fight)} ${surprise ? 'in the surprise round' : 'before the first round'}`
}

/** "6 Goblins, Ogre" */
const describeFoes = (foes: readonly Combatant[]): string =>
  unitsOf(foes)
    .map(({ name, members }) => (members.length > 1 ? `${members.length} ${name}` : members[0].name))
    .join(', ')

export const fightName = ({ address, entries, state }: FightJournal): string =>
  `${titleOfFight(state) || 'Unreadable fight'}${isCopy(address.log, entries) ? ' (copy)' : ''}`

/** A copy is kept under different names on different devices, so it goes by that of the log that it was begun in. */
export const idOfFight = ({ address, entries }: Pick<FightJournal, 'address' | 'entries'>): string =>
  entries[0]?.copyOf ?? address.log

export const endingOf = ({ state, history, entries }: FightJournal): Entry | undefined =>
  state.stage === 'ended'
    ? entries[history.effective.findLast(({ events }) => events.some(({ type }) => type === 'FightEnded'))?.seq ?? -1]
    : undefined

export function summarise(journal: FightJournal): FightSummary {
  const { address, state, entries, unreadable } = journal
  const ending = endingOf(journal)
  const began = entries[0]?.time ?? unreadable?.time ?? 0
  return {
    address,
    id: idOfFight(journal),
    name: fightName(journal),
    session: state.session,
    began,
    played: (ending ?? entries.at(-1))?.time ?? began,
    sitting: entries.find(({ time }, seq) => (entries[seq + 1]?.time ?? Infinity) - time >= QUIET_SPELL)?.time ?? 0,
    stage: state.stage,
    round: ending ? state.roundsFought : state.round,
    outcome: outcomeText(state),
    won: !!ending && outcomeOf(state) === 'Won',
    foes: describeFoes(foesMet(state)),
    encounters: state.encounters,
    treasure: state.treasure,
    unreadable,
    blank: !!state.unnamed && entries.length === 1 && !unreadable && foesMet(state).length === 0,
    copy: isCopy(address.log, entries),
    origin: `${address.campaign}/${entries[0]?.id ?? unreadable?.id ?? address.log}`,
    wasEnded: entries.some(({ events }) => events.some((event) => event.type === 'FightEnded' && !event.aside)),
    ending: ending?.id,
    moments: state.moments.toSorted((a, b) => a - b),
  }
}
