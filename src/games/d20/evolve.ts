import { countUse, noteAttack } from '../../fight/consequences'
import { wound } from '../../fight/derived'
import { countSwing, wield } from '../../fight/evolve'
import { find } from '../../fight/state'
import type { Evolvers } from '../../log/model'
import { unchanged } from '../../log/model'
import type { D20Event, MoraleTrigger } from './events'
import type { D20Fight } from './state'

function settleMorale(fight: D20Fight, unit: string, triggers: MoraleTrigger[]): void {
  fight.moraleSettled[unit] ??= []
  fight.moraleSettled[unit].push(...triggers)
}

export const D20_EVOLVERS: Evolvers<D20Fight, D20Event> = {
  AttackMade({ actor, target, hit, outOfTurn, missile, weapon, using }, fight) {
    noteAttack(fight, [actor])
    if (using) countUse(fight, actor, using.name)
    wield(fight, [actor], weapon)
    if (outOfTurn) return
    countSwing(fight, actor, target, hit)
    if (missile) fight.shotIn[actor] = fight.round
  },
  ThreatsTicked({ actor, clear }, fight) {
    fight.clearOf[actor] = clear
  },

  VolleyBegan({ actors, weapon }, fight) {
    noteAttack(fight, actors)
    wield(fight, actors, weapon)
  },
  VolleyHit: unchanged,
  VolleyTurned: unchanged,
  VolleyRolled: unchanged,

  StuntAttempted: ({ actor }, fight) => noteAttack(fight, [actor]),
  Recovered({ actor }, fight) {
    const someone = find(fight, actor)
    if (someone) someone.stunted = undefined
  },

  ManeuverRolled({ actor, weapon }, fight) {
    noteAttack(fight, [actor])
    wield(fight, [actor], weapon)
  },
  ShieldSundered({ actor, acLost }, fight) {
    const fighter = find(fight, actor)
    if (!fighter) return
    if (fighter.shield && fighter.ac !== undefined) fighter.ac -= acLost
    fighter.shield = undefined
    fighter.sunderedToday = true
  },
  CostPaid({ actor, amount }, fight) {
    const fighter = find(fight, actor)
    if (fighter) wound(fighter, amount ?? 0, fight)
  },

  MoraleChecked: ({ unit, triggers }, fight) => settleMorale(fight, unit, triggers),
  MoraleWaived: ({ unit, triggers }, fight) => settleMorale(fight, unit, triggers),
}
