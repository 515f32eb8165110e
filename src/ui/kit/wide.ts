import { type Accessor, createSignal, onCleanup } from 'solid-js'

/** Whether there is room for two columns. */
export function isWide(): Accessor<boolean> {
  const query = matchMedia('(min-width: 56rem) and (min-height: 30rem)')
  const [wide, setWide] = createSignal(query.matches)
  const update = (): void => void setWide(query.matches)
  query.addEventListener('change', update)
  onCleanup(() => query.removeEventListener('change', update))
  return wide
}
