import type { FightJournal } from '../engine/fight-log'
import { FIGHT } from '../engine/fight-log'
import type { FightEvent } from '../games/registry'
import type { EffectiveEntry } from '../log/history'
import { asEffective, historyOf, revisionIn } from '../log/history'
import { storyOf, textOfAction } from './story'

/** The newest action, in words. */
export const latestIn = (effective: readonly EffectiveEntry<FightEvent>[]): string =>
  textOfAction(storyOf(effective, { last: 1 }), effective.at(-1)?.action)

/** What came of a question that a new action has left behind. The status line tells only of the new one. */
export function leftMeanwhile(
  before: FightJournal,
  { entries, history: { effective } }: FightJournal,
): string | undefined {
  const left = entries[before.entries.length]?.settles
  return left && left !== effective.at(-1)?.action ? textOfAction(storyOf(effective, { last: 2 }), left) : undefined
}

/** What Redo would bring back, in words. */
export function redoableText({ entries, history: { redoable, effective } }: FightJournal): string | undefined {
  if (!redoable) return undefined
  // Nearly always it is one plain entry, and the log need not be gone over again.
  const last = entries.findLast(({ action }) => action === redoable)
  if (last?.id === redoable && !last.settles && !revisionIn(last)) return latestIn([...effective, asEffective(last)])
  const redone = entries
    .slice(-1)
    .map((entry) => ({ ...entry, events: [{ type: 'ActionRedone' as const, action: redoable }] }))
  return latestIn(historyOf([...entries, ...redone], FIGHT.outlasts).effective)
}
