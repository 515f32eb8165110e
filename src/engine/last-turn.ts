import type { Fight } from '../games/registry'
import { fold } from '../log/fold'
import type { FightJournal } from './fight-log'
import { FIGHT } from './fight-log'

/** The fight as it stood just before any of these last took a turn, in a round that is now over. */
export function beforeLastTurnOf({ history: { effective } }: FightJournal, ids: readonly string[]): Fight | undefined {
  const roundEnded = effective.findLastIndex(({ events }) => events.some(({ type }) => type === 'RoundBegan'))
  const lastTurn = effective
    .slice(0, roundEnded + 1)
    .findLastIndex(({ events }) =>
      events.some((event) => event.type === 'TurnEnded' && event.actors.some((id) => ids.includes(id))),
    )
  return lastTurn < 0 ? undefined : fold(FIGHT, effective.slice(0, lastTurn))
}
