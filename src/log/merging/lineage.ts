import type { Address, Entry } from '../entry'

// A campaign and the bestiary are edited on several devices, and each device stores their entries as they reach it.
// What every device agrees on is which entries the writer of each one had seen.

interface Lineage {
  /** For each entry, the `seq` of the newest ones that its writer had seen. */
  parents: number[][]
  /** The `seq` of the entries that no other has seen. */
  newest: Set<number>
}

/** An entry that does not say what it `follows` has seen everything stored before it. */
export function lineageOf(entries: readonly Entry[]): Lineage {
  const seqOf = new Map<string, number>()
  const lineage: Lineage = { parents: [], newest: new Set() }
  for (const { id, seq, follows } of entries) {
    const parents = follows?.flatMap((parent) => seqOf.get(parent) ?? []) ?? [...lineage.newest]
    for (const parent of parents) lineage.newest.delete(parent)
    lineage.newest.add(seq)
    lineage.parents.push(parents)
    seqOf.set(id, seq)
  }
  return lineage
}

/** These entries and all that their writers had seen, by `seq`. */
export function pastOf({ parents }: Lineage, seqs: Iterable<number>): Set<number> {
  const past = new Set(seqs)
  for (const seq of past) for (const parent of parents[seq] ?? []) past.add(parent)
  return past
}

/**
 * The order that every device works out alike. It goes by the time of writing, but an entry is always put after those
 * that it has seen, so a wrong clock can decide only between two edits that knew nothing of each other.
 */
export function inAgreedOrder<Each extends Entry>(entries: readonly Each[], { parents }: Lineage): Each[] {
  const clock: number[] = []
  for (const { seq, time } of entries)
    clock[seq] = Math.max(time, ...(parents[seq] ?? []).map((parent) => (clock[parent] ?? 0) + 1))
  return entries.toSorted((a, b) => (clock[a.seq] ?? 0) - (clock[b.seq] ?? 0) || (a.id < b.id ? -1 : 1))
}

/** Their entries that ours lacks, as they are stored after ours. Both logs must be whole. */
export function lackingFrom(ours: readonly Entry[], theirs: readonly Entry[], address: Address): Entry[] {
  const known = new Set(ours.map(({ id }) => id))
  const newest = new Set([...lineageOf(ours).newest].map((seq) => ours[seq]?.id))
  const { parents } = lineageOf(theirs)
  return theirs
    .filter(({ id }) => !known.has(id))
    .map(({ follows: _, ...entry }, place) => {
      const follows = parents[entry.seq]?.flatMap((parent) => theirs[parent]?.id ?? []) ?? []
      const hasSeenAll = follows.length === newest.size && follows.every((id) => newest.has(id))
      for (const id of follows) newest.delete(id)
      newest.add(entry.id)
      const stored = { ...entry, ...address, seq: ours.length + place, importedAt: ours.length }
      // A release that knows nothing of `follows` would apply it in the wrong order.
      return hasSeenAll ? stored : { ...stored, follows, version: Math.max(2, entry.version) }
    })
}

/** An entry as it goes to another device, where it will be marked afresh. */
export const unmarked = ({ importedAt: _, ...entry }: Entry): Entry => entry
