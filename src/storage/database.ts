import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb'
import type { Address, Entry } from '../log/entry'

export const DIGEST_KINDS = ['summary', 'figures', 'text'] as const

export interface Schema extends DBSchema {
  entries: { key: [string, string, number]; value: Entry; indexes: { seq: number } }
  /** What was worked out from a log. Any write to the log deletes it. */
  digests: { key: [string, string, string]; value: Address & { kind: string; release: string; value: unknown } }
}

export type Connection = IDBPDatabase<Schema>
export type Writing = IDBPTransaction<Schema, ['entries', 'digests'], 'readwrite'>

/** Every key that begins with these parts. An array sorts after any string or number. */
export const under = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []])

export class Database {
  private connection?: Promise<Connection>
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
      terminated: () => this.drop(),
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

  /** iOS loses connections in the background, so work that fails gets one more try on a fresh one. */
  async use<T>(work: (db: Connection) => Promise<T>): Promise<T> {
    try {
      return await work(await this.connect())
    } catch {
      this.drop()
      return work(await this.connect())
    }
  }

  /** All or nothing, and on disk when it resolves. `work` must await only this transaction, and be safe to repeat. */
  write<T>(work: (tx: Writing) => Promise<T>, durability: IDBTransactionDurability = 'strict'): Promise<T> {
    return this.use(async (db) => {
      const tx = db.transaction(['entries', 'digests'], 'readwrite', { durability })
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
    return this.use((db) => db.getAll('entries', under(campaign, log)))
  }

  /** Every stored log, found by its first entry. */
  async logs(): Promise<Address[]> {
    const keys = await this.use((db) => db.getAllKeysFromIndex('entries', 'seq', 0))
    return keys.map(([campaign, log]) => ({ campaign, log }))
  }

  /** A whole campaign, or one log of it. */
  erase(...parts: [campaign: string] | [campaign: string, log: string]): Promise<void> {
    return this.write(async (tx) => {
      const [campaign, log] = parts
      await tx.objectStore('entries').delete(under(...parts))
      await (log ? forgetDigests(tx, { campaign, log }) : tx.objectStore('digests').delete(under(campaign)))
    })
  }
}

export async function lastEntry(tx: Writing, { campaign, log }: Address): Promise<Entry | undefined> {
  return (await tx.objectStore('entries').openCursor(under(campaign, log), 'prev'))?.value
}

const forgetDigests = (tx: Writing, { campaign, log }: Address): Promise<unknown> =>
  Promise.all(DIGEST_KINDS.map((kind) => tx.objectStore('digests').delete([campaign, kind, log])))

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
