import { type Accessor, createMemo, createResource } from 'solid-js'
import type { BestiaryCommand } from '../../bestiary/bestiary'
import { type Bestiary, type BestiaryJournal, changeBestiary, MONSTERS } from '../../bestiary/bestiary'
import { classicsFor } from '../../bestiary/classics-in-play'
import type { Monster } from '../../bestiary/monster'
import { unlessRefused } from '../../fight/attempt'
import { BESTIARY } from '../../log/entry'
import { Refusal, refuse } from '../../log/refusal'
import type { Settings } from '../../rules/settings'
import type { Change } from '../../storage/log-store'
import { WORLD } from '../../storage/world'
import { inSlices } from '../kit/in-slices'
import { notify } from '../kit/Notice'
import { logStore, revision, wentThrough, whenAnswered } from '../shell/library'

const CANNOT_CHANGE = 'Your monsters cannot be changed just now.'

const logsOfKind = logStore.logsOfKind(MONSTERS)

/** The referee's own monsters, once their log is open. */
export interface OwnMonsters {
  journal: Accessor<BestiaryJournal | undefined>
  /** Empty until then. */
  bestiary: Accessor<Bestiary>
  /** Theirs first, then the built-in ones. */
  all: Accessor<Monster[]>
  /** Returns whether it went through. If not, the referee has been told why. */
  send(command: BestiaryCommand): boolean
  /** As `send`, for a change that takes long to work out. Nothing is recorded until all of it is. */
  sendSlowly(job: (journal: BestiaryJournal) => Generator<void, BestiaryJournal>, signal: AbortSignal): Promise<boolean>
  /** The change that adds whichever of these are new, to be written along with another log's. */
  merging(monsters: readonly Monster[]): Change[]
}

/** `settings` are those of the campaign or fight which they are wanted for. */
export function useMonsters(settings?: Settings): OwnMonsters {
  const [openLog] = createResource(() => whenAnswered(() => logsOfKind.open(BESTIARY)))
  const journal = createMemo(() => {
    revision()
    // The built-in monsters are still wanted when storage is failing.
    return openLog.error ? undefined : openLog()?.journal
  })
  const bestiary = (): Bestiary => journal()?.state ?? { monsters: [] }
  function changesFor(command: BestiaryCommand): Change[] {
    const [log, now] = [journal() && openLog(), journal()]
    return log && now && !now.unreadable ? [log.becomes(changeBestiary(now, command, WORLD))] : []
  }
  return {
    journal,
    bestiary,
    all: createMemo(() => [
      ...bestiary().monsters.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
      ...classicsFor(settings),
    ]),
    merging: (monsters) => changesFor({ type: 'Merge', monsters }),
    async sendSlowly(job, signal) {
      const before = journal()
      try {
        if (!before || before.unreadable) refuse(CANNOT_CHANGE)
        const next = await inSlices(job(before), signal)
        const log = openLog()
        if (!next) return false
        if (!log || log.journal !== before) refuse('Your monsters were changed meanwhile. Look again, and save.')
        logStore.commit(log.becomes(next))
        return true
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        notify(error.message)
        return false
      }
    },
    send: (command) =>
      wentThrough(
        unlessRefused(() => {
          const changes = changesFor(command)
          if (changes.length === 0) refuse(CANNOT_CHANGE)
          logStore.commit(...changes)
        }),
      ),
  }
}
