import { dequal } from 'dequal/lite'
import { type Correction, correct, deedsOf } from '../engine/correct'
import type { FightJournal } from '../engine/fight-log'
import { FIGHT, stepThrough } from '../engine/fight-log'
import type { World } from '../engine/play'
import { reviewOf } from '../games/whole-games'
import { unfinishedIn } from '../log/history'

/** For each price that does not fit, the correction that would make it. */
function mispriced(journal: FightJournal): Correction[] {
  const fight = FIGHT.initial()
  const corrections: Correction[] = []
  const open = journal.state.question && unfinishedIn(journal.history)
  for (const {
    event,
    entry: { action },
    apply,
  } of stepThrough(journal.history.effective, fight)) {
    const due = action !== open && reviewOf(event)?.repriced?.(fight, event)
    if (due)
      corrections.push({ action, replacement: deedsOf(journal, action).map((each) => (each === event ? due : each)) })
    apply()
  }
  return corrections
}

/**
 * The further corrections that make every price fit once this one is made. Each price sets the hp for the next.
 * One that the referee has already chosen to leave is not brought up again, unless what is due has changed.
 */
export function repricings(journal: FightJournal, correction: Correction, world: World): Correction[] {
  const declined = mispriced(journal)
  const firstIn = (fight: FightJournal): Correction | undefined =>
    mispriced(fight).find((price) => !declined.some((left) => dequal(left, price)))
  const further: Correction[] = []
  let corrected = correct(journal, [correction], world)
  for (let next = firstIn(corrected); next; next = firstIn(corrected)) {
    further.push(next)
    corrected = correct(corrected, [next], world)
  }
  return further
}
