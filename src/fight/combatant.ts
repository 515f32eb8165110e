import * as v from 'valibot'
import { StatBlock } from '../rules/stat-block'

export const SIDES = ['party', 'foes'] as const
export type Side = (typeof SIDES)[number]

export const STATUSES = ['up', 'dead', 'down', 'incapacitated', 'asleep', 'fled', 'surrendered', 'captured'] as const
export type Status = (typeof STATUSES)[number]

export const ROLES = ['character', 'retainer', 'hireling', 'monster'] as const
export type Role = (typeof ROLES)[number]

export const DISTANCES = ['Near', 'Close', 'Far', 'Distant'] as const

/** An effect ends in this round, when the turn of `on` comes. */
export const Ending = v.object({ round: v.number(), on: v.string() })
export type Ending = v.InferOutput<typeof Ending>

export const USUAL_CONDITIONS = [
  'Blessed',
  'Blind',
  'Charmed',
  'Held',
  'Hasted',
  'Slowed',
  'Invisible',
  'Poisoned',
  'Prone',
  'Afraid',
]

export const Condition = v.object({ name: v.string(), ends: v.optional(Ending) })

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
  group: v.optional(v.object({ id: v.string(), name: v.string() })),
  /** The id of the group they lead. */
  leads: v.optional(v.string()),
  employer: v.optional(v.string()),
  /** The player keeps the hit points, so only damage taken is known. */
  ownHp: flag,
  /** Hit points lost. Counting up lets a maximum be unknown, or supplied later. */
  damage: v.number(),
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
})
export type Combatant = v.InferOutput<typeof Combatant>

export const otherSide = (side: Side): Side => (side === 'party' ? 'foes' : 'party')

/** They have left the party's company, and may yet come back to it. */
export const hasLeft = ({ status }: Combatant): boolean => ['fled', 'surrendered', 'captured'].includes(status)

export const isMonster = (someone: Combatant): boolean => someone.role === 'monster'

export const takesTurns = (someone: Combatant): boolean => someone.role !== 'hireling'

/** Whether their numbers are kept from the players. A monster that changes sides keeps its secrets. */
export const isVeiled = (someone: Combatant): boolean => isMonster(someone) || someone.side === 'foes'
