import type { FightSummary } from '../campaign/summary'
import { accountOf, type FightAccount } from '../review/night/account'
import { digestsOf } from '../storage/digests'
import type { Library } from './library'

/** Cached, as a fight's summary is. */
export const accountsOf = (
  { logStore, fights, release }: Library,
  wanted: readonly FightSummary[],
): Promise<FightAccount[]> =>
  digestsOf(
    logStore.database,
    fights,
    wanted.map(({ address }) => address),
    { kind: 'account', release, of: accountOf },
  )
