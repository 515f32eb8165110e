import { dequal } from 'dequal/lite'
import { type Correction, correct, deedsOf } from '../engine/correct'
import type { FightJournal, World } from '../engine/play'
import { find } from '../fight/state'
import type { D20 } from '../games/d20/events'
import { pay } from '../games/d20/maneuver'
import { evolve, FIGHT, type Fight } from '../games/registry'
import { unfinishedIn } from '../log/history'

/** What the rules would take for this maneuver, where that is no longer what it took. */
export function priceDue(fight: Fight, { actor, steps, amount }: D20<'CostPaid'>): number | undefined {
  const fighter = find(fight, actor)
  const due = fighter && pay(fighter, steps).amount
  return amount === undefined || due === amount ? undefined : due
}

/** For each price that does not fit, the correction that would make it. */
function mispriced(journal: FightJournal): Correction[] {
  const fight = FIGHT.initial()
  const corrections: Correction[] = []
  const open = journal.state.open && unfinishedIn(journal.history)
  for (const { action, events } of journal.history.effective)
    for (const event of events) {
      const amount = event.type === 'CostPaid' ? priceDue(fight, event) : undefined
      if (amount !== undefined && action !== open) {
        const replacement = deedsOf(journal, action).map((each) => (each === event ? { ...each, amount } : each))
        corrections.push({ action, replacement })
      }
      evolve(fight, event)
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
