import { freeze, produce } from 'immer'
import * as v from 'valibot'
import type { Typed } from './by-type'
import { type Address, Entry, FORMAT_VERSION, type Stamps } from './entry'
import { fold } from './fold'
import { type History, historyAfter, historyOf, isRevision, type LogEntry, type Revision } from './history'
import type { Model } from './model'
import type { PhaseChange } from './phase'
import { asStored, entrySchemaOf, eventAsStored } from './readable'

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

/** With the history from `before` the newest entry, a long fight need not be gone over again. */
const historyIn = <State, Event extends Typed>(
  model: Model<State, Event>,
  entries: readonly LogEntry<Event>[],
  before?: History<Event>,
): History<Event> =>
  model.historyOf?.(entries) ?? (before && historyAfter(before, entries)) ?? historyOf(entries, model.outlasts)

export function journalOf<State, Event extends Typed>(
  model: Model<State, Event>,
  address: Address,
  entries: readonly LogEntry<Event>[],
  history = historyIn(model, entries),
): Journal<State, Event> {
  return { model, address, entries, history, state: freeze(fold(model, history.effective), true) }
}

/** Reading stops at the first entry that cannot be trusted. */
export function openJournal<State, Event extends Typed>(
  model: Model<State, Event>,
  address: Address,
  stored: readonly unknown[],
): Journal<State, Event> {
  const readable = entrySchemaOf(model)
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

interface Place {
  /** The open action that this entry goes on with. */
  action?: string
  finishes?: boolean
  settles?: string
  chosen?: readonly string[]
  phase?: PhaseChange
}

/** The lowest version that can read all of these, so that an older release reads as much as it can. */
function versionOf<State, Event extends Typed>(
  { versionOf }: Model<State, Event>,
  events: readonly (Event | Revision<Event>)[],
): number {
  const facts = events.flatMap((event) => {
    if (!isRevision(event)) return [event]
    return event.type === 'ActionCorrected' ? event.replacement : []
  })
  return facts.reduce((version, event) => Math.max(version, versionOf?.(event) ?? 1), 1)
}

/** The one place where an entry is made. It throws a `Refusal` for one that could not be read back. */
function withEntry<State, Event extends Typed>(
  { model, address, entries }: Journal<State, Event>,
  events: (Event | Revision<Event>)[],
  stamps: Stamps,
  { action, finishes = true, settles, chosen = [], phase }: Place = {},
): LogEntry<Event>[] {
  const id = stamps.newId()
  const envelope = { ...address, seq: entries.length, id, time: stamps.now(), version: versionOf(model, events) }
  const place = { action: action ?? id, finishes, settles, chosen: chosen.length > 0 ? [...chosen] : undefined }
  return [...entries, asStored(entrySchemaOf(model), { ...envelope, ...place, phase, events })]
}

/** Appends events whose effect on the state has already been worked out. */
export function appendApplied<State, Event extends Typed>(
  journal: Journal<State, Event>,
  applied: { events: Event[]; state: State } & Place,
  stamps: Stamps,
): Journal<State, Event> {
  const entries = withEntry(journal, applied.events, stamps, applied)
  return { ...journal, entries, history: historyIn(journal.model, entries, journal.history), state: applied.state }
}

/** The state after these events, sharing with the old one all that they leave alone. */
export function stateAfter<State, Event extends Typed>(
  model: Model<State, Event>,
  state: State,
  events: Event[],
): State {
  const stored = events.map((event) => eventAsStored(model, event))
  return produce(state, (draft: State) => void model.play(draft, { events: stored }))
}

/** Appends events as one whole action. */
export const append = <State, Event extends Typed>(
  journal: Journal<State, Event>,
  events: Event[],
  stamps: Stamps,
): Journal<State, Event> =>
  appendApplied(journal, { events, state: stateAfter(journal.model, journal.state, events) }, stamps)

export function revise<State, Event extends Typed>(
  journal: Journal<State, Event>,
  events: [Revision<Event>, ...Event[]],
  stamps: Stamps,
  place?: Place,
): Journal<State, Event> {
  const entries = withEntry(journal, events, stamps, place)
  return journalOf(journal.model, journal.address, entries, historyIn(journal.model, entries, journal.history))
}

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
