import { evolve, FIGHT } from '../../engine/fight-log'
import type { Combatant } from '../../fight/combatant'
import { findAll } from '../../fight/state'
import type { FightEvent } from '../../games/registry'
import type { EffectiveEntry } from '../../log/history'

/** Who someone is taken to be. */
export type Guise = Pick<Combatant, 'name' | 'common' | 'label' | 'group' | 'side'>

const guiseOf = ({ name, common, label, group, side }: Combatant): Guise => ({ name, common, label, group, side })

/**
 * Everyone as the players met them, once the referee had finished setting them up. A doppelganger renamed on arrival
 * was only ever a merchant, and a dragon removed at once was never there.
 */
export function asMet(effective: readonly EffectiveEntry<FightEvent>[]): Map<string, Guise> {
  const fight = FIGHT.initial()
  const met = new Map<string, Guise>()
  function meet(ids: readonly string[]): void {
    for (const someone of findAll(fight, ids)) if (!met.has(someone.id)) met.set(someone.id, guiseOf(someone))
  }
  for (const event of effective.flatMap(({ events }) => events)) {
    const newcomers = [...fight.newcomers]
    evolve(fight, event)
    if (newcomers.length > fight.newcomers.length) meet(newcomers)
  }
  meet(fight.newcomers)
  return met
}

/** An arrival in the guise that was met, and nothing of anyone who never was. */
export function withinSight(event: FightEvent, met: ReadonlyMap<string, Guise>): FightEvent | undefined {
  if (event.type === 'CombatantsJoined') {
    const combatants = event.combatants
      .filter(({ id }) => met.has(id))
      .map((each) => ({ ...each, ...met.get(each.id) }))
    return combatants.length > 0 ? { ...event, combatants } : undefined
  }
  if (event.type === 'CombatantsRemoved') {
    const ids = event.ids.filter((id) => met.has(id))
    return ids.length > 0 ? { ...event, ids } : undefined
  }
  return 'targets' in event && !event.targets.some((id) => met.has(id)) ? undefined : event
}
