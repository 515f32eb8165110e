import { dequal } from 'dequal/lite'
import type { FightJournal } from '../../engine/fight-log'
import { holds, newestOf, openingOf } from '../../log/entry-ids'
import { factsIn } from '../../log/history'
import { inAgreedOrder, lineageOf } from '../../log/merging/lineage'
import { afterTheFight } from '../after-the-fight'
import type { CampaignJournal, CopyChoice } from '../campaign'
import { partyIn } from '../carry'
import { withoutCopies } from '../copies'
import { endingOf, idOfFight, summarise } from '../summary'
import { isReturn, type ReturnEvent } from './rules'

// Which copy of a fight counts is kept in the campaign, where it merges. In a copy's own log it would make yet another copy.

/** Format 1 did not say how far the fight had got, so there a return is known by its sheets. */
function couldHaveMade(copy: FightJournal, event: ReturnEvent): boolean {
  if (event.type === 'PartyReturned') return holds(copy, event.upTo)
  const { members } = partyIn(copy)
  return event.carried.every(({ character }) => members.some((member) => dequal(member, afterTheFight(character))))
}

/** Every return in the log, in the agreed order, and whether or not it is left out. */
const returnsIn = ({ entries }: CampaignJournal): { action: string; event: ReturnEvent }[] =>
  inAgreedOrder(entries, lineageOf(entries)).flatMap((entry) =>
    factsIn(entry)
      .filter(isReturn)
      .map((event) => ({ action: entry.action, event })),
  )

/** The fights that format 1 brought home, and that another return came from afterwards. */
export function carriedTwice(campaign: CampaignJournal): Set<string> {
  const [once, twice] = [new Set<string>(), new Set<string>()]
  for (const { event } of returnsIn(campaign)) {
    if (once.has(event.fight)) twice.add(event.fight)
    if (event.type === 'PartyCarried') once.add(event.fight)
  }
  return twice
}

/**
 * It voids what the others gave the party. Where format 1 brought the chosen one home as it ended, it also voids any
 * later return from a device that still had it paused, since replay cannot tell which of the two had been played further.
 */
export function choiceOf(campaign: CampaignJournal, chosen: FightJournal, others: readonly FightJournal[]): CopyChoice {
  const names = [chosen, ...others].flatMap((copy) => [copy.address.log, idOfFight(copy)])
  const returns = returnsIn(campaign).filter(({ event }) => names.includes(event.fight))
  const ending = endingOf(chosen)
  const isFromItsEnd = ({ event }: (typeof returns)[number]): boolean =>
    !!ending &&
    couldHaveMade(chosen, event) &&
    (event.type === 'PartyCarried' || (event.length ?? Infinity) > ending.seq)
  const last = returns.findLastIndex(isFromItsEnd)
  const isStale = (place: number): boolean => returns[last]?.event.type === 'PartyCarried' && place > last
  const isAnothers = (event: ReturnEvent): boolean =>
    others.some((other) => couldHaveMade(other, event)) && !couldHaveMade(chosen, event)
  const voids = returns
    .filter(({ event }, place) => isAnothers(event) || isStale(place))
    .map(({ action, event }) => ({ action, fight: event.fight }))
  return { chosen: newestOf(chosen), over: others.map(newestOf), voids }
}

/** Whether the campaign already leaves out all that this choice would. */
export const voidsNothingNew = ({ voids }: CopyChoice, known: CopyChoice | undefined): boolean =>
  voids.every((each) => known?.voids.some((other) => dequal(other, each)))

export function copyThatCounts(
  copies: readonly FightJournal[],
  choice: CopyChoice | undefined,
): FightJournal | undefined {
  const [counted] = withoutCopies(copies.map((copy) => ({ ...summarise(copy), isChosen: holds(copy, choice?.chosen) })))
  return copies.find(({ address }) => address.log === counted?.address.log)
}

/** The whole copies that the referee would have to choose between. One that is only the start of another is no rival. */
export function rivalsAmong(copies: readonly FightJournal[]): FightJournal[] {
  const whole = copies.filter(({ unreadable }) => !unreadable).sort((a, b) => b.entries.length - a.entries.length)
  const rivals = whole.filter((copy, place) => !whole.slice(0, place).some((longer) => holds(longer, newestOf(copy))))
  return copies.filter((copy) => rivals.includes(copy))
}

/** Whether the referee has chosen, knowing of all these copies and of all that they have given the party. */
export function isSettled(campaign: CampaignJournal, rivals: readonly FightJournal[]): boolean {
  const [first] = rivals
  const choice = first && campaign.state.counted[openingOf(first)]
  const [chosen, another] = rivals.filter((copy) => holds(copy, choice?.chosen))
  if (!choice || !chosen || another) return false
  const others = rivals.filter((copy) => copy !== chosen)
  return (
    others.every((other) => choice.over.some((id) => holds(other, id))) &&
    voidsNothingNew(choiceOf(campaign, chosen, others), choice)
  )
}
