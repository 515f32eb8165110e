/** An armour class as printed. A `lone` one is a number that could run either way. */
export interface PrintedAc {
  ascending?: number
  descending?: number
  lone?: number
}

/** No descending AC is worse than this. */
const WORST_DESCENDING = 10

const BEST_ASCENDING = 40

export function readAc(value: string): PrintedAc {
  const [, one, sign, two] =
    /^[^\d-]{0,12}?(-? ?\d{1,2})(?!\d|\.\d*[1-9])(?: ?([[(/]) ?(?:aac )?(-?\d{1,2})(?![\dd]))?/i.exec(value) ?? []
  if (one === undefined || Number(one) > BEST_ASCENDING) return {}
  const [first, second] = [Number(one.replace(' ', '')), Number(two)]
  // In round brackets a second number is often another state, such as unarmoured. The two systems add up to 19 or 20.
  const bothSystems = sign === '[' || ([19, 20].includes(first + second) && Math.max(first, second) > WORST_DESCENDING)
  if (!bothSystems) return first > WORST_DESCENDING ? { ascending: first } : { lone: first }
  return first > WORST_DESCENDING && first > second
    ? { ascending: first, descending: second }
    : { ascending: second, descending: first }
}
