import type * as v from 'valibot'
import type { ByType, Handlers, Typed } from './by-type'
import type { Checkpoints } from './checkpoints'
import { copyOf } from './copy'
import type { EffectiveEntry, History, LogEntry } from './history'
import type { PhaseChange } from './phase'

export type EventSchema<Event> = v.GenericSchema<unknown, Event> & { entries: { type: { literal: string } } }

/** One kind of log: its events, and how they build a state. */
export interface Model<State, Event extends Typed> {
  /** Undefined for a type of event that this kind of log does not have. */
  schemaOf(type: string): v.GenericSchema<unknown, Event> | undefined
  /** For a log whose entries record a phase. */
  phaseSchema?: v.GenericSchema<unknown, PhaseChange>
  initial(): State
  /** Applies an entry in place. It cannot fail, and the state then shares nothing with the entry. */
  play(state: State, entry: Pick<EffectiveEntry<Event>, 'events' | 'phase'>): void
  /** Events that stay when the action that holds them is corrected. */
  outlasts?(event: Event): boolean
  /** The first version that can read the event, for a log with any that came after format 1. */
  versionOf?(event: Event): number
  /** For a log that several devices write. With `among`, the history of only the entries with those `seq`. */
  historyOf?(entries: readonly LogEntry<Event>[], among?: ReadonlySet<number>): History<Event>
  /** For a log long enough that a fold should not always start from its beginning. */
  checkpoints?: Checkpoints<State, Event>
}

/** Valibot's `variant` tries each option in turn, which would be most of the time it takes to open a long log. */
export function byEventType<Event>(
  schemas: readonly EventSchema<Event>[],
): (type: string) => EventSchema<Event> | undefined {
  const known = new Map(schemas.map((schema) => [schema.entries.type.literal, schema]))
  return (type) => known.get(type)
}

/** Changes the state in place, in Immer's usual way. It is given its own copy of the event, and may keep any of it. */
export type Evolvers<State, Event extends Typed> = Handlers<ByType<Event>, [State], void>

/** For an event that is part of the story and leaves the state alone. */
export const unchanged = (): void => {}

/** Runs an event's evolver on a copy of the event, so that nothing which the evolver keeps or changes is the log's. */
export function applyCopy<Events, Type extends keyof Events, State>(
  evolvers: Handlers<Events, [State], void>,
  type: Type,
  event: Events[Type],
  state: State,
): void {
  const evolver = evolvers[type]
  if (evolver !== unchanged) evolver(copyOf(event), state)
}
