import { dequal } from 'dequal/lite'

// An edit says what something `was` and what it is `now`. Another device may have changed it meanwhile, to `current`.
// These are part of the format: replay runs them.

/** The lists whose items stand alone. Attacks do not: "2 bites" in place of "bite" is no second attack. */
const ITEM_BY_ITEM = ['injuries', 'conditions', 'abilities', 'used', 'spares', 'thresholds', 'foes']

export const goesItemByItem = (field: string): boolean => ITEM_BY_ITEM.includes(field)

/** A list by what tells its items apart, if anything does. An absent list is an empty one. */
function itemsIn(list: unknown): Map<unknown, unknown> | undefined {
  if (list === undefined) return new Map()
  if (!Array.isArray(list)) return undefined
  const items = new Map(list.map((item) => [item.id ?? item.name, item]))
  return items.size === list.length && !items.has(undefined) ? items : undefined
}

/**
 * The edit of a field, made to what is there: item by item, or else as a whole. A changed item that has been removed
 * meanwhile stays removed, unless the edit `revives` it.
 */
export function rebased<Value>(field: string, was: Value, now: Value, current: Value, { revives = false } = {}): Value {
  if (dequal(was, now)) return current
  if (dequal(was, current) || !goesItemByItem(field)) return now
  const [before, after, present] = [was, now, current].map(itemsIn)
  if (!before || !after || !present) return now
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const staysRemoved = before.has(key) && !present.has(key) && !revives
    if (!after.has(key)) present.delete(key)
    else if (!staysRemoved && !dequal(before.get(key), after.get(key))) present.set(key, after.get(key))
  }
  return [...present.values()] as Value
}

/** The same for a record, field by field. */
export function rebasedFields<Fields extends object>(was: Partial<Fields>, now: Fields, current: Fields): Fields {
  const keys = Object.keys({ ...current, ...was, ...now }) as (keyof Fields & string)[]
  const fields = keys.map((key) => [key, rebased<unknown>(key, was[key], now[key], current[key])])
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
}
