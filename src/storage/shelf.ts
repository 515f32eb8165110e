import { type Address, type Entry, keyOf } from '../log/entry'
import type { Model } from '../log/fold'
import type { Typed } from '../log/history'
import { type Journal, journalOf, openJournal } from '../log/journal'
import { type Database, wasDeleted } from './database'
import type { Batch, Tail } from './tail'
import { type SaveState, Writer } from './writer'

/** A log as this tab had it, whose last entries could not be written because another tab wrote first. */
export interface Unrecorded {
  address: Address
  entries: readonly Entry[]
  from: number
}

export interface ShelfListener {
  saveStateChanged(state: SaveState): void
  /** A log has changed, here or in another tab. */
  changed(address: Address): void
  unrecorded(log: Unrecorded): void
  /** The browser's storage was cleared under this page, which is saving again what it has open. */
  cleared(): void
}

/** How tabs tell each other which logs they have written. */
export interface Bulletin {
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
export type Change = () => Tail

/** One open log. */
export class Book<State, Event extends Typed> implements Held {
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
export class Shelf {
  readonly database: Database
  private readonly held = new Map<string, Held>()
  /** Logs found to have lost their first entry. The quick way of listing does not see them. */
  private headless: Address[] = []
  private readonly writer: Writer
  private readonly listener: ShelfListener
  private readonly bulletin: Bulletin

  constructor(database: Database, listener: ShelfListener, bulletin: Bulletin) {
    this.database = database
    this.listener = listener
    this.bulletin = bulletin
    this.writer = new Writer(database, {
      stateChanged: (state) => listener.saveStateChanged(state),
      written: (logs) => bulletin.post(logs),
      rewritten: () => {
        listener.cleared()
        void this.catchUp()
      },
      refused: (tails) => void this.recover(tails),
    })
    database.onTerminated = () => void this.catchUp()
    bulletin.listen((logs) => void this.catchUp(logs))
  }

  /** The open logs of one kind. */
  section<State, Event extends Typed>(model: Model<State, Event>): Section<State, Event> {
    return new Section(
      model,
      (address) => this.read(address),
      (book) => this.held.set(keyOf(book.address), book),
    )
  }

  /** The changes show at once, and reach the disk in one transaction. */
  commit(...changes: Change[]): void {
    const tails = changes.map((change) => change()).filter(({ entries }) => entries.length > 0)
    if (tails.length === 0) return
    this.writer.enqueue(tails)
    for (const { address } of tails) this.listener.changed(address)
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
      .filter((book) => book.entries().length > 0 && book.isReadable())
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
      this.listener.changed(address)
    }
    return [...listed, ...found]
  }

  /** A log as it is stored, and then whatever is waiting to be added to it. */
  private async read(address: Address): Promise<Entry[]> {
    const waiting = this.writer.waitingFor(address)
    const entries = await this.database.read(address)
    for (const tail of waiting) {
      const last = entries.at(-1)?.id
      const landed = tail.entries.findIndex(({ id }) => id === last)
      if (tail.after === last || landed >= 0) entries.push(...tail.entries.slice(landed + 1))
    }
    return entries
  }

  /** A log's entries untouched: from memory if it is open and whole, since the disk may be behind or gone. */
  async entriesOf(address: Address): Promise<readonly Entry[]> {
    const book = this.held.get(keyOf(address))
    if (!book?.isReadable()) return this.read(address)
    const stored = await this.database.read(address).catch(() => [])
    const known = book.entries()
    // Stored entries may hold fields that a later release added, which reading leaves out.
    if (this.writer.waitingFor(address).length === 0 && stored.length >= known.length) return stored
    return known.map((entry, seq) => (stored[seq]?.id === entry.id ? (stored[seq] ?? entry) : entry))
  }

  /** A whole campaign, or one log of it. */
  async erase(campaign: string, log?: string): Promise<void> {
    await this.flush()
    const isGoing = (address: Address): boolean => address.campaign === campaign && address.log === (log ?? address.log)
    const gone = (await this.searchDisk()).filter(isGoing)
    await this.database.erase(gone)
    this.headless = this.headless.filter((address) => !isGoing(address))
    for (const address of gone) this.held.get(keyOf(address))?.reread([])
    await this.announce(gone)
  }

  /** Tells this tab and the others of logs written behind the queue's back. */
  async announce(logs: Address[]): Promise<void> {
    this.bulletin.post(logs)
    await this.catchUp(logs)
  }

  /** Brings open logs into step with the disk, where another tab may have written: those named, or all. */
  async catchUp(logs: Address[] = [...this.held.values()].map(({ address }) => address)): Promise<void> {
    for (const address of logs) {
      const book = this.held.get(keyOf(address))
      // A failed read changes nothing: the check before the next write finds whatever was missed.
      if (book && this.writer.waitingFor(address).length === 0) await this.compare(book).catch(() => {})
    }
    for (const address of logs) this.listener.changed(address)
  }

  private async compare(book: Held): Promise<void> {
    const { address } = book
    const known = book.entries()
    const stored = await this.database.read(address)
    const last = stored.at(-1)
    if (last?.id === known.at(-1)?.id && book.isReadable()) return
    const isShort = stored.length < known.length && (!last || known[last.seq]?.id === last.id)
    const isLost = isShort && !(await this.database.look((tx) => wasDeleted(tx, address)))
    if (book.entries() !== known) return
    if (isLost) this.writer.enqueue([{ address, earlier: known, after: known.at(-1)?.id, entries: [] }])
    else book.reread(stored)
  }

  private async recover(tails: readonly Tail[]): Promise<void> {
    const refused = tails.flatMap(({ address, entries }) => {
      const from = entries[0]?.seq
      if (from === undefined) return []
      const book = this.held.get(keyOf(address))
      const ours = book?.entries()[from]?.id === entries[0]?.id ? book?.entries().slice(0, from) : undefined
      if (ours) book?.reread(ours)
      return [{ address, entries, from, ours }]
    })
    for (const { address, entries, from, ours } of refused) {
      // What an earlier page left behind is only a tail, and its log has to come from the disk.
      const earlier = ours ?? (await this.database.read(address).catch(() => [])).slice(0, from)
      this.listener.unrecorded({ address, entries: [...earlier, ...entries], from })
    }
    await this.catchUp(tails.map(({ address }) => address))
  }
}

export class Section<State, Event extends Typed> {
  readonly model: Model<State, Event>
  private readonly books = new Map<string, Book<State, Event>>()
  private readonly load: (address: Address) => Promise<Entry[]>
  private readonly hold: (book: Held) => void

  constructor(model: Model<State, Event>, load: (address: Address) => Promise<Entry[]>, hold: (book: Held) => void) {
    this.model = model
    this.load = load
    this.hold = hold
  }

  peek(address: Address): Book<State, Event> | undefined {
    return this.books.get(keyOf(address))
  }

  /** A log that is not stored opens with no entries. */
  async open(address: Address): Promise<Book<State, Event>> {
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

  private keep(journal: Journal<State, Event>): Book<State, Event> {
    const book = this.peek(journal.address) ?? new Book(journal)
    this.books.set(keyOf(book.address), book)
    this.hold(book)
    return book
  }
}
