import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb'
import type { Address, Entry } from '../log/entry'
import { NotAnswering, within } from './deadline'

export const DIGEST_KINDS = ['summary', 'figures', 'text', 'account'] as const

interface Schema extends DBSchema {
  entries: { key: [string, string, number]; value: Entry; indexes: { seq: number } }
  /** What was worked out from a log. Any write to the log deletes it. */
  digests: { key: [string, string, string]; value: Address & { kind: string; release: string; value: unknown } }
}

type Connection = IDBPDatabase<Schema>
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ['entries', 'digests'], Mode>
type Reading = Transaction<'readonly'>
export type Writing = Transaction<'readwrite'>

/** Every key that begins with these parts. An array sorts after any string or number. */
export const under = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []])

/** Another page that holds a transaction open keeps ours from ever starting. */
const SECONDS_TO_START = 4
/** The kind of digest that marks a log as deleted on purpose, and not lost. */
export const DELETED = 'deleted'

export class Database {
  /** Called when the browser closes the connection, as it does when the site's storage is cleared. */
  onTerminated = (): void => {}
  private connection?: Promise<Connection>
  /** Set from a missed deadline until the next answer. Reads then fail at once, so that no screen waits for each. */
  private stalled = false
  private readonly name: string

  constructor(name = 'sunder') {
    this.name = name
  }

  private connect(): Promise<Connection> {
    // The version never rises, because an older release could not open it again. Entries carry their own.
    this.connection ??= openDB<Schema>(this.name, 1, {
      upgrade(db) {
        db.createObjectStore('entries', { keyPath: ['campaign', 'log', 'seq'] }).createIndex('seq', 'seq')
        db.createObjectStore('digests', { keyPath: ['campaign', 'kind', 'log'] })
      },
      blocking: () => this.drop(),
      terminated: () => {
        this.drop()
        this.onTerminated()
      },
    })
    return this.connection
  }

  private drop(): void {
    this.connection?.then(
      (db) => db.close(),
      () => {},
    )
    this.connection = undefined
  }

  /** A transaction that has begun to run. One that is given up on has been asked nothing, and so never writes late. */
  private async start<Mode extends IDBTransactionMode>(
    mode: Mode,
    durability?: IDBTransactionDurability,
  ): Promise<Transaction<Mode>> {
    const stores: ['entries', 'digests'] = ['entries', 'digests']
    const tx = (await this.connect()).transaction(stores, mode, { durability })
    tx.done.catch(() => {})
    await tx.objectStore('digests').getKey(['', '', ''])
    this.stalled = false
    return tx
  }

  /** iOS loses connections in the background, so work that fails gets one more try on a fresh one. */
  private async twice<T>(attempt: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++)
      try {
        return await attempt()
      } catch (error) {
        this.stalled = error instanceof NotAnswering
        this.drop()
        if (this.stalled || tries === 2) throw error
      }
  }

  async look<T>(work: (tx: Reading) => Promise<T>): Promise<T> {
    if (this.stalled) throw new NotAnswering()
    return this.twice(async () => work(await within(SECONDS_TO_START, this.start('readonly'))))
  }

  /** All or nothing, and on disk when it resolves. `work` must await only this transaction, and be safe to repeat. */
  write<T>(work: (tx: Writing) => Promise<T>, durability: IDBTransactionDurability = 'strict'): Promise<T> {
    return this.twice(async () => {
      const tx = await within(SECONDS_TO_START, this.start('readwrite', durability))
      const working = work(tx).catch((error: unknown) => {
        // Left alone, a transaction would commit whatever was done before the error.
        if (!tx.error) tx.abort()
        throw error
      })
      const [result, committed] = await Promise.allSettled([working, tx.done])
      if (result.status === 'rejected') throw tx.error ?? result.reason
      if (committed.status === 'rejected') throw committed.reason
      return result.value
    })
  }

  read({ campaign, log }: Address): Promise<Entry[]> {
    return this.look((tx) => tx.objectStore('entries').getAll(under(campaign, log)))
  }

  firstEntry({ campaign, log }: Address): Promise<Entry | undefined> {
    return this.look((tx) => tx.objectStore('entries').get([campaign, log, 0]))
  }

  /** Every stored log that has its first entry. This is one request, however many there are. */
  async logsWithOpenings(): Promise<Address[]> {
    const keys = await this.look((tx) => tx.objectStore('entries').index('seq').getAllKeys(0))
    return keys.map(([campaign, log]) => ({ campaign, log }))
  }

  /** Every stored log, whichever of its entries are missing. This takes a request for each. */
  logs(): Promise<Address[]> {
    return this.look(async (tx) => {
      const logs: Address[] = []
      const entries = tx.objectStore('entries')
      for (let key = (await entries.openKeyCursor())?.key; key; ) {
        const [campaign, log] = key
        logs.push({ campaign, log })
        key = await entries.getKey(IDBKeyRange.lowerBound([campaign, log, []]))
      }
      return logs
    })
  }

  /** Damage comes with no write, so what was worked out from a log before it stays until the damage is found. */
  async distrust(address: Address): Promise<void> {
    await this.write((tx) => forgetDigests(tx, address), 'relaxed').catch(() => {})
  }
}

export const wasDeleted = async (tx: Reading | Writing, { campaign, log }: Address): Promise<boolean> =>
  !!(await tx.objectStore('digests').getKey([campaign, DELETED, log]))

export async function lastEntry(tx: Writing, { campaign, log }: Address): Promise<Entry | undefined> {
  return (await tx.objectStore('entries').openCursor(under(campaign, log), 'prev'))?.value
}

export const forgetDigests = (tx: Writing, { campaign, log }: Address): Promise<unknown> =>
  Promise.all(DIGEST_KINDS.map(async (kind) => tx.objectStore('digests').delete([campaign, kind, log])))

/** Adds entries to one log, and forgets what was worked out from it. */
export async function addEntries(tx: Writing, address: Address, entries: readonly Entry[]): Promise<void> {
  const store = tx.objectStore('entries')
  const requests: Promise<unknown>[] = []
  try {
    requests.push(forgetDigests(tx, address))
    for (const entry of entries) requests.push(store.add(entry))
  } catch (error) {
    // The abort that follows will reject every request already made.
    void Promise.allSettled(requests)
    throw error
  }
  await Promise.all(requests)
}
