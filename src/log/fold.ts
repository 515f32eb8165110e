import type * as v from 'valibot'
import type { EffectiveEntry, Typed } from './history'

/** One kind of log: its events, and how they build a state. */
export interface Model<State, Event extends Typed> {
  schema: { options: readonly EventSchema<Event>[] }
  initial(): State
  /** Changes the state in place, and cannot fail. */
  evolve(state: State, event: Event): void
  /** Events that stay when the action that holds them is corrected. */
  outlasts?(event: Event): boolean
  /** The events that came after format 1, each with the first version that can read it. */
  since?: Partial<Record<Event['type'], number>>
  /** For a log long enough that a fold should not always start from its beginning. */
  checkpoints?: Checkpoints<State, Event>
}

export type EventSchema<Event> = v.GenericSchema<unknown, Event> & { entries: { type: { literal: string } } }

const EVERY = 50

/** Remembers states along each log, so that an undo or a replay jump costs the same however long the log is. */
export class Checkpoints<State, Event> {
  /** By a log's first event: each run of beats, and the state after it. */
  private readonly kept = new WeakMap<object, { events: Event[][]; state: State }[]>()
  private readonly copy: (state: State) => State

  /** `copy` gives a state that may be changed without changing the original. */
  constructor(copy: (state: State) => State) {
    this.copy = copy
  }

  fold(
    effective: readonly EffectiveEntry<Event>[],
    initial: State,
    play: (state: State, effective: readonly EffectiveEntry<Event>[]) => State,
  ): State {
    const first = effective[0]?.events[0]
    if (!first || typeof first !== 'object') return play(initial, effective)
    const runs = this.kept.get(first) ?? []
    this.kept.set(first, runs)
    let [state, done] = [initial, 0]
    for (let run = 0; done + EVERY <= effective.length; run++, done += EVERY) {
      const known = runs[run]
      if (known?.events.every((events, place) => isSame(events, effective[done + place]?.events))) state = known.state
      else {
        const next = effective.slice(done, done + EVERY)
        state = play(this.copy(state), next)
        runs.splice(run, Infinity, { events: next.map(({ events }) => events), state })
      }
    }
    return play(this.copy(state), effective.slice(done))
  }
}

const isSame = <Event>(ours: Event[], theirs: Event[] = []): boolean =>
  ours === theirs || (ours.length === theirs.length && ours.every((event, place) => event === theirs[place]))

/** The state after these beats, as a plain value that the caller may change. */
export function fold<State, Event extends Typed>(
  model: Model<State, Event>,
  effective: readonly EffectiveEntry<Event>[],
): State {
  const play = (state: State, some: readonly EffectiveEntry<Event>[]): State => {
    for (const entry of some) for (const event of entry.events) model.evolve(state, event)
    return state
  }
  return model.checkpoints?.fold(effective, model.initial(), play) ?? play(model.initial(), effective)
}
