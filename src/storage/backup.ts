import * as v from 'valibot'
import { type Address, BESTIARY, Entry, isFightLog, keyOf } from '../log/entry'
import { unmarked } from '../log/merging/lineage'
import { fail, ok, type Result } from '../rules/result'
import { seal, unseal } from './envelope'
import type { LogStore } from './log-store'

/** Everything, one campaign, or one of its logs. */
export type Scope = Partial<Address>

/** What goes to another device: a campaign and the bestiary, with all of its fights or only these. */
export interface Parcel {
  campaign: string
  fights: readonly string[] | 'all'
}

function isWanted(wanted: Scope | Parcel, address: Address): boolean {
  const { campaign, log } = address
  if (!('fights' in wanted)) return campaign === (wanted.campaign ?? campaign) && log === (wanted.log ?? log)
  if (campaign !== wanted.campaign) return campaign === BESTIARY.campaign
  return !isFightLog(address) || wanted.fights === 'all' || wanted.fights.includes(log)
}

export type Progress = (done: number, of: number) => void

/** Entries go out untouched, unreadable ones too, and from memory where the disk is behind. */
export async function exportBackup(
  logStore: LogStore,
  wanted: Scope | Parcel,
  now: number,
  progress?: Progress,
): Promise<{ parts: string[]; fromMemoryOnly: boolean }> {
  const all = await logStore.searchDisk().catch(() => undefined)
  const logs = (all ?? logStore.inMemory()).filter((address) => isWanted(wanted, address))
  async function* entries(): AsyncGenerator<readonly Entry[]> {
    for (const [done, address] of logs.entries()) {
      progress?.(done, logs.length)
      yield (await logStore.entriesOf(address)).map(unmarked)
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
