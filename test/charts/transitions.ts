const listOf = (value) => [value ?? []].flat()

/** "noQuestion and stepIsOver", "lands maim". A guard that is written inline has no name, and cannot be drawn. */
export function nameOf(guard) {
  if (guard?.guards) return guard.guards.map(nameOf).join(' and ')
  if (typeof guard === 'function') throw new Error('Name every guard and action in `setup`.')
  return guard?.type ? `${guard.type} ${guard.params}` : guard
}

/** Every transition in a chart's config, with the path of the state that it leaves. */
export function transitionsIn(state, path = []) {
  const lists = [...Object.entries(state.on ?? {}), ['always', state.always]]
  const own = lists.flatMap(([event, list]) =>
    listOf(list).map((transition, place) => {
      const { target, guard, actions } = typeof transition === 'string' ? { target: transition } : transition
      return { path, event, place, target, guard: nameOf(guard), actions: listOf(actions).map(nameOf) }
    }),
  )
  return [
    ...own,
    ...Object.entries(state.states ?? {}).flatMap(([name, child]) => transitionsIn(child, [...path, name])),
  ]
}

/** A copy of a chart's config that lacks one transition. */
export function without(state, { path: [name, ...rest], event, place }) {
  if (name)
    return { ...state, states: { ...state.states, [name]: without(state.states[name], { path: rest, event, place }) } }
  if (event === 'always') return { ...state, always: listOf(state.always).toSpliced(place, 1) }
  return { ...state, on: { ...state.on, [event]: listOf(state.on[event]).toSpliced(place, 1) } }
}

export const describeTransition = ({ path, target, guard }) =>
  `${path.at(-1) ?? 'any'} → ${target?.split('.').at(-1) ?? guard}`
