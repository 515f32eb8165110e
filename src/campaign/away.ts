import type { FightJournal } from '../engine/fight-log'
import { journalOf } from '../log/journal'
import type { Campaign, CampaignJournal } from './campaign'
import { differences, type FightParty, isConflict, partyIn } from './carry'
import { twinsOf, withoutCopies } from './copies'
import { endingOf, type FightSummary, summarise } from './summary'

/** Whether the campaign had the party back when the fight ended. Format 1 did not say when, and is taken to have. */
const cameHome = ({ carried }: Campaign, { id, ending }: FightSummary): boolean =>
  Object.values(carried[id] ?? {}).some(({ upTo, partly }) => upTo === undefined || (upTo === ending && !partly))

/** More than a night's worth. Each has to be opened whenever its campaign is. */
const MOST_ENDED_AWAY = 20

/**
 * The fights that may still hold news of the party, least recently played first: those that are paused, and any
 * that have ended without their campaign, as on another device, since the party last came home.
 */
export function fightsAway(campaign: Campaign, fights: readonly FightSummary[]): FightSummary[] {
  const counted = withoutCopies(fights)
    .filter(({ unreadable, blank }) => !unreadable && !blank)
    .sort((a, b) => a.played - b.played)
  const lastHome = counted.findLastIndex((fight) => fight.ending && cameHome(campaign, fight))
  return counted.filter(
    ({ ending }, place) => !ending || place > Math.max(lastHome, counted.length - 1 - MOST_ENDED_AWAY),
  )
}

export const twinLogs = (journal: FightJournal, fights: readonly FightSummary[]): string[] =>
  twinsOf(summarise(journal), fights).map(({ address }) => address.log)

function restedSince({ history }: CampaignJournal, fight: FightJournal): boolean {
  const ending = endingOf(fight)
  const rest = history.effective.findLast(({ events }) => events.some(({ type }) => type === 'PartyRested'))
  return !!ending && !!rest && rest.time > ending.time
}

/** An ended fight gives the party as it was at the end, since a later correction never changes today's. */
export function partyAway(home: CampaignJournal, fight: FightJournal, fights: readonly FightSummary[]): FightParty {
  const { model, address, entries } = fight
  const ending = endingOf(fight)
  const played =
    ending && ending !== entries.at(-1) ? journalOf(model, address, entries.slice(0, ending.seq + 1)) : fight
  return { ...partyIn(played, twinLogs(fight, fights)), restedSince: restedSince(home, fight) }
}

/** Whether an ended fight left someone at odds with the campaign, and the referee has yet to choose between them. */
export function isDisputed(campaign: Campaign, fight: FightJournal, asEnded: FightParty): boolean {
  const asNow = { ...asEnded, ...partyIn(fight, asEnded.twins) }
  return (
    fight.state.stage === 'ended' && [asEnded, asNow].every((party) => differences(campaign, party).some(isConflict))
  )
}
