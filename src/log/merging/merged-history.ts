import type { Typed } from '../by-type'
import { type EffectiveEntry, type History, historyOf, type LogEntry } from '../history'
import { inAgreedOrder, lineageOf, pastOf } from './lineage'

/** Whether the writer of one entry knew of another. */
export type HasSeen = (entry: { seq: number }, other: { seq: number }) => boolean

interface Reading<Event> {
  /** The events that an entry is to be read as. */
  eventsOf(entry: EffectiveEntry<Event>): Event[]
  /** The `seq` of entries whose like another device made too, and which are therefore no difference between them. */
  madeOnBoth?: number[]
}

/** What a kind of log makes of entries that knew nothing of each other. */
export interface MergeRules<Event> {
  /** Looks over the whole history. */
  reading(effective: readonly EffectiveEntry<Event>[], hasSeen: HasSeen, wasMerged: boolean): Reading<Event>
  /** The ids of what an event deletes. */
  deletes(event: Event): readonly string[]
  /** The event, less whatever of those things it would save. */
  without(event: Event, isDeleted: (id: string) => boolean): Event[]
}

/** An edit made without knowing of a deletion does not bring the thing back, whichever came later. */
function withDeletionsKept<Event>(
  effective: readonly EffectiveEntry<Event>[],
  rules: MergeRules<Event>,
  hasSeen: HasSeen,
): EffectiveEntry<Event>[] {
  const deletions = new Map<string, EffectiveEntry<Event>>()
  return effective.map((entry) => {
    const isDeleted = (id: string): boolean => !hasSeen(entry, deletions.get(id) ?? entry)
    const events = entry.events.flatMap((event) => rules.without(event, isDeleted))
    for (const id of events.flatMap(rules.deletes)) deletions.set(id, entry)
    return { ...entry, events }
  })
}

/**
 * As `historyOf`, for a log that several devices write. Undo and Redo offer only what was done on this one.
 * With `among`, it is the history that a device with only those entries had.
 */
export function mergedHistory<Event extends Typed>(
  rules: MergeRules<Event>,
  entries: readonly LogEntry<Event>[],
  among?: ReadonlySet<number>,
): History<Event> {
  const lineage = lineageOf(entries)
  const pasts = new Map<number, Set<number>>()
  const hasSeen: HasSeen = ({ seq }, other) => {
    if (other.seq >= seq) return other.seq === seq
    const past = pasts.get(seq) ?? pastOf(lineage, [seq])
    pasts.set(seq, past)
    return past.has(other.seq)
  }
  const wasMerged = entries.some(({ follows }) => follows)
  const ordered = wasMerged ? inAgreedOrder(entries, lineage) : entries
  const whole = historyOf(ordered)
  const { eventsOf, madeOnBoth } = rules.reading(whole.effective, hasSeen, wasMerged)
  const known = among && new Set([...among, ...(madeOnBoth ?? [])])
  const { effective, undone } = known ? historyOf(ordered.filter(({ seq }) => known.has(seq))) : whole
  const read = effective.map((entry) => ({ ...entry, events: eventsOf(entry) }))
  // The log's opening is nobody's to undo, and `historyOf` takes the first entry that it is given for that.
  const { undoable, redoable } = historyOf(
    entries.filter(({ seq, importedAt }) => seq === 0 || importedAt === undefined),
  )
  return { effective: wasMerged ? withDeletionsKept(read, rules, hasSeen) : read, undone, undoable, redoable }
}
