import type { Power } from '../../rules/abilities/ability'
import type { Combatant } from '../combatant'
import { isUp } from '../health'
import type { CoreFight } from '../state'
import { anyOpponentOf, opponentsOf } from '../turns'
import { mayRise, regenerationOf } from './abilities'
import { resistanceOf } from './resistance'
import { harmOf } from './use'

/** Whom an action that is made as an attack opens on: one that it would keep from rising, or else one that it can hurt. */
export function firstTargetOf(fight: CoreFight, actor: Combatant, power: Power): Combatant | undefined {
  const foes = power.damage ? opponentsOf(fight, actor) : []
  return (
    foes.find((foe) => mayRise(foe) && regenerationOf(foe)?.except.some((kind) => power.kinds?.includes(kind))) ??
    foes.find((foe) => isUp(foe) && resistanceOf(foe, harmOf({ power })) !== 'immune') ??
    anyOpponentOf(fight, actor)
  )
}
