import { findAll, idsOf } from '../fight/state'
import { isWaiting } from '../fight/turns'
import type { Fight, FightEvent } from '../games/registry'
import { type LogEntry, revisionIn } from '../log/history'

/**
 * Those whom the referee has picked to act, as the log has it. A choice lasts while they still have their turn,
 * so out of turn it is good for one action. Undo brings back the choice that the action was made under.
 */
export function chosenIn({ entries, state }: { entries: readonly LogEntry<FightEvent>[]; state: Fight }): string[] {
  const last = entries.at(-1)
  const revision = last && revisionIn(last)
  if (revision?.type === 'ActionUndone') return entries.findLast(({ id }) => id === revision.action)?.chosen ?? []
  const played = revision?.type === 'ActionRedone' ? entries.findLast(({ action }) => action === revision.action) : last
  return played?.chosen ? idsOf(findAll(state, played.chosen).filter((someone) => isWaiting(state, someone))) : []
}
