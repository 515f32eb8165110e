import { IDBDatabase, IDBFactory, IDBObjectStore } from 'fake-indexeddb'
import { vi } from 'vitest'
import { MONSTERS } from '../../src/bestiary/bestiary'
import { journalOf } from '../../src/log/journal'
import { exportBackup, readBackup } from '../../src/storage/backup'
import { Database } from '../../src/storage/database'
import { outcomeOf } from '../../src/storage/importing/outcome'
import { planImport } from '../../src/storage/importing/plan'
import { LogStore } from '../../src/storage/log-store'
import { campaignsOf } from '../../src/stores/campaign-logs'
import { Library } from '../../src/stores/library'
import { testWorld } from './given'
import 'fake-indexeddb/auto'

/** Starts again with an empty disk. */
export function freshDisk() {
  vi.restoreAllMocks()
  globalThis.indexedDB = new IDBFactory()
}

/** One open page of the app. Tabs given the same `channel` hear of each other's writes. */
export function openTab({ channel = [], disk = 'sunder', world = testWorld() } = {}) {
  const tab = { state: { kind: 'saved' }, unrecorded: [], heard: [] }
  let listener: unknown
  tab.logStore = new LogStore(
    new Database(disk),
    {
      saveStateChanged(state) {
        tab.state = state
      },

      unrecorded: (log) => tab.unrecorded.push(log),
      cleared() {
        tab.cleared = true
      },
    },
    {
      post(logs) {
        for (const hear of channel) if (hear !== listener) hear(logs)
      },
      listen(hear) {
        listener = hear
        channel.push(hear)
      },
    },
  )
  tab.logStore.subscribe((address) => tab.heard.push(address))
  tab.library = new Library(tab.logStore, world, 'test')
  tab.fights = tab.library.fights
  tab.campaigns = campaignsOf(tab.library)
  tab.monsters = tab.logStore.logsOfKind(MONSTERS)
  /** Everything on the disk, read through a connection of its own. */
  tab.stored = () => new Database(disk).look((tx) => tx.objectStore('entries').getAll())
  return tab
}

/** Ways for a write to fail. Each takes a function that says whether this one should. */
export const FAULTS = {
  'a full disk'(fails) {
    const { add } = IDBObjectStore.prototype
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...given) {
      if (fails()) throw new DOMException('Full', 'QuotaExceededError')
      return add.apply(this, given)
    })
  },
  'a lost connection'(fails) {
    const { transaction } = IDBDatabase.prototype
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...given) {
      // Once closed, this connection refuses everything for good.
      if (fails()) this.close()
      return transaction.apply(this, given)
    })
  },
  'written but reported failed'(fails) {
    const { write } = Database.prototype
    vi.spyOn(Database.prototype, 'write').mockImplementation(async function (...given) {
      const result = await write.apply(this, given)
      if (fails()) throw new DOMException('Lost', 'UnknownError')
      return result
    })
  },
}

export const upTo = ({ address, entries, model }, length) => journalOf(model, address, entries.slice(0, length))

export const backupOf = async (tab, scope = {}) => (await exportBackup(tab.logStore, scope, 0)).parts.join('')

/** What importing this backup would do, with nothing said to its preview. */
export const previewOf = async (tab, text, world = testWorld()) =>
  outcomeOf(await planImport(tab.logStore, readBackup(text).value.logs), {}, world)
