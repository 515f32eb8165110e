import * as v from 'valibot'
import { acting, flag, id, ids, note } from '../../fight/events'
import { event } from '../../log/entry'
import { Roll } from '../../rules/dice'
import { MANEUVERS } from '../../rules/gates'

export const MORALE_TRIGGERS = ['first death', 'half out', 'leader fallen'] as const
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number]

const number = v.optional(v.number())
const roll = v.optional(Roll)
const triggers = v.array(v.picklist(MORALE_TRIGGERS))

const EDGES = ['advantage', 'disadvantage'] as const
const edge = v.optional(v.picklist(EDGES))

const toHit = {
  /** The lowest d20 face that hits, where the bonus and the AC are both known. */
  need: number,
  bonus: number,
  ac: number,
  edge,
}

export const D20_EVENTS = [
  event('AttackMade', {
    ...acting,
    ...toHit,
    target: id,
    hit: v.boolean(),
    roll,
    weapon: note,
    missile: flag,
    /** A five-foot step was taken to make it. */
    stepped: flag,
    /** The referee's own addition to the bonus. */
    adjusted: number,
  }),
  event('ThreatsTicked', { actor: id, clear: ids }),

  event('VolleyBegan', {
    actors: ids,
    outOfTurn: flag,
    target: id,
    attacks: v.number(),
    ...toHit,
    adjusted: number,
    /** Each attacker's own, where they are not all the first one's. */
    aims: v.optional(v.array(v.object({ need: number, edge }))),
    ruledEdge: v.optional(v.picklist([...EDGES, 'none'])),
    weapon: note,
    missile: flag,
  }),
  event('VolleyHit', { actor: id, target: id }),
  event('VolleyRolled', { roll: Roll, misses: number }),

  event('StuntAttempted', { ...acting, target: id, worked: v.boolean(), need: number, roll, note }),
  event('Recovered', acting),

  event('ManeuverRolled', {
    ...acting,
    target: id,
    kind: v.picklist(MANEUVERS),
    need: v.number(),
    /** How the number needed was reached. */
    working: v.string(),
    roll,
    successes: v.number(),
    /** Thresholds owed. */
    steps: v.number(),
    shieldOffered: flag,
    weapon: note,
    note,
  }),
  event('ShieldSundered', { actor: id, acLost: v.number() }),
  /** The amount is absent when the player keeps the hit points. */
  event('CostPaid', { actor: id, steps: v.number(), amount: number }),

  event('MoraleChecked', { unit: id, score: v.number(), roll, held: v.boolean(), triggers }),
  event('MoraleWaived', { unit: id, triggers }),
] as const

export type D20Event = v.InferOutput<(typeof D20_EVENTS)[number]>
export type D20<Type extends D20Event['type']> = Extract<D20Event, { type: Type }>
