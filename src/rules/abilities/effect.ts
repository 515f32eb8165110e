import * as v from 'valibot'
import { DAMAGE_KINDS, NATURES } from './kinds'

const number = v.optional(v.number())
const dice = v.optional(v.string())
const flag = v.optional(v.boolean())

/** All that an effect can do. */
export const EffectParts = v.object({
  toHit: number,
  damage: number,
  ac: number,
  saves: number,
  morale: number,
  /** Added to the to-hit of those who attack it. */
  attackers: number,
  /** Rolled with the damage of its blows. */
  extraDice: dice,
  /** Its blows count as magic. */
  magic: flag,
  doublesAttacks: flag,
  cannotAct: flag,
  /** It also counts as fled if the fight ends. */
  cannotAttack: flag,
  everyOtherRound: flag,
  /** It cannot act, and melee hits it by itself. */
  helpless: flag,
  outOfFight: flag,
  /** Damage as each round begins. */
  harm: dice,
  harmKind: v.optional(v.picklist(DAMAGE_KINDS)),
  /** Healing as each round begins. */
  healing: dice,
  extraHp: number,
  changesSide: flag,
  endsWhenHurt: flag,
  endsWhenHealed: flag,
  endsOnAttack: flag,
  /** It ends when whoever caused it falls or leaves, and with the fight. */
  endsWithCauser: flag,
})
export type EffectParts = v.InferOutput<typeof EffectParts>

/** The parts that raise or lower a number. */
export type NumberPart = 'toHit' | 'damage' | 'ac' | 'saves' | 'morale' | 'attackers'

export const ROUNDS_IN = { rounds: 1, turns: 60 } as const

export const Duration = v.object({ dice: v.string(), unit: v.picklist(['rounds', 'turns']) })
export type Duration = v.InferOutput<typeof Duration>

/** In turns, if it is a whole number of them. */
export const durationOf = (rounds: number): Duration =>
  rounds % ROUNDS_IN.turns === 0
    ? { dice: `${rounds / ROUNDS_IN.turns}`, unit: 'turns' }
    : { dice: `${rounds}`, unit: 'rounds' }

export const Effect = v.object({
  name: v.string(),
  /** Its name in a working, where that is another: "Bless +1". */
  called: v.optional(v.string()),
  does: EffectParts,
  /** Absent for one that lasts until it is lifted. */
  lasts: v.optional(Duration),
  nature: v.optional(v.picklist(NATURES)),
})
export type Effect = v.InferOutput<typeof Effect>
