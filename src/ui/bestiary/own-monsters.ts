import { type Accessor, createMemo, createResource } from 'solid-js'
import { type BestiaryJournal, MONSTERS, type Monster } from '../../bestiary/bestiary'
import { CLASSICS } from '../../bestiary/classics'
import { BESTIARY } from '../../log/entry'
import type { Change } from '../../storage/shelf'
import { tapTaken } from '../kit/double-tap'
import { notify } from '../kit/Notice'
import { revision, shelf, whenAnswered } from '../shell/library'

const section = shelf.section(MONSTERS)

/** The referee's own monsters, once their log is open. */
export interface OwnMonsters {
  journal: Accessor<BestiaryJournal | undefined>
  /** Theirs first, then the built-in ones. */
  all: Accessor<Monster[]>
  /** The change to commit, with others or alone. */
  changed(change: (journal: BestiaryJournal) => BestiaryJournal): Change[]
  change(change: (journal: BestiaryJournal) => BestiaryJournal): boolean
}

export function useMonsters(): OwnMonsters {
  const [book] = createResource(() => whenAnswered(() => section.open(BESTIARY)))
  const journal = createMemo(() => {
    revision()
    // The built-in monsters are still wanted when storage is failing.
    return book.error ? undefined : book()?.journal
  })
  const changed: OwnMonsters['changed'] = (change) => {
    const now = journal()
    return now && !now.unreadable ? [book()?.becomes(change(now)) ?? []].flat() : []
  }
  return {
    journal,
    all: createMemo(() => [
      ...(journal()?.state.monsters ?? []).toSorted((a, b) => (a.name < b.name ? -1 : 1)),
      ...CLASSICS,
    ]),
    changed,
    change(change) {
      const changes = changed(change)
      if (changes.length === 0) notify('Your monsters cannot be changed just now.')
      shelf.commit(...changes)
      tapTaken()
      return changes.length > 0
    },
  }
}
