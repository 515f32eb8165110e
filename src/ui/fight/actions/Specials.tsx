import { createMemo, Index, type JSX } from 'solid-js'
import { findAll } from '../../../fight/state'
import { useFight } from '../context/controls'

/** The Special text of those on either end of an action, once for any who share it. */
export function Specials(props: { of: readonly string[] }): JSX.Element {
  const { fight } = useFight()
  const owners = createMemo(() => {
    const some = findAll(fight(), props.of).filter(({ special }) => special)
    return [...new Map(some.map((someone) => [someone.special, someone])).values()]
  })
  return (
    <Index each={owners()}>
      {(owner) => (
        <p class={`special-text ${owner().side}`} tabindex="0">
          <b>{owner().name}:</b> {owner().special}
        </p>
      )}
    </Index>
  )
}
