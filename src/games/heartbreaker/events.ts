import * as v from 'valibot'
import { DISTANCES } from '../../fight/combatant'
import { acting, bonuses, type CoreEvent, flag, id, ids, note } from '../../fight/events'
import { event } from '../../log/entry'
import { Power } from '../../rules/abilities/ability'
import { Roll, ThrownBy } from '../../rules/dice'
import { MANEUVERS } from '../../rules/gates'
import { ARMOURS, Gear } from '../../rules/stat-block'

export const WORN = ['weapon', 'harness'] as const
export type Worn = (typeof WORN)[number]

const roll = v.optional(Roll)
const dice = v.optional(v.number())
const item = v.picklist(WORN)
/** Players roll everything: their own blow is an attack, and a monster's is their defence. */
const blowKind = v.picklist(['attack', 'defence'])

const PoolDie = v.object({
  face: v.number(),
  hireling: v.optional(id),
  /** The Locator it is read against. A defence has none until a die is kept. */
  locator: v.optional(v.number()),
})

export const BlowBegan = event('BlowBegan', {
  ...acting,
  target: id,
  kind: blowKind,
  counter: flag,
  part: note,
  weapon: note,
  /** The Locator's face for the limb named, and the Fighting dice given up for more Locators. */
  aim: v.optional(v.object({ limb: v.number(), dice: v.number() })),
  /** Those who add a die. */
  hirelings: ids,
  /** The referee says that no immunity applies. */
  regardless: flag,
  /** An action that is made with the weapon in hand, such as a backstab. */
  using: v.optional(Power),
})

export const PoolRolled = event('PoolRolled', { dice: v.array(PoolDie), locators: v.array(v.number()) })

export const DieKept = event('DieKept', {
  kept: v.number(),
  locator: v.number(),
  crit: v.boolean(),
  hireling: v.optional(id),
  by: ThrownBy,
})

export const CounterOffered = event('CounterOffered', { actor: id, target: id, from: blowKind })

export const GearNicked = event('GearNicked', { actor: id, item, gear: Gear, checks: flag })

export const CalledShotRolled = event('CalledShotRolled', {
  ...acting,
  target: id,
  kind: v.picklist(MANEUVERS),
  part: note,
  dice,
  worked: v.boolean(),
  wounded: v.boolean(),
  rolls: v.array(Roll),
  note,
})

export const HirelingTested = event('HirelingTested', {
  hireling: id,
  atStake: flag,
  passed: v.boolean(),
  dice: v.number(),
  roll,
})

export const NameOffered = event('NameOffered', {
  actor: id,
  hirelings: ids,
  why: v.picklist(['exploding crit', 'kill']),
  known: flag,
})

export const HEARTBREAKER_EVENTS = [
  event('DexTested', { slot: id, passed: v.boolean(), dice, roll }),
  event('DistanceSet', { targets: ids, distance: v.picklist(DISTANCES) }),

  BlowBegan,
  PoolRolled,
  DieKept,
  event('CritRolled', { face: v.number(), by: ThrownBy }),
  event('BlowLanded', {
    actor: id,
    target: id,
    armour: v.picklist(ARMOURS),
    takesOff: v.optional(v.number()),
    damage: v.number(),
    bonuses,
  }),

  CounterOffered,
  event('CounterAnswered', { actor: id, taken: v.boolean() }),
  // `gear` is the item as the event left it at the table. Replay applies only the change, so a correction carries through.
  GearNicked,
  event('QualityChecked', { actor: id, item, held: v.boolean(), gear: Gear, roll }),
  event('GearRepaired', { actor: id, item, gear: Gear }),
  event('WeaponDrawn', { actor: id, weapon: Gear, spares: v.array(Gear), thrownBy: v.optional(id) }),
  event('ShieldThrown', { actor: id, thrownBy: id }),

  CalledShotRolled,
  event('WoundLocated', { actor: id, roll: Roll }),

  event('PartExposed', { target: id, part: v.string(), exposed: v.boolean() }),
  event('PartStruck', { target: id, part: v.string(), amount: v.number(), by: id }),
  event('PartRuined', { target: id, part: v.string(), how: v.picklist(['maimed', 'destroyed']), by: id }),

  HirelingTested,
  event('HirelingPosted', { hireling: id, holdsBack: v.boolean() }),
  NameOffered,
  event('NameEarned', { hireling: id, name: note }),
  event('NamePutOff', { hirelings: ids }),
] as const

export type HeartbreakerEvent = v.InferOutput<(typeof HEARTBREAKER_EVENTS)[number]>
export type Heartbreaker<Type extends HeartbreakerEvent['type']> = Extract<HeartbreakerEvent, { type: Type }>
export type Happening = HeartbreakerEvent | CoreEvent
