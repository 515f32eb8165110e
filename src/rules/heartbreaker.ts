import { sumOf } from './dice'
import { bandAt, type Gate, type Maneuver } from './gates'
import type { Settings } from './settings'
import { ARMOURS, type Armour, type Gear, type Hireling, type StatBlock } from './stat-block'

export const ARMOUR: Record<Armour, { takesOff: number; addsHd: number; fromAc: number }> = {
  none: { takesOff: 0, addsHd: 0, fromAc: -Infinity },
  gambeson: { takesOff: 1, addsHd: 1, fromAc: 12 },
  maille: { takesOff: 2, addsHd: 2, fromAc: 14 },
  plate: { takesOff: 3, addsHd: 4, fromAc: 16 },
}

/** What a monster from a d20 book wears here. */
export const armourForAc = (ac: number): Armour => ARMOURS.findLast((each) => ac >= ARMOUR[each].fromAc) ?? 'none'

/** Broken armour gives nothing. */
export const armourWorn = ({ armour = 'none', harness }: StatBlock): Armour =>
  harness?.state === 'broken' ? 'none' : armour

export function armourHd(block: StatBlock): number {
  const armour = armourWorn(block)
  return armour === 'plate' && !block.trained ? 0 : ARMOUR[armour].addsHd
}

/** By the face of the Hit Locator, from 1. */
export const LOCATIONS = ['right leg', 'left leg', 'torso', 'right arm', 'left arm', 'head'] as const
export const HEAD = 6
export const locationAt = (face: number): string => LOCATIONS[face - 1] ?? 'torso'

/** Whether a crit calls for one more die. */
export const critGoesOn = (locator: number, critRolls: readonly number[]): boolean =>
  critRolls.length === 0 || (locator === HEAD && critRolls.at(-1) === 6)

/** Armour comes off the total once, and never leaves less than 1. */
export const damageThrough = (armour: Armour, kept: number, critRolls: readonly number[] = []): number =>
  Math.max(1, kept + sumOf(critRolls) - ARMOUR[armour].takesOff)

export const provokesCounter = (damage: number): boolean => damage === 1

export const SIZES = [
  { code: 'muchGreater', name: 'Much greater', from: 6, maim: 'if Staggered', kill: 'never' },
  { code: 'greater', name: 'Greater', from: 2, maim: 'if Staggered', kill: 'if Maimed' },
  { code: 'even', name: 'Even', from: -1, maim: 'yes', kill: 'if Maimed' },
  { code: 'lesser', name: 'Lesser', from: -2, maim: 'yes', kill: 'if Staggered or Maimed' },
  { code: 'muchLess', name: 'Much less', from: -Infinity, maim: 'yes', kill: 'yes' },
] as const satisfies ({ code: string; name: string; from: number } & Record<Maneuver, Gate>)[]
export type Size = (typeof SIZES)[number]

/** Both hit dice are whole, with armour's added. */
export const sizeOf = (attackerHd: number, foeHd: number): Size => bandAt<Size>(SIZES, foeHd - attackerHd)

export const WOUND_RISKED = { maim: 'grievous', kill: 'mortal' } as const

export const sixesIn = (faces: readonly number[]): number => faces.filter((face) => face === 6).length

/** The chance of any 6 in a pool. It is also that of any Locator showing one limb. */
export const poolChance = (dice: number): number => 1 - (5 / 6) ** dice

export function calledShotOdds(
  dice: number,
  { calledShots, secondTestAlways }: Pick<Settings, 'calledShots' | 'secondTestAlways'>,
): { works: number; wounded: number } {
  const works = poolChance(dice)
  const oneSix = (dice / 6) * (5 / 6) ** (dice - 1)
  if (calledShots === 'one pool') return { works, wounded: oneSix + (secondTestAlways ? 1 - works : 0) }
  return { works, wounded: (secondTestAlways ? 1 : works) * (1 - works) }
}

const USUAL_QUALITY = 6
export const freshGear = (name: string, quality = USUAL_QUALITY): Gear => ({ name, quality, nicks: 0, state: 'sound' })

export const repaired = ({ name, quality }: Gear): Gear => freshGear(name, quality)

/** Gear fails on a roll under its nicks. */
export const holdsOn = ({ nicks }: Gear, face: number): boolean => face >= nicks

export const failChance = ({ nicks, quality }: Gear): number => Math.min(1, Math.max(0, nicks - 1) / quality)

export const USUAL_MORALE_DICE = 2

export const STATIONS: Record<Hireling, { goesAsFarAs: string; fights: boolean }> = {
  mercenary: { goesAsFarAs: 'the line of battle', fights: true },
  levy: { goesAsFarAs: 'the second rank', fights: true },
  bearer: { goesAsFarAs: 'never Near, except to throw a shield or spear, or keep the light', fights: false },
}
