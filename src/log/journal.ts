import { freeze, produce } from 'immer'
import * as v from 'valibot'
import { type Address, Entry, event, FORMAT_VERSION, plain, type Stamps } from './entry'
import { type EventSchema, fold, type Model } from './fold'
import { type History, historyOf, type LogEntry, type Revision, type Typed } from './history'

export interface Unreadable {
  seq: number
  cause: 'damaged' | 'newer'
  /** The id of the record there, and when it was written, if it says. */
  id?: string
  time?: number
}

/** A log and the state it builds, as one immutable value. */
export interface Journal<State, Event extends Typed> {
  model: Model<State, Event>
  address: Address
  entries: readonly LogEntry<Event>[]
  history: History<Event>
  state: State
  /** Where reading stopped. Nothing may be appended to such a log. */
  unreadable?: Unreadable
}

export function journalOf<State, Event extends Typed>(
  model: Model<State, Event>,
  address: Address,
  entries: readonly LogEntry<Event>[],
): Journal<State, Event> {
  const history = historyOf(entries, model.outlasts)
  return { model, address, entries, history, state: freeze(fold(model, history.effective), true) }
}

/** Valibot's `variant` tries each option in turn, which is most of the time it takes to open a long fight. */
function byItsType<Event>(options: readonly EventSchema<Event>[]): v.GenericSchema<unknown, Event> {
  const schemas = new Map<unknown, v.GenericSchema<unknown, Event>>(
    options.map((schema) => [schema.entries.type.literal, schema]),
  )
  return v.lazy((input) => schemas.get(Object(input).type) ?? v.never())
}

/** The one place where stored events are checked. Reading stops at the first entry that cannot be trusted. */
export function openJournal<State, Event extends Typed>(
  model: Model<State, Event>,
  address: Address,
  stored: readonly unknown[],
): Journal<State, Event> {
  const fact = byItsType(model.schema.options)
  const revisions = [
    event('ActionUndone', { action: v.string() }),
    event('ActionRedone', { action: v.string() }),
    event('ActionCorrected', { action: v.string(), replacement: v.array(fact) }),
  ]
  const readable = v.object({
    ...Entry.entries,
    version: v.pipe(v.number(), v.minValue(1), v.maxValue(FORMAT_VERSION)),
    events: v.array(byItsType<Event | Revision<Event>>([...model.schema.options, ...revisions])),
  })
  const newer = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) })
  const entries: LogEntry<Event>[] = []
  for (const record of stored) {
    const read = v.safeParse(readable, record, { abortEarly: true })
    if (!read.success || read.output.seq !== entries.length) {
      const cause = v.is(newer, record) ? 'newer' : 'damaged'
      const dated = v.is(v.pick(Entry, ['id', 'time']), record) && { id: record.id, time: record.time }
      return { ...journalOf(model, address, entries), unreadable: { seq: entries.length, cause, ...dated } }
    }
    entries.push(read.output)
  }
  return journalOf(model, address, entries)
}

/** Applies one live event, sharing with the old state all that it leaves alone. */
export const withEvent = <State, Event extends Typed>(model: Model<State, Event>, state: State, event: Event): State =>
  produce(state, (draft: State) => void model.evolve(draft, event))

interface Place {
  /** The open action that this entry goes on with. */
  action?: string
  finishes?: boolean
  settles?: string
  chosen?: readonly string[]
}

/** The lowest version that can read all of these, so that an older release reads as much as it can. */
function versionOf<State, Event extends Typed>(
  model: Model<State, Event>,
  events: readonly (Event | Revision<Event>)[],
): number {
  const since: Partial<Record<string, number>> = model.since ?? {}
  const all = events.flatMap((event): Typed[] => ('replacement' in event ? event.replacement : [event]))
  return all.reduce((version, { type }) => Math.max(version, since[type] ?? 1), 1)
}

function withEntry<State, Event extends Typed>(
  { model, address, entries }: Journal<State, Event>,
  events: (Event | Revision<Event>)[],
  stamps: Stamps,
  { action, finishes = true, settles, chosen = [] }: Place = {},
): LogEntry<Event>[] {
  const id = stamps.newId()
  const envelope = { ...address, seq: entries.length, id, time: stamps.now(), version: versionOf(model, events) }
  const extras = { ...(settles && { settles }), ...(chosen.length > 0 && { chosen: [...chosen] }) }
  return [...entries, { ...envelope, action: action ?? id, finishes, ...extras, events: plain(events) }]
}

/** Appends events whose effect on the state has already been worked out. */
export function appendApplied<State, Event extends Typed>(
  journal: Journal<State, Event>,
  applied: { events: Event[]; state: State } & Place,
  stamps: Stamps,
): Journal<State, Event> {
  const entries = withEntry(journal, applied.events, stamps, applied)
  return { ...journal, entries, history: historyOf(entries, journal.model.outlasts), state: applied.state }
}

/** Appends events as one whole action. */
export function append<State, Event extends Typed>(
  journal: Journal<State, Event>,
  events: Event[],
  stamps: Stamps,
): Journal<State, Event> {
  const state = produce(journal.state, (draft: State) => {
    for (const event of plain(events)) journal.model.evolve(draft, event)
  })
  return appendApplied(journal, { events, state }, stamps)
}

export const revise = <State, Event extends Typed>(
  journal: Journal<State, Event>,
  events: [Revision<Event>, ...Event[]],
  stamps: Stamps,
  place?: Place,
): Journal<State, Event> => journalOf(journal.model, journal.address, withEntry(journal, events, stamps, place))

export function undo<State, Event extends Typed>(
  journal: Journal<State, Event>,
  stamps: Stamps,
  action = journal.history.undoable,
): Journal<State, Event> {
  return action ? revise(journal, [{ type: 'ActionUndone', action }], stamps) : journal
}

export function redo<State, Event extends Typed>(
  journal: Journal<State, Event>,
  stamps: Stamps,
): Journal<State, Event> {
  const action = journal.history.redoable
  return action ? revise(journal, [{ type: 'ActionRedone', action }], stamps) : journal
}
