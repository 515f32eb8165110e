import { dequal } from 'dequal/lite'
import { type Accessor, createMemo, For, type JSX } from 'solid-js'

export const areSame = <Item,>(some: readonly Item[], others: readonly Item[]): boolean =>
  some.length === others.length && some.every((item, place) => item === others[place])

/** Like `For`, but by id, so that a blow to one of twenty redraws one. */
export function ById<Item extends { id: string }>(props: {
  each: readonly Item[]
  children(item: Accessor<Item>): JSX.Element
}): JSX.Element {
  const byId = createMemo(() => new Map(props.each.map((item) => [item.id, item])))
  const ids = createMemo(() => [...byId().keys()], [], { equals: areSame })
  return (
    <For each={ids()}>
      {(id) => {
        const first = byId().get(id)
        // After an undo or a jump everyone is a new object, and most have not changed.
        return first && props.children(createMemo((last) => byId().get(id) ?? last, first, { equals: dequal }))
      }}
    </For>
  )
}
