import type { Typed } from './by-type'
import type { EffectiveEntry } from './history'
import type { Model } from './model'

/** The state after these entries, as a plain value that the caller may change. */
export function fold<State, Event extends Typed>(
  model: Model<State, Event>,
  entries: readonly EffectiveEntry<Event>[],
): State {
  const play = (state: State, some: readonly EffectiveEntry<Event>[]): State => {
    for (const entry of some) model.play(state, entry)
    return state
  }
  return model.checkpoints?.fold(entries, model.initial(), play) ?? play(model.initial(), entries)
}
