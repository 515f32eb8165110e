import { SIDES } from '../../fight/combatant'
import type { Step } from '../../fight/state'
import { LATE } from '../../fight/turns'
import type { FightEvent } from '../../games/registry'
import { namedIn } from '../cast'
import type { Met } from './as-met'

/** Those whom the players have met, and the places in the order that any of them holds. */
export interface InSight {
  met: ReadonlyMap<string, Met>
  slots: ReadonlySet<string>
}

export const inSightOf = (met: ReadonlyMap<string, Met>, groups: readonly string[]): InSight => ({
  met,
  slots: new Set([...SIDES, LATE, ...met.keys(), ...groups]),
})

const stepsAmong = (order: readonly Step[], slots: ReadonlySet<string>): Step[] =>
  order
    .map((step) => ({ ...step, slots: step.slots.filter((slot) => slots.has(slot)) }))
    .filter((step) => step.slots.length > 0)

/**
 * An event without those who are out of sight, or nothing if it is about nobody else. An arrival is in the guise that
 * was met. What one of them does to someone in sight is still told, as done by "someone".
 */
export function withinSight(event: FightEvent, { met, slots }: InSight): FightEvent | undefined {
  const isMet = (id: string): boolean => met.has(id)
  const named = namedIn(event)
  if (named.length > 0 && !named.some(isMet)) return undefined
  if ('slot' in event && !slots.has(event.slot)) return undefined
  if (event.type === 'CombatantsJoined') {
    const combatants = event.combatants.filter(({ id }) => isMet(id))
    return { ...event, combatants: combatants.map((each) => ({ ...each, ...met.get(each.id) })) }
  }
  if ('order' in event) return { ...event, order: stepsAmong(event.order, slots) }
  if (event.type === 'StepBegan') return { ...event, together: event.together?.filter(isMet) }
  if ('ids' in event) return { ...event, ids: event.ids.filter(isMet) }
  if ('actors' in event) return { ...event, actors: event.actors.filter(isMet) }
  return 'targets' in event ? { ...event, targets: event.targets.filter(isMet) } : event
}
