import type { Combatant } from '../fight/combatant'
import { idsOf } from '../fight/state'
import type { FightEvent } from '../games/registry'

export const actorsIn = (event: FightEvent): string[] => [
  ...('actor' in event && event.actor ? [event.actor] : []),
  ...('actors' in event ? event.actors : []),
  ...('hireling' in event && event.hireling ? [event.hireling] : []),
]

export const targetsIn = (event: FightEvent): string[] => [
  ...('target' in event ? [event.target] : []),
  ...('targets' in event ? event.targets : []),
  ...('ids' in event ? event.ids : []),
  ...('combatants' in event ? idsOf(event.combatants) : []),
]

/** Everyone an event names. */
export const namedIn = (event: FightEvent): string[] => [...actorsIn(event), ...targetsIn(event)]

/** Everyone who joined, as they arrived, in some entries or passages. */
export const joinedIn = (told: readonly { events: FightEvent[] }[]): Combatant[] =>
  told.flatMap(({ events }) => events.flatMap((event) => (event.type === 'CombatantsJoined' ? event.combatants : [])))
