import { dequal } from 'dequal'
import * as v from 'valibot'
import { MONSTERS, merge } from '../bestiary/bestiary'
import { type Address, BESTIARY, type Entry, isFightLog, keyOf, type Stamps } from '../log/entry'
import { openJournal } from '../log/journal'
import { fail, ok, type Result } from '../rules/result'
import { type Addition, unwritten, withoutLanded } from './addition'
import type { Progress, StoredLog } from './backup'
import { addEntries } from './database'
import type { LogStore } from './log-store'
import { causeOf } from './writer'

export type Arrival = 'new' | 'same' | 'longer' | 'mended' | 'copy' | 'merged' | 'blocked'

/** What importing one log would do. */
export interface Planned extends Addition {
  kind: 'campaign' | 'fight' | 'bestiary'
  name: string
  arrival: Arrival
  /** For a copy, the log of ours that it differs from. That one may be damaged. */
  beside?: Address
}

const Named = v.object({ events: v.looseTuple([v.object({ name: v.string() })]) })

function describe({ address, entries: [first] }: StoredLog): Pick<Planned, 'kind' | 'name'> {
  if (address.campaign === BESTIARY.campaign) return { kind: 'bestiary', name: 'Your monsters' }
  return {
    kind: isFightLog(address) ? 'fight' : 'campaign',
    name: v.is(Named, first) ? first.events[0].name : 'Unnamed',
  }
}

const hasGaps = (entries: readonly Entry[]): boolean => entries.some(({ seq }, place) => seq !== place)

/** Entries are matched by number, since either log may have lost some. A whole log is never given a gap. */
function compare(ours: readonly Entry[], theirs: readonly Entry[]): { differing?: Entry; lacking: Entry[] } {
  const bySeq = new Map(ours.map((entry) => [entry.seq, entry]))
  const lacking = theirs.filter(({ seq }) => !bySeq.has(seq))
  const differing = theirs.find((entry) => bySeq.has(entry.seq) && !dequal(entry, bySeq.get(entry.seq)))
  const spoilsOurs = ours.length > 0 && !hasGaps(ours) && hasGaps([...ours, ...lacking])
  return { differing: differing ?? (spoilsOurs ? lacking[0] : undefined), lacking }
}

function arrivalOf(ours: readonly Entry[], lacking: readonly Entry[], copied: boolean): Arrival {
  if (lacking.length === 0) return 'same'
  if (ours.length === 0) return copied ? 'copy' : 'new'
  return hasGaps(ours) ? 'mended' : 'longer'
}

/** Works out what a backup would add, and writes nothing. */
export async function planRestore(
  logStore: LogStore,
  logs: readonly StoredLog[],
  stamps: Stamps,
  progress?: Progress,
): Promise<Planned[]> {
  await logStore.flush()
  const here = new Set((await logStore.searchDisk()).map(keyOf))
  // Two logs of one file can be bound for one place: a diverged fight, and the copy already made of it.
  const arriving = new Map<string, Entry[]>()
  const oursAt = async (address: Address): Promise<readonly Entry[]> => [
    ...(here.has(keyOf(address)) ? await logStore.entriesOf(address) : []),
    ...(arriving.get(keyOf(address)) ?? []),
  ]

  async function place(log: StoredLog, address: Address, copied = false): Promise<Planned> {
    const ours = await oursAt(address)
    const theirs = dequal(address, log.address) ? log.entries : log.entries.map((entry) => ({ ...entry, ...address }))
    const { differing, lacking } = compare(ours, theirs)
    const planned = { ...describe(log), address, after: ours.at(-1)?.id }
    if (!differing) return { ...planned, entries: lacking, arrival: arrivalOf(ours, lacking, copied) }
    if (planned.kind === 'bestiary') {
      const mine = openJournal(MONSTERS, address, ours)
      if (mine.unreadable) return { ...planned, entries: [], arrival: 'blocked' }
      const merged = merge(mine, openJournal(MONSTERS, address, theirs).state.monsters, stamps)
      const entries = merged.entries.slice(mine.entries.length)
      return { ...planned, entries, arrival: entries.length > 0 ? 'merged' : 'same' }
    }
    const part = planned.kind === 'campaign' ? 'campaign' : 'log'
    const id = `${differing.id}`.replace(/[^\w-]/g, '')
    // The copy itself can differ at that very entry, if one of the two is damaged there.
    const elsewhere = { ...address, [part]: address[part].split('~')[0] === id ? `${address[part]}~` : id }
    return { ...(await place(log, elsewhere, true)), beside: address }
  }

  const plan: Planned[] = []
  const movedTo = new Map<string, string>()
  // Campaigns go first, because a diverged one takes its fights with it.
  for (const log of logs.toSorted((a, b) => Number(isFightLog(a.address)) - Number(isFightLog(b.address)))) {
    progress?.(plan.length, logs.length)
    const { campaign } = log.address
    const planned = await place(log, { ...log.address, campaign: movedTo.get(campaign) ?? campaign })
    if (planned.kind === 'campaign') movedTo.set(campaign, planned.address.campaign)
    arriving.set(keyOf(planned.address), [...(arriving.get(keyOf(planned.address)) ?? []), ...planned.entries])
    plan.push(planned)
  }
  return plan
}

/** All or nothing: one transaction, which gives up if any log has changed since the plan was made. */
export async function restore(
  logStore: LogStore,
  plan: readonly Planned[],
  progress?: Progress,
): Promise<Result<void>> {
  const additions = plan.filter(({ entries }) => entries.length > 0)
  const stale = new Error('Something here changed during the import. Choose the file again.')
  try {
    await logStore.database.write(async (tx) => {
      for (const [done, addition] of additions.entries()) {
        progress?.(done, additions.length)
        const entries = await unwritten(tx, addition)
        if (!entries) throw stale
        // Filling a gap leaves the last entry as it was, so a second try would not see that the first had landed.
        const { entries: fresh } = addition.arrival === 'mended' ? await withoutLanded(tx, addition) : { entries }
        await addEntries(tx, addition.address, fresh)
      }
    })
  } catch (error) {
    return fail(`Nothing was imported. ${error === stale ? stale.message : causeOf(error)}`)
  }
  for (const { beside } of additions) if (beside) await logStore.database.distrust(beside)
  await logStore.announce(additions.map(({ address }) => address))
  return ok(undefined)
}
