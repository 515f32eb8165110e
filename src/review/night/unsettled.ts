import type { Campaign } from '../../campaign/campaign'
import { withoutCopies } from '../../campaign/copies'
import { isAwarded, nightIn } from '../../campaign/night'
import type { GameSession } from '../../campaign/sessions'
import type { FightAccount } from './account'
import { isOwing, reckon } from './reckoning'

/** Each has to be reckoned again whenever its campaign is opened. */
const MOST_WATCHED = 6

/** The latest nights that were awarded. Deleting an old fight is tidying up, and no reason to take its experience back. */
export function watchedAmong(sessions: readonly GameSession[], { nights }: Campaign): GameSession[] {
  const kept = new Set(sessions.flatMap(({ fights }) => fights.map(({ id }) => id)))
  return sessions
    .filter(({ id }) => {
      const night = nightIn(nights, id)
      return isAwarded(night) && night.fights.every((fight) => kept.has(fight))
    })
    .slice(-MOST_WATCHED)
}

/** Whether the sheets no longer have what it is worth, since a fight of its was corrected, finished late or moved. */
export const isUnsettled = (session: GameSession, campaign: Campaign, accounts: readonly FightAccount[]): boolean =>
  isOwing(
    reckon(
      campaign,
      nightIn(campaign.nights, session.id),
      withoutCopies(session.fights).flatMap(({ address }) => accounts.filter(({ log }) => log === address.log)),
    ),
  )
