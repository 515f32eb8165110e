import type { FightSummary } from '../campaign/summary'
import type { Fight, FightEvent } from '../games/registry'
import { campaignAddress } from '../log/entry'
import { holds, openingOf } from '../log/entry-ids'
import type { LogsOfKind } from '../storage/log-store'
import { campaignsOf, type Device } from './campaign-logs'

/** The same summaries, with those marked that their campaign says were chosen over other copies. */
export function withChoices(
  library: Device & { fights: LogsOfKind<Fight, FightEvent> },
  summaries: readonly FightSummary[],
): Promise<FightSummary[]> {
  const versions = new Map<string, number>()
  for (const { origin } of summaries) versions.set(origin, (versions.get(origin) ?? 0) + 1)
  return Promise.all(
    summaries.map(async (summary) => {
      if (versions.get(summary.origin) === 1) return summary
      const [campaign, { journal }] = await Promise.all([
        campaignsOf(library).open(campaignAddress(summary.address.campaign)),
        library.fights.open(summary.address),
      ])
      return { ...summary, isChosen: holds(journal, campaign.journal.state.counted[openingOf(journal)]?.chosen) }
    }),
  )
}
