import { dequal } from 'dequal/lite'
import type { FightJournal } from '../../engine/fight-log'
import { factsIn } from '../../log/history'
import type { CampaignEvent, CampaignJournal, CopyChoice } from '../campaign'
import { lasting, partyIn } from '../carry'
import { withoutCopies } from '../copies'
import { idOfFight, summarise } from '../summary'

// Which copy of a fight counts is kept in the campaign, where it merges. In a copy's own log it would make yet another copy.

type Log = { entries: readonly { id: string }[] }

export const holds = ({ entries }: Log, id: string | undefined): boolean => entries.some((entry) => entry.id === id)
export const openingOf = ({ entries }: Log): string => entries[0]?.id ?? ''
export const newestOf = ({ entries }: Log): string => entries.at(-1)?.id ?? ''

/** Format 1 did not say how far the fight had got, so there a return is known by its sheets. */
function couldHaveMade(copy: FightJournal, event: CampaignEvent): boolean {
  if (event.type !== 'PartyReturned' && event.type !== 'PartyCarried') return false
  if (event.upTo || event.type === 'PartyReturned') return holds(copy, event.upTo)
  const { members } = partyIn(copy)
  return event.carried.every(({ character }) => members.some((member) => dequal(member, lasting(character))))
}

export function choiceOf(
  { entries }: CampaignJournal,
  chosen: FightJournal,
  others: readonly FightJournal[],
): CopyChoice {
  const names = [chosen, ...others].flatMap((copy) => [copy.address.log, idOfFight(copy)])
  const voids = entries.flatMap((entry) =>
    factsIn(entry).flatMap((event) =>
      'fight' in event &&
      names.includes(event.fight) &&
      others.some((other) => couldHaveMade(other, event)) &&
      !couldHaveMade(chosen, event)
        ? [{ action: entry.action, fight: event.fight }]
        : [],
    ),
  )
  return { chosen: newestOf(chosen), over: others.map(newestOf), voids }
}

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
    choiceOf(campaign, chosen, others).voids.every((each) => choice.voids.some((known) => dequal(known, each)))
  )
}
