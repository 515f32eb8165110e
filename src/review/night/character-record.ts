import type { Campaign } from '../../campaign/campaign'
import { withoutCopies } from '../../campaign/copies'
import { type GameSession, titleOf } from '../../campaign/sessions'
import type { FightSummary } from '../../campaign/summary'
import { combined, type Figures, type Tally } from '../figures'
import type { FightAccount } from './account'
import type { KeyMoment, MomentKind } from './key-moments'

export interface Remembered extends KeyMoment {
  fight: FightSummary
}

/** One member of the party, over the whole campaign. Its lists have the newest first, apart from the closest calls. */
export interface CharacterRecord {
  fights: number
  tally?: Tally
  death?: Remembered
  wounds: Remembered[]
  closestCalls: Remembered[]
  nights: { id: string; title: string; xp: number; level?: number }[]
}

const MOST_CALLS = 5

export function recordOf(
  id: string,
  { nights }: Campaign,
  sessions: readonly GameSession[],
  digests: { accounts: ReadonlyMap<string, FightAccount>; figures: ReadonlyMap<string, Figures> },
): CharacterRecord {
  const fights = withoutCopies(sessions.flatMap((session) => session.fights))
    .filter(({ address }) => digests.accounts.get(address.log)?.sharers.some((sharer) => sharer.id === id))
    .reverse()
  const moments = fights.flatMap((fight) =>
    (digests.accounts.get(fight.address.log)?.moments ?? [])
      .filter(({ who }) => who === id)
      .map((moment) => ({ ...moment, fight }))
      .reverse(),
  )
  const those = (...kinds: MomentKind[]): Remembered[] => moments.filter(({ kind }) => kinds.includes(kind))
  const { tallies } = combined(fights.flatMap(({ address }) => digests.figures.get(address.log) ?? []))
  return {
    fights: fights.length,
    tally: tallies.find(({ key }) => key === id),
    death: those('death')[0],
    wounds: those('wound', 'drain'),
    closestCalls: those('down', 'close call')
      .sort((a, b) => (a.left ?? 0) - (b.left ?? 0))
      .slice(0, MOST_CALLS),
    nights: sessions.toReversed().flatMap((session) => {
      const [xp, level] = [nights[session.id]?.given[id], nights[session.id]?.levels[id]]
      return xp ? [{ id: session.id, title: titleOf(session), xp, level }] : []
    }),
  }
}
