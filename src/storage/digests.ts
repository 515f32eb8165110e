import type { Typed } from '../log/by-type'
import { type Address, keyOf } from '../log/entry'
import type { Journal } from '../log/journal'
import { type Database, type DIGEST_KINDS, lastEntry, under } from './database'
import type { LogsOfKind } from './log-store'

/** Something worked out from a whole log, and cached until the log or the app changes. */
export interface Digest<State, Event extends Typed, Value> {
  kind: (typeof DIGEST_KINDS)[number]
  /** Names the build, since the next one may work it out differently. */
  release: string
  of(journal: Journal<State, Event>): Value
}

const CACHED_AT_ONCE = 50

export async function digestsOf<State, Event extends Typed, Value>(
  database: Database,
  logsOfKind: LogsOfKind<State, Event>,
  logs: readonly Address[],
  { kind, release, of }: Digest<State, Event, Value>,
): Promise<Value[]> {
  const cached = new Map<string, Value>()
  // This very build wrote it, with this digest's function.
  for (const campaign of new Set(logs.map((address) => address.campaign)))
    for (const record of await database
      .look((tx) => tx.objectStore('digests').getAll(under(campaign, kind)))
      .catch(() => []))
      if (record.release === release) cached.set(keyOf(record), record.value as Value)

  const values: Value[] = []
  let fresh: { address: Address; last?: string; value: Value }[] = []
  const remember = async (): Promise<void> => {
    const batch = fresh
    fresh = []
    if (batch.length === 0) return
    const storing = database.write(async (tx) => {
      for (const { address, last, value } of batch)
        if (last && (await lastEntry(tx, address))?.id === last)
          await tx.objectStore('digests').put({ ...address, kind, release, value })
    }, 'relaxed')
    // A cache that cannot be written is only slower.
    await storing.catch(() => {})
  }
  for (const address of logs) {
    const known = cached.get(keyOf(address))
    if (known !== undefined && !logsOfKind.peek(address)) values.push(known)
    else {
      const journal = await logsOfKind.read(address)
      const value = of(journal)
      values.push(value)
      if (known === undefined) fresh.push({ address, last: journal.entries.at(-1)?.id, value })
      else if (journal.unreadable) await database.distrust(address)
      if (fresh.length >= CACHED_AT_ONCE) await remember()
    }
  }
  void remember()
  return values
}
