import { SAMPLES } from '../log/entry'
import { withoutCopies } from './copies'
import type { FightSummary } from './summary'

/** Most recently played first. */
export const unfinishedAmong = (fights: readonly FightSummary[]): FightSummary[] =>
  withoutCopies(fights)
    .filter(({ stage, blank }) => stage !== 'ended' && !blank)
    .sort((a, b) => b.played - a.played)

/** The unfinished fight played last. A sample counts only when there is no real one. */
export function fightToResume(fights: readonly FightSummary[]): FightSummary | undefined {
  const unfinished = unfinishedAmong(fights).filter(({ unreadable }) => !unreadable)
  return unfinished.find(({ address }) => address.campaign !== SAMPLES) ?? unfinished[0]
}
