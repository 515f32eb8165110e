import type { Campaign } from '../../campaign/campaign'
import { FIGHT, type FightJournal } from '../../engine/fight-log'
import { type Address, isCopy, isFightLog, withoutCopyMarks } from '../../log/entry'
import { openingOf } from '../../log/entry-ids'
import { openJournal } from '../../log/journal'
import type { StoredLog } from '../backup'
import type { LogStore } from '../log-store'
import { compare, firstHomeOf, type Placed, type Placing } from './placing'

/** What an import would do to one campaign's fights. */
export interface PlacedFights {
  fights: Placed[]
  /** Every version, here or coming, of each fight that has copies or has been deleted on some device. */
  families: FightJournal[][]
}

export interface Surroundings {
  logStore: LogStore
  placing: Placing
  /** Every log on this device. */
  listed: readonly Address[]
  /** Told as each log is placed. */
  step(): void
}

/** The id of each stored log's first entry, by the log's own. */
async function openingsIn({ database }: LogStore, campaign: string): Promise<Map<string, string>> {
  const firsts = await database.look((tx) => tx.objectStore('entries').index('seq').getAll(0))
  return new Map(firsts.filter((entry) => entry.campaign === campaign).map(({ log, id }) => [log, id]))
}

/**
 * `known` is what the merged campaign says of copies and deletions, and `inQuestion` are the openings of the fights that
 * its merge has put in doubt. Only for such fights, and copies, are the other stored fights looked at, so that the time taken
 * goes with the file.
 */
export async function placeFights(
  { logStore, placing, listed, step }: Surroundings,
  campaign: string,
  logs: readonly StoredLog[],
  known?: Pick<Campaign, 'counted' | 'deleted'>,
  inQuestion: readonly string[] = [],
): Promise<PlacedFights> {
  const stored = listed.filter((address) => address.campaign === campaign && isFightLog(address))
  const names = new Set(stored.map(({ log }) => withoutCopyMarks(log)))
  const fights: Placed[] = []
  let storedOpenings: Map<string, string> | undefined
  /** The original comes first, and its copies by name, as when nothing else says which counts. */
  async function versionsOf(opening: string, original?: string): Promise<Address[]> {
    storedOpenings ??= stored.length > 0 ? await openingsIn(logStore, campaign) : new Map()
    const here = stored.filter(({ log }) => storedOpenings?.get(log) === opening)
    const coming = fights.filter(({ whole }) => openingOf({ entries: whole }) === opening).map(({ address }) => address)
    return [...new Set([...here, ...coming].map(({ log }) => log))]
      .sort((a, b) => Number(b === original) - Number(a === original) || (a < b ? -1 : 1))
      .map((log) => ({ campaign, log }))
  }
  async function sameLineAs(log: StoredLog): Promise<Address | undefined> {
    for (const address of await versionsOf(openingOf(log), firstHomeOf(log)))
      if (!compare(await placing.entriesAt(address), log.entries).differing) return address
    return undefined
  }

  const spokenOf = new Set(Object.keys({ ...known?.counted, ...known?.deleted }))
  const withKin = new Set(inQuestion)
  const isACopy = ({ address, entries }: StoredLog): boolean => isCopy(address.log, entries)
  for (const log of logs.toSorted((a, b) => Number(isACopy(a)) - Number(isACopy(b)))) {
    const opening = openingOf(log)
    const hasKin = isACopy(log) || spokenOf.has(opening) || log.entries.some(({ id }) => names.has(id))
    const placed = await placing.place(log, (hasKin && (await sameLineAs(log))) || { campaign, log: firstHomeOf(log) })
    if (hasKin || placed.beside) withKin.add(opening)
    fights.push(placed)
    step()
  }

  const families: FightJournal[][] = []
  for (const opening of withKin) {
    const versions = (await versionsOf(opening)).map(async (at) => openJournal(FIGHT, at, await placing.entriesAt(at)))
    families.push(await Promise.all(versions))
  }
  return { fights, families }
}
