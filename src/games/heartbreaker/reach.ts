import * as v from 'valibot'
import { requireCombatant } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import { DISTANCES } from '../../fight/combatant'
import { isWhole } from '../../fight/derived'
import type { CoreEvent } from '../../fight/events'
import type { Chance } from '../../fight/game-rules'
import * as input from '../../fight/inputs'
import { capitalised, mention } from '../../fight/names'
import type { Objection } from '../../fight/objection'
import { find, idsOf } from '../../fight/state'
import { refuse } from '../../log/refusal'
import { isMissile } from '../../rules/attacks'
import type { Part } from '../../rules/stat-block'
import { forbiddenToAttack } from '../kit/gates'
import type { HeartbreakerEvent } from './events'
import { objection } from './objections'
import type { Exchange, HeartbreakerFight } from './state'
import { action } from './state'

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
export function outOfReach(actor: Combatant, target: Combatant, part?: Part): Objection | undefined {
  const far = farOff(actor, target)
  if (far) return objection(far.distance === 'Far' ? 'far' : 'distant', { who: far.id })
  if (part && !isWhole(part)) return objection('partDestroyed', { who: target.id, item: part.name })
  if (part && isGuarded(part)) return objection('partGuarded', { who: target.id, item: part.name })
  if (actor.weapon?.state === 'broken') return objection('weaponBroken', { who: actor.id, item: actor.weapon.name })
  return forbiddenToAttack(actor)
}

type Armed = Pick<Exchange, 'actor' | 'weapon'>

/** A bow, a sling or anything thrown keeps its distance, and so provokes no Counter. */
export const isShot = (fight: HeartbreakerFight, { actor, weapon }: Armed): boolean =>
  isMissile({ name: weapon ?? find(fight, actor)?.weapon?.name ?? '' })

/** Whoever of a pair was Close has run in, unless the blow is a shot. */
export function closingIn(fight: HeartbreakerFight, blow: Armed, ...pair: Combatant[]): HeartbreakerEvent[] {
  if (isShot(fight, blow)) return []
  const targets = idsOf(pair.filter(({ distance }) => distance === 'Close'))
  return targets.length > 0 ? [{ type: 'DistanceSet', targets, distance: 'Near' }] : []
}

export const REACH_ACTIONS = {
  SetDistance: action({
    fields: { targets: input.ids, distance: v.picklist(DISTANCES) },
    when: 'inPlay',
    aside: true,
    rules: ({ command: { targets, distance } }) => [{ type: 'DistanceSet', targets, distance }],
  }),

  ExposePart: action({
    fields: { target: input.id, part: v.string(), exposed: v.boolean() },
    when: 'inPlay',
    aside: true,
    check: ({ command, fight }) => partOf(requireCombatant(fight, command.target), command.part),
    rules: ({ command: { target, part, exposed } }) => [{ type: 'PartExposed', target, part, exposed }],
  }),
}
