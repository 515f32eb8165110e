import { dequal } from 'dequal'
import { type Address, COPY_MARK, type Entry, isFightLog, keyOf, withoutCopyMarks } from '../../log/entry'
import { unmarked } from '../../log/merging/lineage'
import type { Addition } from '../addition'
import type { StoredLog } from '../backup'
import type { LogStore } from '../log-store'

// Where a log goes that cannot be merged: a fight, or anything that is damaged or newer than this release.

export type Arrival = 'new' | 'same' | 'longer' | 'mended' | 'copy' | 'blocked'

/** What importing one such log would do. */
export interface Placed extends Addition {
  arrival: Arrival
  /** The log as it would then be. One that is already here has only its first and last entries. */
  whole: readonly Entry[]
  /** For a copy, the log of ours that it differs from. That one may be damaged. */
  beside?: Address
}

const hasGaps = (entries: readonly Entry[]): boolean => entries.some(({ seq }, place) => seq !== place)

/** Less what says where this device keeps it. */
const contentOf = ({ campaign: _, log: __, copyOf: ___, ...entry }: Entry): object => ({ ...entry, importedAt: 0 })

/** Entries are matched by number, since either log may have lost some. A whole log is never given a gap. */
export function compare(ours: readonly Entry[], theirs: readonly Entry[]): { differing?: Entry; lacking: Entry[] } {
  const bySeq = new Map(ours.map((entry) => [entry.seq, contentOf(entry)]))
  const lacking = theirs.filter(({ seq }) => !bySeq.has(seq))
  const differing = theirs.find((entry) => bySeq.has(entry.seq) && !dequal(contentOf(entry), bySeq.get(entry.seq)))
  const spoilsOurs = ours.length > 0 && !hasGaps(ours) && hasGaps([...ours, ...lacking])
  return { differing: differing ?? (spoilsOurs ? lacking[0] : undefined), lacking }
}

function arrivalOf(ours: readonly Entry[], lacking: readonly Entry[], copied: boolean): Arrival {
  if (lacking.length === 0) return 'same'
  if (ours.length === 0) return copied ? 'copy' : 'new'
  return hasGaps(ours) ? 'mended' : 'longer'
}

const isAnId = (name: unknown): name is string => typeof name === 'string' && /^[\w~-]+$/.test(name)

/** The log that a fight was begun in, which is where it goes unless another version of it is there. */
export function firstHomeOf({ address, entries: [first] }: StoredLog): string {
  const named = { ...address, log: isAnId(first?.copyOf) ? first.copyOf : address.log }
  return isFightLog(named) ? named.log : address.log
}

function movedTo(address: Address, log: StoredLog, { copyOf: _, ...entry }: Entry): Entry {
  const copyOf = firstHomeOf(log)
  return { ...unmarked(entry), ...address, ...(entry.seq === 0 && copyOf !== address.log && { copyOf }) }
}

/** This device's logs, as they would be with all that has been placed so far. */
export class Placing {
  private readonly logStore: LogStore
  /** Two logs of one file can be bound for one place: a diverged fight, and the copy already made of it. */
  private readonly arriving = new Map<string, Entry[]>()

  constructor(logStore: LogStore) {
    this.logStore = logStore
  }

  async entriesAt(address: Address): Promise<readonly Entry[]> {
    return [...(await this.logStore.entriesOf(address)), ...(this.arriving.get(keyOf(address)) ?? [])]
  }

  /** At that address or, if ours has gone another way, beside it. */
  async place(log: StoredLog, address: Address, copied = false): Promise<Placed> {
    const ours = await this.entriesAt(address)
    const { differing, lacking } = compare(ours, log.entries)
    if (differing) {
      const part = isFightLog(address) ? 'log' : 'campaign'
      const id = `${differing.id}`.replace(/[^\w-]/g, '')
      // The copy itself can differ at that very entry, if one of the two is damaged there.
      const elsewhere = { ...address, [part]: withoutCopyMarks(address[part]) === id ? address[part] + COPY_MARK : id }
      return { ...(await this.place(log, elsewhere, true)), beside: address }
    }
    const entries = lacking.map((entry) => movedTo(address, log, entry))
    this.arriving.set(keyOf(address), [...(this.arriving.get(keyOf(address)) ?? []), ...entries])
    const whole =
      entries.length > 0
        ? [...ours, ...entries].sort((a, b) => a.seq - b.seq)
        : ours.filter((_, place) => place === 0 || place === ours.length - 1)
    return { address, after: ours.at(-1)?.id, entries, whole, arrival: arrivalOf(ours, lacking, copied) }
  }
}
