import * as v from 'valibot'
import { EffectParts } from '../rules/abilities/effect'
import { StatBlock } from '../rules/stat-block'

export const SIDES = ['party', 'foes'] as const
export type Side = (typeof SIDES)[number]

export const STATUSES = ['up', 'dead', 'down', 'incapacitated', 'asleep', 'fled', 'surrendered', 'captured'] as const
export type Status = (typeof STATUSES)[number]

const ROLES = ['character', 'retainer', 'hireling', 'monster'] as const
export type Role = (typeof ROLES)[number]

export const DISTANCES = ['Near', 'Close', 'Far', 'Distant'] as const

/** An effect ends in this round: when the turn of `on` comes, or `atStart` as the round begins. */
export const Ending = v.object({ round: v.number(), on: v.string(), atStart: v.optional(v.boolean()) })
export type Ending = v.InferOutput<typeof Ending>

const Group = v.object({ id: v.string(), name: v.string() })

/** An effect that is on someone. One that `does` nothing is a plain label, as all of format 1's are. */
export const Condition = v.object({
  name: v.string(),
  ends: v.optional(Ending),
  called: v.optional(v.string()),
  does: v.optional(EffectParts),
  /** Who caused one that does damage, or that ends when they fall. */
  by: v.optional(v.string()),
  /** How many of its extra hit points have been lost. */
  spent: v.optional(v.number()),
  /** For one that acts every other round: a round that it loses. */
  losesRound: v.optional(v.number()),
  /** For one that changes sides: whom they now fight for, and where they came from. */
  side: v.optional(v.picklist(SIDES)),
  from: v.optional(v.object({ side: v.picklist(SIDES), group: v.optional(Group) })),
})
export type Condition = v.InferOutput<typeof Condition>

export const Injury = v.object({
  id: v.string(),
  kind: v.picklist(['maim', 'grievous', 'mortal']),
  location: v.optional(v.string()),
  note: v.optional(v.string()),
  /** The ability or attack it takes away. */
  loses: v.optional(v.string()),
})
export type Injury = v.InferOutput<typeof Injury>

const flag = v.optional(v.boolean())

export const Combatant = v.object({
  ...StatBlock.entries,
  id: v.string(),
  side: v.picklist(SIDES),
  role: v.picklist(ROLES),
  /** Tells like ones apart: a number, or whatever marks the miniature. */
  label: v.optional(v.string()),
  group: v.optional(Group),
  /** The id of the group they lead. */
  leads: v.optional(v.string()),
  employer: v.optional(v.string()),
  /** The player keeps the hit points, so only damage taken is known. */
  ownHp: flag,
  /** Hit points lost. Counting up lets a maximum be unknown, or supplied later. */
  damage: v.number(),
  /** How far under 0 their hit points are, where the table counts that. */
  below: v.optional(v.number()),
  /** For one who regenerates: the round of its first wound, what cannot grow back, and the round in which it rises. */
  regrowth: v.optional(
    v.object({ hurtIn: v.optional(v.number()), burnt: v.number(), risesIn: v.optional(v.number()) }),
  ),
  /** How often each of their actions has been used today, by its name. */
  used: v.optional(v.array(v.object({ name: v.string(), times: v.number() }))),
  /** A follower who only carries the torch. */
  noTurns: flag,
  /** As recorded; `statusOf` adds what follows from hit points. */
  status: v.picklist(STATUSES),
  statusEnds: v.optional(Ending),
  stunted: flag,
  /** Staggered on the referee's word. */
  ruledStaggered: flag,
  injuries: v.array(Injury),
  conditions: v.array(Condition),
  casting: v.optional(v.picklist(['casting', 'struck'])),
  /** The name of the attack that they have chosen, and keep from fight to fight. */
  inHand: v.optional(v.string()),
  sunderedToday: flag,
  distance: v.optional(v.picklist(DISTANCES)),
  /** A hireling who adds no die for now. */
  holdsBack: flag,
  earnedName: flag,
  /** A hireling whose naming was put off. */
  nameOwed: flag,
  /** A foe whom the players are not told of, and the name that they know one by. */
  hidden: flag,
  alias: v.optional(v.string()),
})
export type Combatant = v.InferOutput<typeof Combatant>

export const otherSide = (side: Side): Side => (side === 'party' ? 'foes' : 'party')

/** They have left the party's company, and may yet come back to it. */
export const hasLeft = ({ status }: Combatant): boolean => ['fled', 'surrendered', 'captured'].includes(status)

export const isMonster = (someone: Combatant): boolean => someone.role === 'monster'

export const takesTurns = (someone: Combatant): boolean => someone.role !== 'hireling' && !someone.noTurns

/** Whether their numbers are kept from the players. A monster that changes sides keeps its secrets. */
export const isVeiled = (someone: Combatant): boolean => isMonster(someone) || someone.side === 'foes'

/** As `isVeiled`, but a character who is charmed onto the foes' side has nothing to keep from the players. */
export const keepsSecrets = (someone: Combatant): boolean => isMonster(someone) || ownSideOf(someone) === 'foes'

/** The side that they are on when no charm has them. */
export const ownSideOf = ({ conditions, side }: Combatant): Side =>
  conditions.find(({ from }) => from)?.from?.side ?? side
