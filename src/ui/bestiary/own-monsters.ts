import { type Accessor, createMemo, createResource } from 'solid-js'
import { type BestiaryJournal, MONSTERS, type Monster } from '../../bestiary/bestiary'
import { CLASSICS } from '../../bestiary/classics'
import { BESTIARY } from '../../log/entry'
import type { Change } from '../../storage/log-store'
import { tapTaken } from '../kit/double-tap'
import { notify } from '../kit/Notice'
import { logStore, revision, whenAnswered } from '../shell/library'

const logsOfKind = logStore.logsOfKind(MONSTERS)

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
  const [openLog] = createResource(() => whenAnswered(() => logsOfKind.open(BESTIARY)))
  const journal = createMemo(() => {
    revision()
    // The built-in monsters are still wanted when storage is failing.
    return openLog.error ? undefined : openLog()?.journal
  })
  const changed: OwnMonsters['changed'] = (change) => {
    const now = journal()
    return now && !now.unreadable ? [openLog()?.becomes(change(now)) ?? []].flat() : []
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
      logStore.commit(...changes)
      tapTaken()
      return changes.length > 0
    },
  }
}
