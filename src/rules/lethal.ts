import { bandAt, type Hurt, isOpen, type Maneuver } from './gates'
import { type HitDice, isUnderOneDie, wholeHd } from './hit-dice'
import type { Settings } from './settings'

export const BANDS = [
  { code: 'muchHigher', name: 'Much higher', from: 6, needs: 6, maim: 'if Staggered', kill: 'never' },
  { code: 'higher', name: 'Higher', from: 2, needs: 5, maim: 'if Staggered', kill: 'if Maimed' },
  { code: 'equal', name: 'Equal', from: -1, needs: 4, maim: 'yes', kill: 'if Staggered' },
  { code: 'lower', name: 'Lower', from: -Infinity, needs: 3, maim: 'yes', kill: 'yes' },
] as const
export type Band = (typeof BANDS)[number]

const HALF_HD_NEEDS = 2
export const POOR_AC = 12
export const HEAVY_AC = 18
export const THRESHOLDS_PAID: Record<Maneuver, number> = { maim: 1, kill: 2 }

export const bandOf = (level: number, foe: HitDice): Band => bandAt<Band>(BANDS, wholeHd(foe) - level)

/** Here a Maimed foe also counts as Staggered. */
export const mayTry = (kind: Maneuver, band: Band, { staggered, maimed }: Hurt): boolean =>
  isOpen(band[kind], { staggered: staggered || maimed, maimed })

interface ManeuverTarget extends Hurt {
  hd: HitDice
  ac?: number
  vulnerable?: boolean
  resistant?: boolean
}

export type Modifier = 'staggered' | 'maimed' | 'vulnerable' | 'poorArmour' | 'resistant' | 'heavyArmour'

interface Need {
  /** The lowest face that succeeds. */
  face: number
  base: { code: Band['code'] | 'halfHd'; needs: number }
  modifiers: { code: Modifier; amount: number }[]
}

export function needOf(level: number, foe: ManeuverTarget, halfHdFoe: Settings['halfHdFoe']): Need {
  const band = bandOf(level, foe.hd)
  const halfLevel = band.code === 'lower' && wholeHd(foe.hd) <= Math.ceil(level / 2)
  const base: Need['base'] =
    isUnderOneDie(foe.hd) || (halfHdFoe === 'half level' && halfLevel)
      ? { code: 'halfHd', needs: HALF_HD_NEEDS }
      : { code: band.code, needs: band.needs }
  const modifiers: Need['modifiers'] = []
  if (foe.staggered || foe.maimed) modifiers.push({ code: foe.maimed ? 'maimed' : 'staggered', amount: 1 })
  if (foe.vulnerable || (foe.ac !== undefined && foe.ac <= POOR_AC))
    modifiers.push({ code: foe.vulnerable ? 'vulnerable' : 'poorArmour', amount: 1 })
  if (foe.resistant || (foe.ac !== undefined && foe.ac >= HEAVY_AC))
    modifiers.push({ code: foe.resistant ? 'resistant' : 'heavyArmour', amount: -1 })
  const face = modifiers.reduce((needs, { amount }) => needs - amount, base.needs)
  // A 6 always succeeds and a 1 always fails.
  return { face: Math.min(6, Math.max(2, face)), base, modifiers }
}

export const dieChance = (need: number): number => (7 - need) / 6

/** The chances of two successes, one and none. */
export function maneuverOdds(need: number): { clean: number; costly: number; failed: number } {
  const die = dieChance(need)
  return { clean: die ** 2, costly: 2 * die * (1 - die), failed: (1 - die) ** 2 }
}

/** Full, half, a quarter and 0: rounded down, equal ones merged. */
export const thresholdsOf = (maxHp: number): number[] => [
  ...new Set([maxHp, Math.floor(maxHp / 2), Math.floor(maxHp / 4), 0]),
]

export function hpAfterPaying(hp: number, maxHp: number, thresholdsOwed: number): number {
  if (thresholdsOwed === 0) return hp
  return thresholdsOf(maxHp).filter((threshold) => threshold < hp)[thresholdsOwed - 1] ?? 0
}
