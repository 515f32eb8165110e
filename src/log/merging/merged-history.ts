import type { Typed } from '../by-type'
import { asEffective, type EffectiveEntry, type History, historyOf, type LogEntry } from '../history'
import { inAgreedOrder, lineageOf, pastOf } from './lineage'

/** Whether the writer of one entry knew of another. */
export type HasSeen = (entry: { seq: number }, other: { seq: number }) => boolean

/** What is known of a whole log. */
interface Overview<Event> {
  /** Its entries that are not undone, in the agreed order. */
  effective: readonly EffectiveEntry<Event>[]
  /** The same, with those that are. */
  all: readonly EffectiveEntry<Event>[]
  /** False while every entry has seen all those before it. */
  wasMerged: boolean
  hasSeen: HasSeen
}

/** What a kind of log makes of entries that knew nothing of each other. */
export interface MergeRules<Event> {
  /** Some or all of a log's entries, with the events that each is to be read as. */
  read(entries: readonly EffectiveEntry<Event>[], log: Overview<Event>): readonly EffectiveEntry<Event>[]
  /**
   * The `seq` of entries that only record what both devices knew. If the laptop alone has noted that a paused fight left
   * Brand at 28, and the phone played it on to 19, they have not both changed his hit points.
   */
  knownToBoth?(log: Overview<Event>): number[]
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
 * With `among`, it is the history of only those entries, to compare what two devices did.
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
  const log = { effective: whole.effective, all: ordered.map(asEffective), wasMerged, hasSeen }
  const known = among && new Set([...among, ...(rules.knownToBoth?.(log) ?? [])])
  const { effective, undone } = known ? historyOf(ordered.filter(({ seq }) => known.has(seq))) : whole
  const read = rules.read(effective, log)
  // The log's opening is nobody's to undo, and `historyOf` takes the first entry that it is given for that.
  const { undoable, redoable } = historyOf(
    entries.filter(({ seq, importedAt }) => seq === 0 || importedAt === undefined),
  )
  return { effective: wasMerged ? withDeletionsKept(read, rules, hasSeen) : [...read], undone, undoable, redoable }
}
