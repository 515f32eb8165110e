import { type Accessor, For, type JSX, untrack } from 'solid-js'
import { areSame, createSteady } from '../kit/steady'

/** Like `For`, but by id, so that a blow to one of twenty redraws one. */
export function ById<Item extends { id: string }>(props: {
  each: readonly Item[]
  children(item: Accessor<Item>): JSX.Element
}): JSX.Element {
  const byId = createSteady(
    () => new Map(props.each.map((item) => [item.id, item])),
    () => false,
  )
  const ids = createSteady(() => [...byId().keys()], areSame)
  return (
    <For each={ids()}>
      {(id) => {
        const first = untrack(byId).get(id)
        // After an undo or a jump everyone is a new object, and most have not changed.
        return first && props.children(createSteady((last = first) => byId().get(id) ?? last))
      }}
    </For>
  )
}
