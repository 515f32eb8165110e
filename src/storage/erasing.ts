import type { Address } from '../log/entry'
import { DELETED, forgetDigests, under, type Writing } from './database'
import type { LogStore } from './log-store'

export const markDeleted = (tx: Writing, address: Address): Promise<unknown> =>
  tx.objectStore('digests').put({ ...address, kind: DELETED, release: '', value: true })

export async function removeLog(tx: Writing, address: Address): Promise<void> {
  await tx.objectStore('entries').delete(under(address.campaign, address.log))
  await forgetDigests(tx, address)
}

/** A whole campaign, or one log of it. */
export async function erase(logStore: LogStore, campaign: string, log?: string): Promise<void> {
  const { database } = logStore
  await logStore.flush()
  const logs = (await logStore.searchDisk()).filter(
    (address) => address.campaign === campaign && address.log === (log ?? address.log),
  )
  const mark = (): Promise<unknown> =>
    database.write((tx) => Promise.all(logs.map((address) => markDeleted(tx, address))))
  // A full disk has no room for the marks until the logs are gone, and must not stop them from going.
  const marked = await mark().catch(() => undefined)
  await database.write(async (tx) => {
    for (const address of logs) await removeLog(tx, address)
  })
  if (!marked) await mark().catch(() => {})
  await logStore.forget(logs)
}
