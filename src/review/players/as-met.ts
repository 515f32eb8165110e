import { evolve, FIGHT } from '../../engine/fight-log'
import type { Combatant } from '../../fight/combatant'
import { findAll } from '../../fight/state'
import type { FightEvent } from '../../games/registry'
import type { EffectiveEntry } from '../../log/history'
import type { Guise } from './disguise'

export type Met = Guise & Pick<Combatant, 'side'>

const metAs = ({ name, common, label, group, side }: Combatant): Met => ({ name, common, label, group, side })

/**
 * Everyone as the players met them, once the referee had finished setting them up. A doppelganger renamed on arrival
 * was only ever a merchant, and a dragon removed at once was never there.
 */
export function asMet(effective: readonly EffectiveEntry<FightEvent>[]): Map<string, Met> {
  const fight = FIGHT.initial()
  const met = new Map<string, Met>()
  function meet(ids: readonly string[]): void {
    for (const someone of findAll(fight, ids)) if (!met.has(someone.id)) met.set(someone.id, metAs(someone))
  }
  for (const event of effective.flatMap(({ events }) => events)) {
    const newcomers = [...fight.newcomers]
    evolve(fight, event)
    if (newcomers.length > fight.newcomers.length) meet(newcomers)
  }
  meet(fight.newcomers)
  return met
}
