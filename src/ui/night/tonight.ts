import { type Accessor, createMemo } from 'solid-js'
import { withoutCopies } from '../../campaign/copies'
import { type Night, nightIn } from '../../campaign/night'
import type { GameSession } from '../../campaign/sessions'
import type { FightSummary } from '../../campaign/summary'
import type { FightJournal } from '../../engine/fight-log'
import type { Command } from '../../games/registry'
import { accountOf, type FightAccount } from '../../review/night/account'
import { type Reckoning, reckon } from '../../review/night/reckoning'
import { type RecapLine, shortRecapOf } from '../../review/night/short-recap'
import { FightStore } from '../../stores/fight-store'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { library, wentThrough } from '../shell/library'

export interface Fought {
  summary: FightSummary
  journal: FightJournal
  account: FightAccount
}

/** One game session, as the parts of its screen see it. */
export interface Tonight {
  stored: StoredCampaign
  id: string
  night: Accessor<Night>
  fought: Accessor<Fought[]>
  reckoning: Accessor<Reckoning>
  lines: Accessor<RecapLine[]>
  /** A sample, or a fight that is here without its campaign, has no sheets to award and nowhere to keep a note. */
  isWritable: Accessor<boolean>
}

export const readFights = ({ fights }: GameSession): Promise<Fought[]> =>
  Promise.all(
    withoutCopies(fights).map(async (summary) => {
      const journal = await library.fights.read(summary.address)
      return { summary, journal, account: accountOf(journal) }
    }),
  )

export function followNight(stored: StoredCampaign, id: string, fought: Accessor<Fought[]>): Tonight {
  const night = createMemo(() => nightIn(stored.campaign().nights, id))
  const accounts = createMemo(() => fought().map(({ account }) => account))
  const reckoning = createMemo(() => reckon(stored.campaign(), night(), accounts()))
  return {
    stored,
    id,
    night,
    fought,
    reckoning,
    lines: createMemo(() => shortRecapOf(accounts(), night(), reckoning().parts)),
    isWritable: () => stored.journal().entries.length > 0 && !stored.journal().unreadable,
  }
}

/** A fight's treasure and its foes' worth are kept in its own log. */
export async function sendToFight({ summary }: Fought, command: Command): Promise<void> {
  wentThrough((await FightStore.open(library, summary.address)).dispatch(command))
}
