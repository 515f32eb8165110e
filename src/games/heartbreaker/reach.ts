import { refuse, requireCombatant } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import type { CoreEvent } from '../../fight/events'
import { capitalised, mention } from '../../fight/names'
import { idsOf } from '../../fight/state'
import type { Closed } from '../../rules/gates'
import { isWhole, type Part } from '../../rules/stat-block'
import type { Chance, Deciders } from '../game'
import type { HeartbreakerEvent } from './events'
import type { HeartbreakerFight } from './state'

export type ReachCommand =
  | { type: 'SetDistance'; targets: string[]; distance: NonNullable<Combatant['distance']> }
  | { type: 'ExposePart'; target: string; part: string; exposed: boolean }

export function partOf(target: Combatant, name: string | undefined): Part | undefined {
  if (name === undefined) return undefined
  return target.parts?.find((part) => part.name === name) ?? refuse(`${capitalised(mention(target))} has no ${name}.`)
}

export const wholeVitals = ({ parts = [] }: Combatant): Part[] => parts.filter((part) => part.vital && isWhole(part))

/** Destroying a part Maims its owner, unless it kills them or has Maimed them already. */
export function maimedByLossOf(part: Part, owner: Combatant, by: string, { newId }: Chance): CoreEvent[] {
  const kills = part.vital && wholeVitals(owner).every(({ name }) => name === part.name)
  if (kills || !isWhole(part) || owner.injuries.some(({ location }) => location === part.name)) return []
  return [{ type: 'Injured', targets: [owner.id], injury: { id: newId(), kind: 'maim', location: part.name }, by }]
}

export const isGuarded = ({ guard, exposed }: Part): boolean => !!guard && !exposed

/** Anywhere Close is a turn's run, so only these two tags keep a pair apart. */
export const farOff = (...pair: Combatant[]): Combatant | undefined =>
  pair.find(({ distance }) => distance === 'Far' || distance === 'Distant')

/** What stands between an attacker and any blow on this target. */
export function outOfReach(actor: Combatant, target: Combatant, part?: Part): Closed | undefined {
  const far = farOff(actor, target)
  if (far)
    return { brief: 'too far', reason: `${capitalised(mention(far))} is ${far.distance}: more than a turn’s run.` }
  if (part && !isWhole(part)) return { brief: 'destroyed', reason: `The ${part.name} is already destroyed.` }
  if (part && isGuarded(part)) return { brief: 'guarded', reason: `The ${part.name} is guarded: ${part.guard}.` }
  if (actor.weapon?.state === 'broken')
    return { brief: 'no weapon', reason: `${capitalised(mention(actor))}’s ${actor.weapon.name} is broken.` }
  return undefined
}

/** Whoever of a pair was Close has run in. */
export function closingIn(...pair: Combatant[]): HeartbreakerEvent[] {
  const targets = idsOf(pair.filter(({ distance }) => distance === 'Close'))
  return targets.length > 0 ? [{ type: 'DistanceSet', targets, distance: 'Near' }] : []
}

export const REACH_DECIDERS: Deciders<HeartbreakerFight, ReachCommand, HeartbreakerEvent> = {
  SetDistance: ({ targets, distance }) => [{ type: 'DistanceSet', targets, distance }],
  ExposePart({ target, part, exposed }, fight) {
    partOf(requireCombatant(fight, target), part)
    return [{ type: 'PartExposed', target, part, exposed }]
  },
}
