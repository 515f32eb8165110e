import { ask, askNext, countSwing, type Evolvers, unchanged, wield, wound } from '../../fight/evolve'
import { unitIdOf } from '../../fight/names'
import { find } from '../../fight/state'
import type { D20, D20Event, MoraleTrigger } from './events'
import type { D20Fight } from './state'

const afterCost = ({ kind }: D20<'ManeuverRolled'>): string => (kind === 'maim' ? 'damage' : 'fate')

function settleMorale(fight: D20Fight, unit: string, triggers: MoraleTrigger[]): void {
  fight.moraleSettled[unit] = [...(fight.moraleSettled[unit] ?? []), ...triggers]
}

export const D20_EVOLVERS: Evolvers<D20Fight, D20Event> = {
  AttackMade({ actor, target, hit, outOfTurn, missile, weapon }, fight) {
    wield(fight, [actor], weapon)
    if (outOfTurn) return
    countSwing(fight, actor, target, hit)
    if (missile) fight.shotIn[actor] = fight.round
  },
  ThreatsTicked({ actor, clear }, fight) {
    fight.clearOf[actor] = clear
  },

  VolleyBegan(volley, fight) {
    const [first = '', ...others] = volley.actors
    fight.volley = { ...volley, hits: 0, misses: 0 }
    wield(fight, volley.actors, volley.weapon)
    ask(fight, 'hits', first, [...others, volley.target])
  },
  VolleyHit({ target }, fight) {
    if (fight.volley) fight.volley = { ...fight.volley, target, hits: fight.volley.hits + 1 }
  },
  VolleyRolled({ misses = 0 }, fight) {
    if (fight.volley) fight.volley = { ...fight.volley, misses: fight.volley.misses + misses }
  },

  StuntAttempted: unchanged,
  Recovered({ actor }, fight) {
    const someone = find(fight, actor)
    if (someone) someone.stunted = undefined
  },

  ManeuverRolled(maneuver, fight) {
    fight.maneuver = maneuver
    wield(fight, [maneuver.actor], maneuver.weapon)
    if (maneuver.shieldOffered) ask(fight, 'shield', maneuver.actor, [maneuver.target])
    else if (maneuver.successes > 0) ask(fight, afterCost(maneuver), maneuver.actor, [maneuver.target])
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
    if (fighter) wound(fighter, amount ?? 0)
    if (fight.open?.step === 'shield' && fight.maneuver?.successes) askNext(fight, afterCost(fight.maneuver))
  },

  MoraleChecked({ unit, held, triggers }, fight) {
    settleMorale(fight, unit, triggers)
    const member = fight.roster.find((someone) => unitIdOf(someone) === unit)
    if (held || !member) return
    fight.routing = unit
    ask(fight, 'rout', member.id)
  },
  MoraleWaived: ({ unit, triggers }, fight) => settleMorale(fight, unit, triggers),
}
