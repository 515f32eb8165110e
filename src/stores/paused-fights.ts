import { twinLogs } from '../campaign/away'
import { extended } from '../campaign/campaign-log'
import { partyIn } from '../campaign/carry'
import { unfinishedAmong } from '../campaign/copies'
import { overdueReturn } from '../campaign/merging/overdue-return'
import type { CampaignOutcome } from '../storage/importing/outcome'
import { campaignsOf } from './campaign-logs'
import type { Library } from './library'

/**
 * Follows an import, so that a wound in a paused fight stands beside a level from the other device. It is no part of the
 * import, since it has to list every fight. If it is cut short, the fight asks about them when it is resumed or ended.
 */
export async function bringPausedHome(library: Library, { plan, fights }: CampaignOutcome): Promise<void> {
  const { before, theirs } = plan
  if (before.entries.length === 0 || !theirs) return
  const summaries = await library.summariesOf(before.address.campaign)
  const log = await campaignsOf(library).open(before.address)
  for (const { address } of unfinishedAmong(summaries)
    .filter(({ unreadable }) => !unreadable)
    .reverse()) {
    const fight = await library.fights.read(address)
    const hasArrived = fights.some((placed) => placed.address.log === address.log && placed.entries.length > 0)
    const party = partyIn(fight, twinLogs(fight, summaries))
    const events = overdueReturn(log.journal.state, hasArrived ? theirs : before.state, party)
    library.logStore.commit(log.becomes(extended(log.journal, events, library.world)))
  }
}
