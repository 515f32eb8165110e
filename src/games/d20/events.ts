import * as v from 'valibot'
import { acting, bonuses, flag, id, ids, note } from '../../fight/events'
import { event } from '../../log/entry'
import { DamageKinds, Power } from '../../rules/abilities/ability'
import { Roll } from '../../rules/dice'
import { MANEUVERS } from '../../rules/gates'

const MORALE_TRIGGERS = ['first death', 'half out', 'leader fallen'] as const
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number]

const number = v.optional(v.number())
const roll = v.optional(Roll)
const triggers = v.array(v.picklist(MORALE_TRIGGERS))

export const EDGES = ['advantage', 'disadvantage'] as const
const edge = v.optional(v.picklist(EDGES))

const toHit = {
  /** The lowest d20 face that hits, where the bonus and the AC are both known. */
  need: number,
  bonus: number,
  ac: number,
  edge,
  /** The target was helpless. */
  sure: flag,
  bonuses,
  acBonuses: bonuses,
  // The referee's say in what the weapon can hurt.
  kinds: v.optional(DamageKinds),
  regardless: flag,
}

/** How the number that a maneuver needs was reached. */
export const Terms = v.object({
  base: v.object({ code: v.string(), needs: v.number() }),
  modifiers: v.array(v.object({ code: v.string(), amount: v.number() })),
  /** The referee then set another number. */
  ruled: flag,
})
export type Terms = v.InferOutput<typeof Terms>

export const ManeuverRolled = event('ManeuverRolled', {
  ...acting,
  target: id,
  kind: v.picklist(MANEUVERS),
  need: v.number(),
  terms: v.optional(Terms),
  /** The terms in words, as format 1 had them. It is now left empty, because a format 1 reader insists on it. */
  working: v.string(),
  roll,
  successes: v.number(),
  /** Thresholds owed. */
  steps: v.number(),
  shieldOffered: flag,
  kinds: v.optional(DamageKinds),
  weapon: note,
  note,
})

export const VolleyBegan = event('VolleyBegan', {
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
})

export const MoraleChecked = event('MoraleChecked', {
  unit: id,
  score: v.number(),
  bonuses,
  roll,
  held: v.boolean(),
  triggers,
})

export const D20_EVENTS = [
  VolleyBegan,
  ManeuverRolled,
  MoraleChecked,
  event('AttackMade', {
    ...acting,
    ...toHit,
    target: id,
    hit: v.boolean(),
    roll,
    weapon: note,
    missile: flag,
    /** The action that it was made as. */
    using: v.optional(Power),
    /** A five-foot step was taken to make it. */
    stepped: flag,
    /** The referee's own addition to the bonus. */
    adjusted: number,
  }),
  event('ThreatsTicked', { actor: id, clear: ids }),

  event('VolleyHit', { actor: id, target: id, weapon: note }),
  event('VolleyTurned', { target: id }),
  event('VolleyRolled', { roll: Roll, misses: number }),

  event('StuntAttempted', { ...acting, target: id, worked: v.boolean(), need: number, roll, note }),
  event('Recovered', acting),

  event('ShieldSundered', { actor: id, acLost: v.number() }),
  /** `steps` are thresholds. Where the player keeps the hit points there is no amount, and they are told the `thresholds`. */
  event('CostPaid', { actor: id, steps: v.number(), amount: number, thresholds: v.optional(v.array(v.number())) }),

  event('MoraleWaived', { unit: id, triggers }),
] as const

export type D20Event = v.InferOutput<(typeof D20_EVENTS)[number]>
export type D20<Type extends D20Event['type']> = Extract<D20Event, { type: Type }>
