import { type Accessor, createSignal, onCleanup } from 'solid-js'

function follow(media: string): Accessor<boolean> {
  const query = matchMedia(media)
  const [matches, setMatches] = createSignal(query.matches)
  const update = (): void => void setMatches(query.matches)
  query.addEventListener('change', update)
  onCleanup(() => query.removeEventListener('change', update))
  return matches
}

/** Whether there is room for two columns: a tablet held upright, or anything larger. */
export const isTablet = (): Accessor<boolean> => follow('(min-width: 44rem) and (min-height: 30rem)')
