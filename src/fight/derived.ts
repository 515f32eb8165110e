import type { Combatant, Status } from './combatant'

// FROZEN. Every rule that replay works out, rather than reads from an event, is here and is part of the format.
// Changing any of it would rewrite old fights. A new derivation goes under a setting that the log records.

type PartOfBody = NonNullable<Combatant['parts']>[number]
type Item = NonNullable<Combatant['weapon']>

export const isWhole = (part: PartOfBody): boolean =>
  !part.destroyed && (part.maxHp === undefined || (part.damage ?? 0) < part.maxHp)

/** Undefined when nobody has told Sunder, or the player keeps them. */
export const hpOf = ({ maxHp, ownHp, damage }: Combatant): number | undefined =>
  maxHp === undefined || ownHp ? undefined : Math.max(0, maxHp - damage)

/** What they are when they drop. Sunder never declares a member of the party dead. */
export const fallenStatus = (someone: Combatant): Status => (someone.role === 'monster' ? 'dead' : 'down')

export function hasLostVitals({ parts = [] }: Combatant): boolean {
  const vitals = parts.filter(({ vital }) => vital)
  return vitals.length > 0 && !vitals.some(isWhole)
}

/** One who has vital parts lives by them, and anyone else by their hit points. */
export function statusOf(someone: Combatant): Status {
  const spent = someone.parts?.some(({ vital }) => vital) ? hasLostVitals(someone) : hpOf(someone) === 0
  return spent && someone.status !== 'dead' ? fallenStatus(someone) : someone.status
}

export function isBloodied(someone: Combatant): boolean {
  const hp = hpOf(someone)
  return (someone.role === 'monster' || someone.side === 'foes') && hp !== undefined && hp * 2 <= (someone.maxHp ?? 0)
}

/** Adds damage, or healing when negative, within the hit points they have. */
export function hurt(someone: Combatant, amount: number): void {
  const most = someone.ownHp ? Infinity : (someone.maxHp ?? Infinity)
  someone.damage = Math.max(0, Math.min(most, someone.damage + amount))
}

/** Damage also spoils a casting. */
export function wound(someone: Combatant, amount: number): void {
  hurt(someone, amount)
  if (someone.casting && amount > 0) someone.casting = 'struck'
}

/** Rest also gets up anyone who was down or incapacitated. */
export function rested(someone: Combatant, amount: number): void {
  hurt(someone, -amount)
  if (someone.status === 'down' || someone.status === 'incapacitated') someone.status = 'up'
}

/** What a failed quality check leaves of an item, from the state that it was in. */
export const wornDown = ({ state }: Item): Item['state'] => (state === 'sound' ? 'damaged' : 'broken')

/** Initiative scores: a DEX test puts a character on one side of the monsters or the other. */
export const DEX_SCORES = { before: 2, monsters: 1, after: 0 } as const

/** What armour took off a blow whose event does not say. */
export const UNRECORDED_ARMOUR = { none: 0, gambeson: 1, maille: 2, plate: 3 } as const

/** The thresholds under full hit points, for a price whose event does not list them. */
export const unrecordedThresholds = (maxHp: number): number[] =>
  [...new Set([maxHp, Math.floor(maxHp / 2), Math.floor(maxHp / 4), 0])].slice(1)
