/**
 * A deep copy of plain data. It is made for every event that is replayed or forecast, where `structuredClone` is too
 * slow, and so is any library that builds an object key by key: V8 then keeps a large one as a hash table.
 */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf) as Value
  const copy = { ...value }
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key])
  return copy
}
