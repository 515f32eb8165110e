import { dequal } from 'dequal'
import * as v from 'valibot'
import { MONSTERS, merge } from '../bestiary/bestiary'
import { type Address, BESTIARY, type Entry, isFightLog, keyOf, type Stamps } from '../log/entry'
import { openJournal } from '../log/journal'
import { fail, ok, type Result } from '../rules/result'
import type { Progress, StoredLog } from './backup'
import { addEntries } from './database'
import type { Shelf } from './shelf'
import type { Tail } from './writer'
import { causeOf, unwritten } from './writer'

export type Arrival = 'new' | 'same' | 'longer' | 'copy' | 'merged' | 'blocked'

/** What importing one log would do. */
export interface Planned extends Tail {
  kind: 'campaign' | 'fight' | 'bestiary'
  name: string
  arrival: Arrival
}

const Named = v.object({ events: v.looseTuple([v.object({ name: v.string() })]) })

function describe({ address, entries: [first] }: StoredLog): Pick<Planned, 'kind' | 'name'> {
  if (address.campaign === BESTIARY.campaign) return { kind: 'bestiary', name: 'Your monsters' }
  return {
    kind: isFightLog(address) ? 'fight' : 'campaign',
    name: v.is(Named, first) ? first.events[0].name : 'Unnamed',
  }
}

/** Works out what a backup would add, and writes nothing. */
export async function planRestore(
  shelf: Shelf,
  logs: readonly StoredLog[],
  stamps: Stamps,
  progress?: Progress,
): Promise<Planned[]> {
  await shelf.flush()
  const here = new Set((await shelf.logs()).map(keyOf))
  // Two logs of one file can be bound for one place: a diverged fight, and the copy already made of it.
  const arriving = new Map<string, Entry[]>()
  const oursAt = async (address: Address): Promise<readonly Entry[]> => [
    ...(here.has(keyOf(address)) ? await shelf.entriesOf(address) : []),
    ...(arriving.get(keyOf(address)) ?? []),
  ]

  async function place(log: StoredLog, address: Address, copied = false): Promise<Planned> {
    const ours = await oursAt(address)
    const theirs = dequal(address, log.address) ? log.entries : log.entries.map((entry) => ({ ...entry, ...address }))
    const differing = theirs.find((entry, seq) => seq < ours.length && !dequal(entry, ours[seq]))
    const planned = { ...describe(log), address, after: ours.at(-1)?.id }
    if (!differing) {
      const entries = theirs.slice(ours.length)
      return {
        ...planned,
        entries,
        arrival: entries.length === 0 ? 'same' : ours.length > 0 ? 'longer' : copied ? 'copy' : 'new',
      }
    }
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
    return place(log, { ...address, [part]: address[part].split('~')[0] === id ? `${address[part]}~` : id }, true)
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
export async function restore(shelf: Shelf, plan: readonly Planned[], progress?: Progress): Promise<Result<void>> {
  const tails = plan.filter(({ entries }) => entries.length > 0)
  const stale = new Error('Something here changed during the import. Choose the file again.')
  try {
    await shelf.database.write(async (tx) => {
      for (const [done, tail] of tails.entries()) {
        progress?.(done, tails.length)
        const entries = await unwritten(tx, tail)
        if (!entries) throw stale
        await addEntries(tx, tail.address, entries)
      }
    })
  } catch (error) {
    return fail(`Nothing was imported. ${error === stale ? stale.message : causeOf(error)}`)
  }
  await shelf.announce(tails.map(({ address }) => address))
  return ok(undefined)
}
