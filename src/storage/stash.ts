import * as v from 'valibot'
import { Entry } from '../log/entry'
import type { Batch } from './addition'

const PREFIX = 'sunder.unsaved.'

const Batches = v.array(
  v.array(
    v.object({
      address: v.object({ campaign: v.string(), log: v.string() }),
      after: v.optional(v.string()),
      entries: v.array(v.looseObject(Entry.entries)),
    }),
  ),
)

/** Where entries that the database has not taken wait out a reload. Each page has a key of its own. */
export class Stash {
  private readonly storage: () => Storage
  private readonly key: string

  /** A browser that forbids storage throws as soon as it is named, so it is only reached for when needed. */
  constructor(storage: () => Storage, page: string) {
    this.storage = storage
    this.key = PREFIX + page
  }

  /** Replaces what this page keeps. Returns whether there was room. */
  keep(batches: readonly Batch[]): boolean {
    try {
      if (batches.length > 0) this.storage().setItem(this.key, JSON.stringify(batches))
      else this.storage().removeItem(this.key)
      return true
    } catch {
      return false
    }
  }

  /** What other pages have kept, and how to throw it away once it is safe elsewhere. */
  leftBehind(): { batches: Batch[]; discard(): void } {
    try {
      const storage = this.storage()
      const read = (key: string): Batch[] | undefined => {
        const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), Batches), storage.getItem(key))
        return kept.success ? kept.output : undefined
      }
      const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX) && key !== this.key && read(key))
      return {
        batches: keys.sort().flatMap((key) => read(key) ?? []),
        discard() {
          for (const key of keys) storage.removeItem(key)
        },
      }
    } catch {
      return { batches: [], discard() {} }
    }
  }
}
