import type { Attack } from '../../rules/attacks'
import { countedFace } from '../../rules/d20'
import { sumOf } from '../../rules/dice'
import { spendTurns } from '../core/acting'
import { hurt } from '../core/changes'
import { type Combatant, hasFallen, isUp } from '../core/combatant'
import type { CoreEvent } from '../core/events'
import type { Deciders } from '../core/game'
import { present, refuse, thrown } from '../core/refusal'
import { attacksOf } from '../core/routine'
import { findAll, idsOf } from '../core/state'
import { isWaiting } from '../core/turns'
import { aimAt, damageDiceOf, knownNeed, land, type Stance } from './aim'
import type { D20Event } from './events'
import type { D20Fight } from './state'
import { swingsOf } from './swings'

/** A volley is any number of like attackers going for one target. Only its hits are entered. */
export type VolleyCommand =
  | ({ type: 'BeginVolley'; actors: string[]; target: string } & Stance)
  | { type: 'EnterHit'; damage: number; target?: string; fells?: boolean }
  | { type: 'RollVolley' }
  | { type: 'EndVolley' }

type Volley = NonNullable<D20Fight['volley']>

const openVolley = (fight: D20Fight): Volley => fight.volley ?? refuse('No group is attacking.')

export const attacksInVolley = (fight: D20Fight, actors: readonly Combatant[], target: Combatant): number =>
  sumOf(actors.map((actor) => Math.max(1, swingsOf(fight, actor).against(target))))

/** Once the target has dropped, further hits fall on the next of its group still standing. */
export function nextInLine(roster: readonly Combatant[], target: Combatant): Combatant {
  if (!hasFallen(target) || !target.group) return target
  return roster.find((other) => other.group?.id === target.group?.id && isUp(other)) ?? target
}

/** Who makes the nth attack, and with what: everyone's first attack, then everyone's second. */
function attackAt(fight: D20Fight, volley: Volley, place: number): { actor: Combatant; attack: Attack } {
  const actors = findAll(fight, volley.actors)
  const actor = actors[place % actors.length] ?? refuse('The attackers are no longer in the fight.')
  const routine = attacksOf(actor)
  return { actor, attack: routine[Math.floor(place / actors.length) % routine.length] ?? routine[0] }
}

export const VOLLEY_DECIDERS: Deciders<D20Fight, VolleyCommand, D20Event> = {
  BeginVolley(command, fight) {
    const actors = command.actors.map((id) => present(fight, id))
    const first = actors[0] ?? refuse('Choose how many attack.')
    const target = present(fight, command.target)
    return [
      {
        type: 'VolleyBegan',
        actors: idsOf(actors),
        outOfTurn: !isWaiting(fight, first) || undefined,
        target: target.id,
        attacks: attacksInVolley(fight, actors, target),
        ...aimAt(fight, first, target, command),
        adjusted: command.adjusted || undefined,
      },
      ...spendTurns(fight, actors),
    ]
  },
  EnterHit({ damage, target: chosen, fells }, fight, chance) {
    const volley = openVolley(fight)
    const { actor, attack } = attackAt(fight, volley, volley.hits)
    const target = chosen ? present(fight, chosen) : nextInLine(fight.roster, present(fight, volley.target))
    const events: (D20Event | CoreEvent)[] = [
      { type: 'VolleyHit', actor: actor.id, target: target.id },
      ...land(fight, { actor, target, cause: 'attack', damage, dice: damageDiceOf(actor, attack), fells }, chance),
    ]
    return volley.hits + 1 < volley.attacks ? events : [...events, { type: 'ActionFinished' }]
  },
  RollVolley(_, fight, chance) {
    const volley = openVolley(fight)
    // Hits change who is next in line, so they are tried on copies.
    const roster = fight.roster.map((someone) => ({ ...someone }))
    let target = present({ ...fight, roster }, volley.target)
    const first = attackAt(fight, volley, 0).actor
    const need = volley.need ?? knownNeed(aimAt(fight, first, target, { adjusted: volley.adjusted }), first, target)
    const faces: number[] = []
    const events: (D20Event | CoreEvent)[] = []
    for (let place = volley.hits; place < volley.attacks; place++) {
      const face = countedFace(thrown(volley.edge ? 2 : 1, 20, undefined, chance.roll).faces, volley.edge)
      faces.push(face)
      if (face < need) continue
      const { actor, attack } = attackAt(fight, volley, place)
      target = nextInLine(roster, target)
      const landed = land(fight, { actor, target, cause: 'attack', dice: damageDiceOf(actor, attack) }, chance)
      for (const event of landed) if (event.type === 'DamageDealt') hurt(target, event.amount)
      events.push({ type: 'VolleyHit', actor: actor.id, target: target.id }, ...landed)
    }
    const roll = { notation: `${faces.length}d20`, faces, total: sumOf(faces), by: 'app' } as const
    return [{ type: 'VolleyRolled', roll }, ...events, { type: 'ActionFinished' }]
  },
  EndVolley: () => [{ type: 'ActionFinished' }],
}
