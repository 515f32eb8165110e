import { dequal } from 'dequal/lite'
import { type Accessor, createComputed, createSignal, untrack } from 'solid-js'

export const areSame = <Item>(some: readonly Item[], others: readonly Item[]): boolean =>
  some.length === others.length && some.every((item, place) => item === others[place])

/**
 * Like a memo, for a value that is worked out on every tap and seldom changes. Solid visits everything downstream of a
 * memo to learn that it is still good, and with forty cards that is most of a tap. Nothing downstream of this is visited.
 */
export function createSteady<Value>(
  compute: (last?: Value) => Value,
  equals: (was: Value, is: Value) => boolean = dequal,
): Accessor<Value> {
  let held: ReturnType<typeof createSignal<Value>> | undefined
  let runs = 0
  createComputed(() => {
    const run = ++runs
    const value = compute(held && untrack(held[0]))
    // A read can set off a change that runs this again meanwhile, and then that run has the newer value.
    if (run !== runs) return
    if (held) held[1](() => value)
    else held = createSignal(value, { equals })
  })
  return () => held?.[0]() as Value
}
