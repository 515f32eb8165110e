import * as v from 'valibot'
import { Effect } from './effect'
import { DAMAGE_KINDS, NATURES, SAVES } from './kinds'

const name = v.string()
const text = v.optional(v.string())
const number = v.optional(v.number())
const flag = v.optional(v.boolean())
export const DamageKinds = v.array(v.picklist(DAMAGE_KINDS))

export const Save = v.object({
  against: v.picklist(SAVES),
  modifier: number,
  /** Whoever saves still takes half the damage. */
  half: flag,
})
export type Save = v.InferOutput<typeof Save>

/** What a rider or an action does to each of its targets. */
const Outcome = v.object({
  name,
  save: v.optional(Save),
  damage: text,
  kinds: v.optional(DamageKinds),
  healing: text,
  effect: v.optional(Effect),
  kills: flag,
  /** Levels. */
  drains: number,
  /** Where it is not its effect's. */
  nature: v.optional(v.picklist(NATURES)),
  /** A word in the class or name of those whom it cannot touch. */
  spares: text,
  onlyUndead: flag,
})
export type Outcome = v.InferOutput<typeof Outcome>

/** Follows a hit. */
export const Rider = v.object({
  kind: v.literal('rider'),
  ...Outcome.entries,
  /** The name of the attack. Absent for any. */
  on: text,
  /** Only once every one of those attacks has hit the same target. */
  allHit: flag,
})
export type Rider = v.InferOutput<typeof Rider>

/** Done in place of attacking. */
export const Power = v.object({
  kind: v.literal('action'),
  ...Outcome.entries,
  /** A spell is cast, and its damage is magic. */
  spell: flag,
  targets: v.picklist(['one', 'several', 'side']),
  /** It is meant for the user's own side. */
  friendly: flag,
  /** A day. */
  uses: number,
  /** The damage dice are rolled once for each of the user's levels. */
  perLevel: flag,
  /** The level at which each of several missiles is gained. Each rolls the damage dice. */
  missiles: v.optional(v.array(v.number())),
  /** The damage is the user's present hit points. */
  dealsHp: flag,
  /** Dice for the HD that it takes, weakest first. */
  pool: text,
  /** Dice for how many it takes, where it is aimed at several. */
  howMany: text,
  mostHd: text,
  /** Against a single target: the most HD that it may have, and what is added to its save. */
  alone: v.optional(v.object({ mostHd: text, modifier: number })),
  /** It goes by the cleric's table against the undead. */
  turning: flag,
  /** It is made as an attack: a missile if it has damage of its own, and else with the weapon in hand. */
  attack: v.optional(v.object({ toHit: number, times: number })),
})
export type Power = v.InferOutput<typeof Power>

export const Regeneration = v.object({
  kind: v.literal('regeneration'),
  name,
  amount: v.number(),
  /** It starts this many rounds after the first wound. */
  after: number,
  /** What these take never comes back. */
  except: DamageKinds,
  /** Dice for the rounds that it lies at 0 hp before it rises. Absent if it stays dead. */
  rises: text,
})
export type Regeneration = v.InferOutput<typeof Regeneration>

export const Ability = v.variant('kind', [
  Rider,
  Power,
  Regeneration,
  v.object({ kind: v.literal('immunity'), name, to: v.array(v.picklist([...DAMAGE_KINDS, ...NATURES])), half: flag }),
  /** Immunity to all damage but some kinds. */
  v.object({ kind: v.literal('ward'), name, except: DamageKinds, half: flag }),
  v.object({ kind: v.literal('undead'), name }),
])
export type Ability = v.InferOutput<typeof Ability>
