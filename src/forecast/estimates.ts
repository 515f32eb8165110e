import { sumOf } from '../rules/dice'

/** A figure, and how far from it the true one may be, 19 times in 20. */
export interface Estimate {
  value: number
  margin: number
}

const Z = 1.96

/** By Wilson's interval, which does not claim certainty for a thing that has never or always happened. */
export function chanceOf(times: number, of: number): Estimate {
  const value = times / of
  const centre = (times + Z ** 2 / 2) / (of + Z ** 2)
  const half = (Z * Math.sqrt(times * (1 - value) + Z ** 2 / 4)) / (of + Z ** 2)
  return { value, margin: half + Math.abs(centre - value) }
}

export function meanOf(samples: readonly number[]): Estimate {
  const value = sumOf(samples) / samples.length
  const variance = sumOf(samples.map((each) => (each - value) ** 2)) / Math.max(1, samples.length - 1)
  return { value, margin: Z * Math.sqrt(variance / samples.length) }
}

const MOST_BARS = 10

/** The share of samples in each of a few even ranges. */
export function spreadOf(samples: readonly number[]): { from: number; to: number; share: number }[] {
  const least = Math.min(...samples)
  const width = Math.ceil((Math.max(...samples) - least + 1) / MOST_BARS)
  const bars = Math.ceil((Math.max(...samples) - least + 1) / width)
  return Array.from({ length: bars }, (_, bar) => {
    const from = least + bar * width
    return {
      from,
      to: from + width - 1,
      share: samples.filter((each) => each >= from && each < from + width).length / samples.length,
    }
  })
}
