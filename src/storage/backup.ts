import * as v from 'valibot'
import { type Address, Entry, keyOf } from '../log/entry'
import { fail, ok, type Result } from '../rules/result'
import { seal, unseal } from './envelope'
import type { LogStore } from './log-store'

/** Everything, one campaign, or one of its logs. */
export type Scope = Partial<Address>

export type Progress = (done: number, of: number) => void

/** Entries go out untouched, unreadable ones too, and from memory where the disk is behind. */
export async function exportBackup(
  logStore: LogStore,
  scope: Scope,
  now: number,
  progress?: Progress,
): Promise<{ parts: string[]; fromMemoryOnly: boolean }> {
  const all = await logStore.searchDisk().catch(() => undefined)
  const logs = (all ?? logStore.inMemory()).filter(
    ({ campaign, log }) => campaign === (scope.campaign ?? campaign) && log === (scope.log ?? log),
  )
  async function* entries(): AsyncGenerator<readonly Entry[]> {
    for (const [done, address] of logs.entries()) {
      progress?.(done, logs.length)
      yield await logStore.entriesOf(address)
    }
  }
  return { parts: await seal('sunder-backup', entries(), now), fromMemoryOnly: !all }
}

export interface StoredLog {
  address: Address
  entries: Entry[]
}

/** Only the key is asked of an entry, so that a backup holding a damaged one can still be restored. */
const Keyed = v.object({
  campaign: v.pipe(v.string(), v.regex(/^[\w~-]+$/)),
  log: v.pipe(v.string(), v.regex(/^[\w~-]+$/)),
  seq: Entry.entries.seq,
})
const hasKey = (record: unknown): record is Entry => v.is(Keyed, record)

export function readBackup(text: string): Result<{ logs: StoredLog[]; exported: string }> {
  const file = unseal(text, 'sunder-backup')
  if (!file.ok) return file
  const logs = new Map<string, StoredLog>()
  for (const [place, entry] of file.value.records.entries()) {
    if (!hasKey(entry)) return fail(`Entry ${place + 1} of this backup does not say where it belongs.`)
    const log = logs.get(keyOf(entry)) ?? { address: { campaign: entry.campaign, log: entry.log }, entries: [] }
    if (entry.seq <= (log.entries.at(-1)?.seq ?? -1)) return fail(`Entry ${place + 1} of this backup is out of order.`)
    log.entries.push(entry)
    logs.set(keyOf(entry), log)
  }
  return ok({ logs: [...logs.values()], exported: file.value.exported })
}
