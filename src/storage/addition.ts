import { type Address, type Entry, keyOf } from '../log/entry'
import { lastEntry, type Writing, wasDeleted } from './database'

/** New entries for one log, and the id of the entry they build on. */
export interface Addition {
  address: Address
  after?: string
  entries: readonly Entry[]
  /** The log up to there, as this page has it. It is written again if the disk has lost it. */
  earlier?: readonly Entry[]
}

/** A log that is to go, and the id of the last entry that it is known to have. */
export interface Removal {
  address: Address
  last?: string
}

/** Additions that are written together or not at all. */
export type Batch = Addition[]

/** One addition for each log. */
export function joined(additions: readonly Addition[]): Addition[] {
  const byLog = new Map<string, Addition & { entries: Entry[] }>()
  for (const addition of additions) {
    const first = byLog.get(keyOf(addition.address))
    if (first) first.entries.push(...addition.entries)
    else byLog.set(keyOf(addition.address), { ...addition, entries: [...addition.entries] })
  }
  return [...byLog.values()]
}

/** The first batches, as far as each builds on those before. Ones left over from different pages may not. */
export function runOf(batches: readonly Batch[]): Batch[] {
  const newest = new Map<string, string | undefined>()
  const follows = ({ address, after }: Addition): boolean =>
    !newest.has(keyOf(address)) || newest.get(keyOf(address)) === after
  const run: Batch[] = []
  for (const batch of batches) {
    if (!batch.every(follows)) break
    for (const { address, after, entries } of batch) newest.set(keyOf(address), entries.at(-1)?.id ?? after)
    run.push(batch)
  }
  return run
}

/** What must be written for the disk to hold this addition, or nothing if the stored log has gone another way. */
export async function unwritten(tx: Writing, addition: Addition): Promise<readonly Entry[] | undefined> {
  const { address, after, entries, earlier } = addition
  const last = await lastEntry(tx, address)
  if (last?.id === after) return entries
  // A write can land and still be reported as failed.
  const landed = entries.findIndex(({ id }) => id === last?.id)
  if (landed >= 0) return entries.slice(landed + 1)
  if (earlier && (!last || earlier[last.seq]?.id === last.id))
    return (await wasDeleted(tx, address)) ? undefined : [...earlier.slice(last ? last.seq + 1 : 0), ...entries]
  const newest = entries.at(-1)
  const stored = newest && (await tx.objectStore('entries').get([address.campaign, address.log, newest.seq]))
  return stored?.id === newest?.id ? [] : undefined
}

/** What a diverged addition has lost. Its first entries may have landed in a write that was reported as failed. */
export async function withoutLanded(tx: Writing, addition: Addition): Promise<Addition> {
  const stored = await Promise.all(
    addition.entries.map(({ campaign, log, seq }) => tx.objectStore('entries').get([campaign, log, seq])),
  )
  return { ...addition, entries: addition.entries.filter(({ id }, place) => stored[place]?.id !== id) }
}
