import type { FightJournal } from '../fight/play'
import { journalOf } from '../log/journal'
import type { Campaign } from './campaign'
import { type FightParty, partyIn } from './carry'
import { twinsOf, withoutCopies } from './copies'
import { endingOf, type FightSummary, summarise } from './summary'

/** Whether the campaign had the party back when the fight ended. Format 1 did not say when, and is taken to have. */
const cameHome = ({ carried }: Campaign, { address, ending }: FightSummary): boolean =>
  Object.values(carried[address.log] ?? {}).some(({ upTo }) => upTo === undefined || upTo === ending)

/**
 * The fights that may still hold news of the party, least recently played first: those that are paused, and the
 * last to end if it did so without its campaign, as on another device.
 */
export function fightsAway(campaign: Campaign, fights: readonly FightSummary[]): FightSummary[] {
  const counted = withoutCopies(fights)
    .filter(({ unreadable }) => !unreadable)
    .sort((a, b) => a.played - b.played)
  const lastEnded = counted.findLast(({ ending }) => ending)
  return counted.filter((fight) => !fight.ending || (fight === lastEnded && !cameHome(campaign, fight)))
}

export const twinLogs = (journal: FightJournal, fights: readonly FightSummary[]): string[] =>
  twinsOf(summarise(journal), fights).map(({ address }) => address.log)

/** An ended fight gives the party as it was at the end, since a later correction never changes today's. */
export function partyAway(journal: FightJournal, fights: readonly FightSummary[]): FightParty {
  const { model, address, entries } = journal
  const ending = endingOf(journal)
  const played = ending ? journalOf(model, address, entries.slice(0, ending.seq + 1)) : journal
  return partyIn(played, twinLogs(journal, fights))
}
