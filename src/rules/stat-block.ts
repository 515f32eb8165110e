import * as v from 'valibot'
import { Ability } from './abilities/ability'
import { Attack } from './attacks'

const text = v.optional(v.string())
const number = v.optional(v.number())
const flag = v.optional(v.boolean())

export const ARMOURS = ['none', 'gambeson', 'maille', 'plate'] as const
export type Armour = (typeof ARMOURS)[number]

export const HIRELINGS = ['mercenary', 'levy', 'bearer'] as const
export type Hireling = (typeof HIRELINGS)[number]

export const Part = v.object({
  name: v.string(),
  hd: v.string(),
  maxHp: number,
  /** The condition under which it comes into reach. */
  guard: text,
  vital: flag,
  exposed: flag,
  damage: number,
  maimed: flag,
  destroyed: flag,
})
export type Part = v.InferOutput<typeof Part>

export const Gear = v.object({
  name: v.string(),
  /** Sides of the quality die. */
  quality: v.number(),
  nicks: v.number(),
  state: v.picklist(['sound', 'damaged', 'broken']),
})
export type Gear = v.InferOutput<typeof Gear>

/** What is written on a character sheet or in a monster book. A name is enough; each game reads what it needs. */
export const StatBlock = v.object({
  name: v.string(),
  /** A kind of creature ("the ogre"), not somebody's name. */
  common: flag,
  /** As written. For a character, their level. */
  hd: text,
  maxHp: number,
  className: text,
  attacks: v.optional(v.array(Attack)),
  abilities: v.optional(v.array(Ability)),
  move: text,
  /** What overcoming it is worth. */
  xp: number,
  /** What a character has earned. */
  experience: number,
  /** The percentage that is added to what they earn. */
  xpBonus: number,
  special: text,
  note: text,

  /** Ascending, with any shield counted in. */
  ac: number,
  fighter: flag,
  skilled: flag,
  shield: flag,
  toHit: number,
  strength: number,
  melee: number,
  /** Added to the to-hit of missiles. */
  missile: number,
  save: number,
  /** B/X's five. */
  saves: v.optional(v.array(v.number())),
  /** The score to roll at or under on 2d6. */
  morale: number,

  fighting: number,
  dex: number,
  armour: v.optional(v.picklist(ARMOURS)),
  trained: flag,
  weapon: v.optional(Gear),
  harness: v.optional(Gear),
  spares: v.optional(v.array(Gear)),
  parts: v.optional(v.array(Part)),
  /** What brings an emblematic monster back. */
  cause: text,
  hireling: v.optional(v.picklist(HIRELINGS)),
  moraleDice: number,
})
export type StatBlock = v.InferOutput<typeof StatBlock>
