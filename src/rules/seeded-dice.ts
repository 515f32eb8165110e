import { fairRoller, type Roller } from './dice'

/** Dice that fall the same way for the same seed: a Weyl sequence through an integer hash. */
export function seededRoller(seed: number): Roller {
  let counter = seed | 0
  return fairRoller(() => {
    counter = (counter + 0x9e3779b9) | 0
    const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b)
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
    return (twice ^ (twice >>> 16)) >>> 0
  })
}
