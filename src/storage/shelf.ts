import { type Address, type Entry, keyOf } from '../log/entry'
import type { Model } from '../log/fold'
import type { Typed } from '../log/history'
import { type Journal, journalOf, openJournal } from '../log/journal'
import type { Database } from './database'
import { type SaveState, type Tail, Writer } from './writer'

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
      const { entries } = this.journal
      this.journal = next
      return { address: this.address, after: entries.at(-1)?.id, entries: next.entries.slice(entries.length) }
    }
  }
}

/** The logs this tab has open, kept in step with the disk and with other tabs. */
export class Shelf {
  readonly database: Database
  private readonly held = new Map<string, Held>()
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
      refused: (tails) => this.recover(tails),
    })
    bulletin.listen((logs) => void this.catchUp(logs))
  }

  /** The open logs of one kind. */
  section<State, Event extends Typed>(model: Model<State, Event>): Section<State, Event> {
    return new Section(model, this.database, (book) => this.held.set(keyOf(book.address), book))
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

  /** The logs that can be had whole without the disk. */
  inMemory(): Address[] {
    return [...this.held.values()]
      .filter((book) => book.entries().length > 0 && book.isReadable())
      .map(({ address }) => address)
  }

  /** Every log with an entry, saved or not. */
  async logs(): Promise<Address[]> {
    const unsaved = this.inMemory().filter((address) => this.writer.holds(address))
    const stored = await this.database.logs().catch((error: unknown) => {
      // With the disk out of reach, what is waiting for it must still be found.
      if (unsaved.length === 0) throw error
      return this.inMemory()
    })
    return [...new Map([...stored, ...unsaved].map((address) => [keyOf(address), address])).values()]
  }

  /** A log's entries untouched: from memory if it is open and whole, since the disk may be behind or gone. */
  async entriesOf(address: Address): Promise<readonly Entry[]> {
    const book = this.held.get(keyOf(address))
    if (!book?.isReadable()) return this.database.read(address)
    const stored = await this.database.read(address).catch(() => [])
    const known = book.entries()
    // Stored entries may hold fields that a later release added, which reading leaves out.
    if (!this.writer.holds(address) && stored.length > 0) return stored
    return known.map((entry, seq) => (stored[seq]?.id === entry.id ? (stored[seq] ?? entry) : entry))
  }

  async erase(...parts: [campaign: string] | [campaign: string, log: string]): Promise<void> {
    await this.flush()
    const gone = (await this.logs()).filter(({ campaign, log }) => campaign === parts[0] && log === (parts[1] ?? log))
    await this.database.erase(...parts)
    await this.announce(gone)
  }

  /** Tells this tab and the others of logs written behind the queue's back. */
  async announce(logs: Address[]): Promise<void> {
    this.bulletin.post(logs)
    await this.catchUp(logs)
  }

  /** Rereads logs that another tab may have written: those named, or all that are open. */
  async catchUp(logs: Address[] = [...this.held.values()].map(({ address }) => address)): Promise<void> {
    for (const address of logs) {
      const book = this.held.get(keyOf(address))
      const known = book?.entries()
      // A failed read changes nothing: the check before the next write finds whatever was missed.
      const stored = book && !this.writer.holds(address) && (await this.database.read(address).catch(() => undefined))
      if (book && stored && book.entries() === known && stored.at(-1)?.id !== known.at(-1)?.id) book.reread(stored)
    }
    for (const address of logs) this.listener.changed(address)
  }

  private recover(tails: readonly Tail[]): void {
    for (const { address, entries } of tails) {
      const book = this.held.get(keyOf(address))
      const from = entries[0]?.seq ?? 0
      if (!book) continue
      this.listener.unrecorded({ address, entries: book.entries(), from })
      book.reread(book.entries().slice(0, from))
    }
    void this.catchUp(tails.map(({ address }) => address))
  }
}

export class Section<State, Event extends Typed> {
  readonly model: Model<State, Event>
  private readonly books = new Map<string, Book<State, Event>>()
  private readonly database: Database
  private readonly hold: (book: Held) => void

  constructor(model: Model<State, Event>, database: Database, hold: (book: Held) => void) {
    this.model = model
    this.database = database
    this.hold = hold
  }

  peek(address: Address): Book<State, Event> | undefined {
    return this.books.get(keyOf(address))
  }

  /** A log that is not stored opens with no entries. */
  async open(address: Address): Promise<Book<State, Event>> {
    return this.peek(address) ?? this.keep(openJournal(this.model, address, await this.database.read(address)))
  }

  /** Reads a log without keeping it open. */
  async read(address: Address): Promise<Journal<State, Event>> {
    return this.peek(address)?.journal ?? openJournal(this.model, address, await this.database.read(address))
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
