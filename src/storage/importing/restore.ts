import { fail, ok, type Result } from '../../rules/result'
import { unwritten, withoutLanded } from '../addition'
import type { Progress } from '../backup'
import { addEntries, lastEntry } from '../database'
import { markDeleted, removeLog } from '../erasing'
import type { LogStore } from '../log-store'
import { causeOf } from '../writer'
import type { Outcome } from './outcome'

/** All or nothing: one transaction, which gives up if any log has changed since the plan was made. */
export async function restore(
  logStore: LogStore,
  { additions, removals }: Pick<Outcome, 'additions' | 'removals'>,
  progress?: Progress,
): Promise<Result<void>> {
  const stale = new Error('Something here changed during the import. Choose the file again.')
  const written = [...additions, ...removals].map(({ address }) => address)
  try {
    await logStore.database.write(async (tx) => {
      for (const [done, addition] of additions.entries()) {
        progress?.(done, additions.length)
        const entries = await unwritten(tx, addition)
        if (!entries) throw stale
        // Filling a gap leaves the last entry as it was, so a second try would not see that the first had landed.
        const { entries: fresh } = addition.arrival === 'mended' ? await withoutLanded(tx, addition) : { entries }
        await addEntries(tx, addition.address, fresh)
      }
      for (const { address, last } of removals) {
        const stored = await lastEntry(tx, address)
        if (stored && stored.id !== last) throw stale
        await removeLog(tx, address)
        await markDeleted(tx, address)
      }
    })
  } catch (error) {
    // A write can land and still be reported as failed.
    await logStore.announce(written)
    return fail(`Nothing was imported. ${error === stale ? stale.message : causeOf(error)}`)
  }
  for (const { beside } of additions) if (beside) await logStore.database.distrust(beside)
  await logStore.announce(written)
  return ok(undefined)
}
