import type { FightJournal } from '../engine/fight-log'
import { FIGHT } from '../engine/fight-log'
import { historyOf } from '../log/history'
import { type Passage, storyOf, textOfAction } from './story'

/** What undo and correction have taken out of the story. */
interface Revisions {
  undone: Passage[]
  /** By action, what a corrected one said as it was played. */
  asPlayed: Map<string, string>
}

export function revisionsOf({ entries, history }: FightJournal): Revisions {
  const undone = [...history.undone].flatMap((action) => {
    const then = historyOf(
      entries.slice(0, entries.findLastIndex((entry) => entry.action === action) + 1),
      FIGHT.outlasts,
    )
    return storyOf(then.effective, { last: 1 }).map((passage) => ({ ...passage, action }))
  })
  const corrected = new Set(history.effective.flatMap(({ corrects }) => corrects ?? []))
  const original =
    corrected.size > 0 ? storyOf(historyOf(entries, FIGHT.outlasts, { corrections: false }).effective) : []
  return {
    undone,
    asPlayed: new Map([...corrected].map((action) => [action, textOfAction(original, action)])),
  }
}
