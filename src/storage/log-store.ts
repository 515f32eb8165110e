import type { Typed } from '../log/by-type'
import { type Address, type Entry, keyOf } from '../log/entry'
import { type Journal, journalOf, openJournal } from '../log/journal'
import type { Model } from '../log/model'
import type { Addition, Batch } from './addition'
import { type Database, wasDeleted } from './database'
import { type SaveState, Writer } from './writer'

/** A log as this tab had it, whose last entries could not be written because another tab wrote first. */
export interface Unrecorded {
  address: Address
  entries: readonly Entry[]
  from: number
}

interface LogStoreListener {
  saveStateChanged(state: SaveState): void
  /** Calls `write` very soon. Without it, a write begins at once. */
  whenFree?(write: () => void): void
  unrecorded(log: Unrecorded): void
  /** The browser's storage was cleared under this page, which is saving again what it has open. */
  cleared(): void
}

/** How tabs tell each other which logs they have written. */
interface TabChannel {
  post(logs: Address[]): void
  listen(hear: (logs: Address[]) => void): void
}

interface Held {
  readonly address: Address
  entries(): readonly Entry[]
  isReadable(): boolean
  reread(stored: Entry[]): void
}

/** A new value for an open log, ready to be committed along with others. */
export type Change = () => Addition

/** One open log. */
export class OpenLog<State, Event extends Typed> implements Held {
  journal: Journal<State, Event>
  readonly address: Address

  constructor(journal: Journal<State, Event>) {
    this.journal = journal
    this.address = journal.address
  }

  entries(): readonly Entry[] {
    return this.journal.entries
  }

  isReadable(): boolean {
    return !this.journal.unreadable
  }

  reread(stored: Entry[]): void {
    this.journal = openJournal(this.journal.model, this.address, stored)
  }

  becomes(next: Journal<State, Event>): Change {
    return () => {
      const earlier = this.journal.entries
      this.journal = next
      return { address: this.address, earlier, after: earlier.at(-1)?.id, entries: next.entries.slice(earlier.length) }
    }
  }
}

const onceEach = (logs: Address[]): Address[] => [...new Map(logs.map((address) => [keyOf(address), address])).values()]

/** The logs this tab has open, kept in step with the disk and with other tabs. */
export class LogStore {
  readonly database: Database
  private readonly held = new Map<string, Held>()
  /** Logs found to have lost their first entry. The quick way of listing does not see them. */
  private headless: Address[] = []
  private readonly subscribers = new Set<(address: Address) => void>()
  private readonly writer: Writer
  private readonly listener: LogStoreListener
  private readonly tabChannel: TabChannel

  constructor(database: Database, listener: LogStoreListener, tabChannel: TabChannel) {
    this.database = database
    this.listener = listener
    this.tabChannel = tabChannel
    this.writer = new Writer(database, {
      stateChanged: (state) => listener.saveStateChanged(state),
      whenFree: listener.whenFree,
      written: (logs) => tabChannel.post(logs),
      rewritten: () => {
        listener.cleared()
        void this.catchUp()
      },
      refused: (additions) => void this.recover(additions),
    })
    database.onTerminated = () => void this.catchUp()
    tabChannel.listen((logs) => void this.catchUp(logs))
  }

  /** Tells of each log that changes, here or in another tab. Returns the way to stop. */
  subscribe(hear: (address: Address) => void): () => void {
    this.subscribers.add(hear)
    return () => this.subscribers.delete(hear)
  }

  private changed(address: Address): void {
    for (const hear of [...this.subscribers]) hear(address)
  }

  /** The open logs of one kind. */
  logsOfKind<State, Event extends Typed>(model: Model<State, Event>): LogsOfKind<State, Event> {
    return new LogsOfKind(
      model,
      (address) => this.read(address),
      (openLog) => this.held.set(keyOf(openLog.address), openLog),
    )
  }

  /** The changes show at once, and reach the disk in one transaction. */
  commit(...changes: Change[]): void {
    const additions = changes.map((change) => change()).filter(({ entries }) => entries.length > 0)
    if (additions.length === 0) return
    this.writer.enqueue(additions)
    for (const { address } of additions) this.changed(address)
  }

  flush(): Promise<void> {
    return this.writer.flush()
  }

  /** What has yet to reach the disk, in a form that a later page can `adopt`. */
  unsaved(): Batch[] {
    return this.writer
      .waiting()
      .map((batch) => batch.map(({ address, after, entries }) => ({ address, after, entries })))
      .filter((batch) => batch.some(({ entries }) => entries.length > 0))
  }

  /** Takes over what an earlier page could not save. Whatever of it did reach the disk is not written twice. */
  adopt(batches: readonly Batch[]): void {
    for (const batch of batches) this.writer.enqueue(batch)
  }

  /** The logs that can be had whole without the disk. */
  inMemory(): Address[] {
    return [...this.held.values()]
      .filter((openLog) => openLog.entries().length > 0 && openLog.isReadable())
      .map(({ address }) => address)
  }

  /** Every log with an entry, saved or not. One that has lost its first is listed once `searchDisk` has found it. */
  async logs(): Promise<Address[]> {
    const unsaved = this.unsaved().flatMap((batch) => batch.map(({ address }) => address))
    const stored = await this.database.logsWithOpenings()
    return onceEach([...stored, ...this.headless, ...this.inMemory(), ...unsaved])
  }

  /** The same as `logs`, after a slower search that misses nothing. It fails if the disk does not answer. */
  async searchDisk(): Promise<Address[]> {
    const stored = await this.database.logs()
    const listed = await this.logs()
    const known = new Set(listed.map(keyOf))
    const found = stored.filter((address) => !known.has(keyOf(address)))
    this.headless.push(...found)
    for (const address of found) {
      await this.database.distrust(address)
      this.changed(address)
    }
    return [...listed, ...found]
  }

  /** A log as it is stored, and then whatever is waiting to be added to it. */
  private async read(address: Address): Promise<Entry[]> {
    const waiting = this.writer.waitingFor(address)
    const entries = await this.database.read(address)
    for (const addition of waiting) {
      const last = entries.at(-1)?.id
      const landed = addition.entries.findIndex(({ id }) => id === last)
      if (addition.after === last || landed >= 0) entries.push(...addition.entries.slice(landed + 1))
    }
    return entries
  }

  /** A log's entries untouched: from memory if it is open and whole, since the disk may be behind or gone. */
  async entriesOf(address: Address): Promise<readonly Entry[]> {
    const openLog = this.held.get(keyOf(address))
    if (!openLog?.isReadable()) return this.read(address)
    const stored = await this.database.read(address).catch(() => [])
    const known = openLog.entries()
    // Stored entries may hold fields that a later release added, which reading leaves out.
    if (this.writer.waitingFor(address).length === 0 && stored.length >= known.length) return stored
    return known.map((entry, seq) => (stored[seq]?.id === entry.id ? (stored[seq] ?? entry) : entry))
  }

  /** Lets go of logs that have been erased. */
  forget(gone: Address[]): Promise<void> {
    const keys = new Set(gone.map(keyOf))
    this.headless = this.headless.filter((address) => !keys.has(keyOf(address)))
    for (const key of keys) this.held.get(key)?.reread([])
    return this.announce(gone)
  }

  /** Tells this tab and the others of logs written behind the queue's back. */
  async announce(logs: Address[]): Promise<void> {
    this.tabChannel.post(logs)
    await this.catchUp(logs)
  }

  /** Brings open logs into step with the disk, where another tab may have written: those named, or all. */
  async catchUp(logs: Address[] = [...this.held.values()].map(({ address }) => address)): Promise<void> {
    for (const address of logs) {
      const openLog = this.held.get(keyOf(address))
      // A failed read changes nothing: the check before the next write finds whatever was missed.
      if (openLog && this.writer.waitingFor(address).length === 0) await this.compare(openLog).catch(() => {})
    }
    for (const address of logs) this.changed(address)
  }

  private async compare(openLog: Held): Promise<void> {
    const { address } = openLog
    const known = openLog.entries()
    const stored = await this.database.read(address)
    const last = stored.at(-1)
    if (last?.id === known.at(-1)?.id && openLog.isReadable()) return
    const isShort = stored.length < known.length && (!last || known[last.seq]?.id === last.id)
    const isLost = isShort && !(await this.database.look((tx) => wasDeleted(tx, address)))
    if (openLog.entries() !== known) return
    if (isLost) this.writer.enqueue([{ address, earlier: known, after: known.at(-1)?.id, entries: [] }])
    else openLog.reread(stored)
  }

  private async recover(additions: readonly Addition[]): Promise<void> {
    const refused = additions.flatMap(({ address, entries }) => {
      const from = entries[0]?.seq
      if (from === undefined) return []
      const openLog = this.held.get(keyOf(address))
      const ours = openLog?.entries()[from]?.id === entries[0]?.id ? openLog?.entries().slice(0, from) : undefined
      if (ours) openLog?.reread(ours)
      return [{ address, entries, from, ours }]
    })
    for (const { address, entries, from, ours } of refused) {
      // What an earlier page left behind is only its last entries, and its log has to come from the disk.
      const earlier = ours ?? (await this.database.read(address).catch(() => [])).slice(0, from)
      this.listener.unrecorded({ address, entries: [...earlier, ...entries], from })
    }
    await this.catchUp(additions.map(({ address }) => address))
  }
}

export class LogsOfKind<State, Event extends Typed> {
  readonly model: Model<State, Event>
  private readonly openLogs = new Map<string, OpenLog<State, Event>>()
  private readonly load: (address: Address) => Promise<Entry[]>
  private readonly hold: (openLog: Held) => void

  constructor(model: Model<State, Event>, load: (address: Address) => Promise<Entry[]>, hold: (openLog: Held) => void) {
    this.model = model
    this.load = load
    this.hold = hold
  }

  peek(address: Address): OpenLog<State, Event> | undefined {
    return this.openLogs.get(keyOf(address))
  }

  /** A log that is not stored opens with no entries. */
  async open(address: Address): Promise<OpenLog<State, Event>> {
    return this.peek(address) ?? this.keep(await this.read(address))
  }

  /** Reads a log without keeping it open. */
  async read(address: Address): Promise<Journal<State, Event>> {
    return this.peek(address)?.journal ?? openJournal(this.model, address, await this.load(address))
  }

  /** The change that stores a new log. */
  create(journal: Journal<State, Event>): Change {
    return this.keep(journalOf(this.model, journal.address, [])).becomes(journal)
  }

  private keep(journal: Journal<State, Event>): OpenLog<State, Event> {
    const openLog = this.peek(journal.address) ?? new OpenLog(journal)
    this.openLogs.set(keyOf(openLog.address), openLog)
    this.hold(openLog)
    return openLog
  }
}
