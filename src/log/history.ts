import type { Typed } from './by-type'
import type { Entry } from './entry'
import type { PhaseChange } from './phase'

/** Events about other entries. Each comes first in its own, and only a correction has more after it. */
export type Revision<Event> =
  | { type: 'ActionUndone'; action: string }
  | { type: 'ActionRedone'; action: string }
  | { type: 'ActionCorrected'; action: string; replacement: Event[] }

export type LogEntry<Event> = Entry<Event | Revision<Event>>

/** An entry that has not been undone, with its events as any correction has left them. */
export interface EffectiveEntry<Event> {
  action: string
  seq: number
  time: number
  finishes: boolean
  events: Event[]
  phase?: PhaseChange
  /** Set on the first entry of a corrected action. */
  corrected?: boolean
  /** Set on a correction: the action it replaces. */
  corrects?: string
}

export interface History<Event> {
  /** The entries that count, in order. */
  effective: EffectiveEntry<Event>[]
  /** Actions that are undone, whether or not they can still be redone. */
  undone: Set<string>
  undoable?: string
  redoable?: string
}

export const isRevision = <Event extends Typed>(event: Event | Revision<Event>): event is Revision<Event> =>
  event.type === 'ActionUndone' || event.type === 'ActionRedone' || event.type === 'ActionCorrected'

export function revisionIn<Event extends Typed>({ events }: LogEntry<Event>): Revision<Event> | undefined {
  const first = events[0]
  return first && isRevision(first) ? first : undefined
}

/** Whether the newest entry is something played, rather than an undo, a redo or a correction. */
export function endsInPlay<Event extends Typed>(entries: readonly LogEntry<Event>[]): boolean {
  const last = entries.at(-1)
  return !!last && !revisionIn(last)
}

export function factsIn<Event extends Typed>({ events }: LogEntry<Event>): Event[] {
  const isFact = (event: Event | Revision<Event>): event is Event => !isRevision(event)
  return events.every(isFact) ? events : events.filter(isFact)
}

export function asEffective<Event extends Typed>(entry: LogEntry<Event>): EffectiveEntry<Event> {
  const { action, settles = action, seq, time, finishes, phase } = entry
  return { action: settles, seq, time, finishes, phase, events: factsIn(entry), corrects: revisionIn(entry)?.action }
}

/**
 * Works out which entries count. A correction's replacement takes the place of the action's first entry,
 * and the events that `outlasts` picks out stay where they were.
 */
export function historyOf<Event extends Typed>(
  entries: readonly LogEntry<Event>[],
  outlasts: (event: Event) => boolean = () => false,
  { corrections = true } = {},
): History<Event> {
  const undone = new Set<string>()
  let redoable: string[] = []
  for (const entry of entries) {
    const revision = revisionIn(entry)
    if (revision?.type === 'ActionUndone') {
      undone.add(revision.action)
      redoable.push(revision.action)
    } else if (revision?.type === 'ActionRedone') {
      undone.delete(revision.action)
      redoable.pop()
    } else if (redoable.length > 0) redoable = []
  }

  const effective: EffectiveEntry<Event>[] = []
  const replacements = new Map<string, Event[]>()
  let newest: string | undefined
  for (const entry of entries) {
    const revision = revisionIn(entry)
    if (undone.has(entry.action) || (revision && revision.type !== 'ActionCorrected')) continue
    if (revision && corrections) replacements.set(revision.action, revision.replacement)
    newest = entry.action
    effective.push(asEffective(entry))
  }

  const replaced = new Set<string>()
  for (const entry of replacements.size > 0 ? effective : []) {
    const replacement = replacements.get(entry.action)
    if (!replacement) continue
    entry.corrected = !replaced.has(entry.action)
    entry.events = [...(entry.corrected ? replacement : []), ...entry.events.filter(outlasts)]
    replaced.add(entry.action)
  }

  return { effective, undone, undoable: newest === entries[0]?.action ? undefined : newest, redoable: redoable.at(-1) }
}

/**
 * The same as `historyOf`, from the history before the newest entry and without going over a long log again. It is
 * undefined unless that entry begins a new action, or undoes the last one and no correction comes into it.
 */
export function historyAfter<Event extends Typed>(
  before: History<Event>,
  entries: readonly LogEntry<Event>[],
): History<Event> | undefined {
  const newest = entries.at(-1)
  if (!newest || entries.length === 1) return undefined
  const revision = revisionIn(newest)
  const { effective, undone } = before
  if (!revision) {
    const isNew = newest.action === newest.id && !newest.settles
    return isNew
      ? { effective: [...effective, asEffective(newest)], undone, undoable: newest.action, redoable: undefined }
      : undefined
  }
  const { action } = revision
  const last = effective.at(-1)
  const isWholeAction = !!last && entries[last.seq]?.id === action && last.action === action
  if (revision.type !== 'ActionUndone' || !isWholeAction || last.corrects) return undefined
  // The next Undo would take back whatever came before, unless that is the log's opening.
  const earlier = effective.at(-2)
  const previous = earlier && entries[earlier.seq]?.action
  return {
    effective: effective.slice(0, -1),
    undone: new Set(undone).add(action),
    undoable: previous === entries[0]?.action ? undefined : previous,
    redoable: action,
  }
}

/** The multi-entry action still waiting for an answer, if any. */
export function unfinishedIn<Event>({ effective }: History<Event>): string | undefined {
  return effective.findLast((entry) => !entry.finishes)?.action
}
