import { type Address, type Entry, keyOf } from '../log/entry'
import { addEntries, type Database, lastEntry, type Writing } from './database'

/** New entries for one log, and the id of the entry they build on. */
export interface Tail {
  address: Address
  after?: string
  entries: readonly Entry[]
}

export type SaveState = { kind: 'saved' | 'saving' } | { kind: 'failed'; cause: string }

export interface WriterListener {
  stateChanged(state: SaveState): void
  written(logs: Address[]): void
  /** Another tab got there first, and these were not written. */
  refused(tails: Tail[]): void
}

function joined(tails: readonly Tail[]): Tail[] {
  const byLog = new Map<string, Tail & { entries: Entry[] }>()
  for (const tail of tails) {
    const earlier = byLog.get(keyOf(tail.address))
    if (earlier) earlier.entries.push(...tail.entries)
    else byLog.set(keyOf(tail.address), { ...tail, entries: [...tail.entries] })
  }
  return [...byLog.values()]
}

/** The part of a tail still to be written, or nothing if the stored log has gone another way. */
export async function unwritten(tx: Writing, { address, after, entries }: Tail): Promise<readonly Entry[] | undefined> {
  const last = await lastEntry(tx, address)
  if (last?.id === after) return entries
  // A write can land and still be reported as failed.
  const landed = entries.findIndex(({ id }) => id === last?.id)
  if (landed >= 0) return entries.slice(landed + 1)
  const newest = entries.at(-1)
  const stored = newest && (await tx.objectStore('entries').get([address.campaign, address.log, newest.seq]))
  return stored?.id === newest?.id ? [] : undefined
}

/** What a diverged tail has lost. Its first entries may have landed in a write that was reported as failed. */
async function withoutLanded(tx: Writing, tail: Tail): Promise<Tail> {
  const stored = await Promise.all(
    tail.entries.map(({ campaign, log, seq }) => tx.objectStore('entries').get([campaign, log, seq])),
  )
  return { ...tail, entries: tail.entries.filter(({ id }, place) => stored[place]?.id !== id) }
}

export const causeOf = (error: unknown): string =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'This device has no storage space left.'
    : 'The browser’s storage is not answering.'

/** The queue between the board, which moves at once, and the disk. */
export class Writer {
  /** The tails in one batch are written together or not at all. */
  private batches: Tail[][] = []
  private flushing?: Promise<void>
  private readonly database: Database
  private readonly listener: WriterListener
  private failing = false

  constructor(database: Database, listener: WriterListener) {
    this.database = database
    this.listener = listener
  }

  enqueue(batch: Tail[]): void {
    this.batches.push(batch)
    if (!this.failing) this.listener.stateChanged({ kind: 'saving' })
    void this.flush()
  }

  holds(address: Address): boolean {
    return this.batches.some((batch) => batch.some((tail) => keyOf(tail.address) === keyOf(address)))
  }

  /** Resolves when the queue is empty or a write has failed. */
  flush(): Promise<void> {
    this.flushing ??= Promise.resolve().then(() => this.drain())
    return this.flushing
  }

  private async drain(): Promise<void> {
    let state: SaveState = { kind: 'saved' }
    try {
      while (this.batches.length > 0) await this.writeQueue()
    } catch (error) {
      state = { kind: 'failed', cause: causeOf(error) }
    }
    this.flushing = undefined
    this.failing = state.kind === 'failed'
    this.listener.stateChanged(state)
  }

  private async writeQueue(): Promise<void> {
    const taken = this.batches.length
    const tails = joined(this.batches.flat())
    const diverged = await this.database.write(async (tx) => {
      const left = await Promise.all(tails.map((tail) => unwritten(tx, tail)))
      const stale = tails.filter((_, place) => !left[place])
      if (stale.length === 0)
        for (const [place, { address }] of tails.entries()) await addEntries(tx, address, left[place] ?? [])
      return Promise.all(stale.map((tail) => withoutLanded(tx, tail)))
    })
    if (diverged.length > 0) return this.setAside(diverged)
    this.batches.splice(0, taken)
    this.listener.written(tails.map(({ address }) => address))
  }

  /** Takes out every batch that builds on a diverged log, or on a batch taken out. */
  private setAside(diverged: readonly Tail[]): void {
    const spoilt = new Set(diverged.map(({ address }) => keyOf(address)))
    const refused: Tail[] = []
    this.batches = this.batches.filter((batch) => {
      if (!batch.some(({ address }) => spoilt.has(keyOf(address)))) return true
      for (const { address } of batch) spoilt.add(keyOf(address))
      refused.push(...batch)
      return false
    })
    const lostFrom = new Map(diverged.map(({ address, entries }) => [keyOf(address), entries[0]?.seq]))
    this.listener.refused(
      joined(refused).map((tail) => ({
        ...tail,
        entries: tail.entries.filter(({ seq }) => seq >= (lostFrom.get(keyOf(tail.address)) ?? 0)),
      })),
    )
  }
}
