import { copyOf } from './copy'
import type { EffectiveEntry } from './history'

const EVERY = 50

/** Remembers states along each log, so that an undo or a replay jump costs the same however long the log is. */
export class Checkpoints<State, Event> {
  /** By a log's first event: each run of entries, and the state after it. */
  private readonly kept = new WeakMap<object, { entries: readonly EffectiveEntry<Event>[]; state: State }[]>()

  fold(
    entries: readonly EffectiveEntry<Event>[],
    initial: State,
    play: (state: State, entries: readonly EffectiveEntry<Event>[]) => State,
  ): State {
    const first = entries[0]?.events[0]
    if (!first || typeof first !== 'object') return play(initial, entries)
    const runs = this.kept.get(first) ?? []
    this.kept.set(first, runs)
    let [state, done] = [initial, 0]
    for (let run = 0; done + EVERY <= entries.length; run++, done += EVERY) {
      const known = runs[run]
      if (known?.entries.every((entry, place) => isSame(entry, entries[done + place]))) state = known.state
      else {
        const next = entries.slice(done, done + EVERY)
        state = play(copyOf(state), next)
        runs.splice(run, Infinity, { entries: next, state })
      }
    }
    return play(copyOf(state), entries.slice(done))
  }
}

function isSame<Event>(ours: EffectiveEntry<Event>, theirs: EffectiveEntry<Event> | undefined): boolean {
  if (ours === theirs) return true
  if (!theirs || ours.phase !== theirs.phase) return false
  const { events } = theirs
  return (
    ours.events === events ||
    (ours.events.length === events.length && ours.events.every((event, place) => event === events[place]))
  )
}
