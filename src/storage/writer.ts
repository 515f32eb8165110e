import { type Address, keyOf } from '../log/entry'
import { type Addition, type Batch, joined, runOf, unwritten, withoutLanded } from './addition'
import { addEntries, type Database } from './database'
import { within } from './deadline'

export type SaveState = { kind: 'saved' | 'saving' } | { kind: 'failed'; cause: string }

interface WriterListener {
  stateChanged(state: SaveState): void
  /** Calls `write` very soon. It is the listener's chance to let the screen go first. */
  whenFree?(write: () => void): void
  written(logs: Address[]): void
  /** The disk had lost entries that were once saved, and they have been written again. */
  rewritten(): void
  /** Another tab got there first, and these were not written. */
  refused(additions: Addition[]): void
}

export const NOT_ANSWERING = 'The browser’s storage is not answering.'

export const causeOf = (error: unknown): string =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'This device has no storage space left.'
    : NOT_ANSWERING

/** A write that is given up on may still land. The next one then finds it there. */
const SECONDS_TO_FINISH = 20

/** The queue between the board, which moves at once, and the disk. */
export class Writer {
  private batches: Batch[] = []
  private flushing?: Promise<void>
  private readonly database: Database
  private readonly listener: WriterListener
  private failing = false

  constructor(database: Database, listener: WriterListener) {
    this.database = database
    this.listener = listener
  }

  enqueue(batch: Batch): void {
    this.batches.push(batch)
    if (!this.failing) this.listener.stateChanged({ kind: 'saving' })
    const write = (): void => void this.flush()
    if (this.listener.whenFree) this.listener.whenFree(write)
    else write()
  }

  waiting(): readonly Batch[] {
    return this.batches
  }

  waitingFor(address: Address): Addition[] {
    return this.batches.flat().filter((addition) => keyOf(addition.address) === keyOf(address))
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
    const run = runOf(this.batches)
    const additions = joined(run.flat())
    const writing = this.database.write(async (tx) => {
      const left = await Promise.all(additions.map((addition) => unwritten(tx, addition)))
      const stale = additions.filter((_, place) => !left[place])
      if (stale.length === 0)
        for (const [place, { address }] of additions.entries()) await addEntries(tx, address, left[place] ?? [])
      return {
        diverged: await Promise.all(stale.map((addition) => withoutLanded(tx, addition))),
        rewritten: additions.some(({ entries }, place) => (left[place]?.length ?? 0) > entries.length),
      }
    })
    const { diverged, rewritten } = await within(SECONDS_TO_FINISH, writing)
    if (diverged.length > 0) return this.setAside(diverged)
    this.batches.splice(0, run.length)
    this.listener.written(additions.map(({ address }) => address))
    if (rewritten) this.listener.rewritten()
  }

  /** Takes out every batch that builds on a diverged log, or on a batch taken out. */
  private setAside(diverged: readonly Addition[]): void {
    const spoilt = new Set(diverged.map(({ address }) => keyOf(address)))
    const run = runOf(this.batches)
    const refused: Addition[] = []
    const kept = run.filter((batch) => {
      if (!batch.some(({ address }) => spoilt.has(keyOf(address)))) return true
      for (const { address } of batch) spoilt.add(keyOf(address))
      refused.push(...batch)
      return false
    })
    this.batches.splice(0, run.length, ...kept)
    const lostFrom = new Map(diverged.map(({ address, entries }) => [keyOf(address), entries[0]?.seq]))
    this.listener.refused(
      joined(refused).map((addition) => ({
        ...addition,
        entries: addition.entries.filter(({ seq }) => seq >= (lostFrom.get(keyOf(addition.address)) ?? 0)),
      })),
    )
  }
}
