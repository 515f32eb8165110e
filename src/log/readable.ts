import * as v from 'valibot'
import type { Typed } from './by-type'
import { Entry, event, FORMAT_VERSION, plain } from './entry'
import type { LogEntry, Revision } from './history'
import type { Model } from './model'
import { byEventType } from './model'
import { PhaseChange } from './phase'
import { refuse } from './refusal'

// What a log may hold. Reading and writing check against the same schemas, so whatever is written can be read.

export const byItsType = <Event>(
  schemaOf: (type: string) => v.GenericSchema<unknown, Event> | undefined,
): v.GenericSchema<unknown, Event> => v.lazy((input) => schemaOf(Object(input).type) ?? v.never())

export function entrySchemaOf<State, Event extends Typed>(
  model: Model<State, Event>,
): v.GenericSchema<unknown, LogEntry<Event>> {
  const revisionOf = byEventType<Revision<Event>>([
    event('ActionUndone', { action: v.string() }),
    event('ActionRedone', { action: v.string() }),
    event('ActionCorrected', { action: v.string(), replacement: v.array(byItsType(model.schemaOf)) }),
  ])
  return v.object({
    ...Entry.entries,
    version: v.pipe(v.number(), v.minValue(1), v.maxValue(FORMAT_VERSION)),
    phase: v.optional(model.phaseSchema ?? PhaseChange),
    events: v.array(byItsType<Event | Revision<Event>>((type) => model.schemaOf(type) ?? revisionOf(type))),
  })
}

/** The value exactly as it would be read back, from the disk or from a backup. One that could not be is refused. */
export function asStored<Value>(schema: v.GenericSchema<unknown, Value>, value: Value): Value {
  const read = v.safeParse(schema, plain(value), { abortEarly: true })
  if (read.success) return read.output
  return refuse(`Nothing was recorded: the ${v.getDotPath(read.issues[0]) ?? 'event'} could not have been read back.`)
}

export const eventAsStored = <State, Event extends Typed>(model: Model<State, Event>, event: Event): Event =>
  asStored(byItsType(model.schemaOf), event)
