export const MANEUVERS = ['maim', 'kill'] as const
export type Maneuver = (typeof MANEUVERS)[number]

export type Gate = 'yes' | 'if Staggered' | 'if Maimed' | 'if Staggered or Maimed' | 'never'

export interface Hurt {
  staggered: boolean
  maimed: boolean
}

export function isOpen(gate: Gate, { staggered, maimed }: Hurt): boolean {
  switch (gate) {
    case 'yes':
      return true
    case 'if Staggered':
      return staggered
    case 'if Maimed':
      return maimed
    case 'if Staggered or Maimed':
      return staggered || maimed
    case 'never':
      return false
  }
}

/** Bands run from the mightiest foe down; each starts at a difference in HD. */
export const bandAt = <Band extends { from: number }>(bands: readonly [Band, ...Band[]], difference: number): Band =>
  bands.find((band) => difference >= band.from) ?? bands[0]
