import { dequal } from 'dequal'
import type { Typed } from '../by-type'
import { keyOf } from '../entry'
import { fold } from '../fold'
import type { Journal } from '../journal'
import { lineageOf, pastOf } from './lineage'
import { rebased } from './rebase'

/** `mixed` is what a merge made of both, such as a wound from one device less a rest from the other. */
export const SIDES_OF_A_MERGE = ['ours', 'theirs', 'mixed'] as const
export type MergeSide = (typeof SIDES_OF_A_MERGE)[number]

/** Something as both devices last knew it, as each left it, and as one import made it. */
export type Versions<Value> = Record<'base' | 'ours' | 'theirs' | 'merged', Value>

export const inEachVersion = <From, To>(versions: Versions<From>, read: (from: From) => To): Versions<To> => ({
  base: read(versions.base),
  ours: read(versions.ours),
  theirs: read(versions.theirs),
  merged: read(versions.merged),
})

/** Where each import began that met work which it had not seen, from this `seq` on. One into an empty log met none. */
export const mergesIn = <State, Event extends Typed>({ entries }: Journal<State, Event>, from: number): number[] => [
  ...new Set(
    entries.slice(from).flatMap(({ follows, importedAt = 0 }) => (follows && importedAt > 0 ? [importedAt] : [])),
  ),
]

/** The states around the import that began at this `seq`. */
export function versionsAt<State, Event extends Typed>(journal: Journal<State, Event>, at: number): Versions<State> {
  const { model } = journal
  const arrived = journal.entries.filter(({ importedAt }) => importedAt === at).map(({ seq }) => seq)
  const entries = journal.entries.slice(0, at + arrived.length)
  const merged = entries.map(({ seq }) => seq)
  const theirs = [...pastOf(lineageOf(entries), arrived)]
  return inEachVersion({ base: theirs.filter((seq) => seq < at), ours: merged.slice(0, at), theirs, merged }, (seqs) =>
    fold(model, model.historyOf?.(journal.entries, new Set(seqs)).effective ?? []),
  )
}

/**
 * One thing, or one `field` of it, of which a merge could not keep both devices' versions. Each side has the thing as
 * it would be were that side's taken, or nothing if it deleted it.
 */
export interface Clash<Thing> extends Partial<Record<MergeSide, Thing>> {
  id: string
  field?: keyof Thing & string
}

function fieldsAtOdds<Thing extends object>(
  id: string,
  { base, ours, theirs, merged }: Omit<Versions<Thing>, 'base'> & { base?: Thing },
): Clash<Thing>[] {
  const fields = Object.keys({ ...ours, ...theirs, ...merged }) as (keyof Thing & string)[]
  return fields.flatMap((field) => {
    const withEditOf = (side: Thing): Thing => ({
      ...merged,
      [field]: rebased<unknown>(field, base?.[field], side[field], merged[field], { revives: true }),
    })
    // Where making each edit over again would change nothing, the merge has kept both.
    if ([ours, theirs].every((side) => dequal(withEditOf(side)[field], merged[field]))) return []
    // A side that left the field alone is offered as it had it, and not as the other's edits have made it.
    const offered = (side: Thing): Thing =>
      dequal(base?.[field], side[field]) ? { ...merged, [field]: side[field] } : withEditOf(side)
    const [mine, other] = [offered(ours), offered(theirs)]
    const isMixed = [mine, other].every((side) => !dequal(side[field], merged[field]))
    return [{ id, field, ours: mine, theirs: other, mixed: isMixed ? merged : undefined }]
  })
}

export function clashesAmong<Thing extends object>(things: Versions<ReadonlyMap<string, Thing>>): Clash<Thing>[] {
  return [...new Set([...things.ours.keys(), ...things.theirs.keys()])].flatMap((id) => {
    const { base, ours, theirs, merged } = inEachVersion(things, (byId) => byId.get(id))
    if (ours && theirs)
      return merged && !(dequal(ours, merged) && dequal(theirs, merged))
        ? fieldsAtOdds(id, { base, ours, theirs, merged })
        : []
    const isAtOdds = base ? !dequal(base, ours ?? theirs) : !merged
    return isAtOdds ? [{ id, ours: ours && (merged ?? ours), theirs: theirs && (merged ?? theirs) }] : []
  })
}

type Located = { id: string; field?: string; kind?: string }

export interface Keyed<Found> {
  key: string
  clash: Found
}

/** The clashes of every import from this `seq` on, oldest first. */
export function clashesSince<State, Event extends Typed, Found extends Located>(
  journal: Journal<State, Event>,
  from: number,
  find: (versions: Versions<State>) => Found[],
): Keyed<Found>[] {
  return mergesIn(journal, from).flatMap((at) =>
    find(versionsAt(journal, at)).map((clash) => ({
      key: [keyOf(journal.address), at, clash.kind, clash.id, clash.field].join(' '),
      clash,
    })),
  )
}

const MERGES_REMEMBERED = 10

/** Those of the latest merges, newest first. */
export const recentClashes: <State, Event extends Typed, Found extends Located>(
  journal: Journal<State, Event>,
  find: (versions: Versions<State>) => Found[],
) => Keyed<Found>[] = (journal, find) =>
  clashesSince(journal, mergesIn(journal, 0).at(-MERGES_REMEMBERED) ?? 0, find).reverse()

/** The thing as it is now, with one side of a clash taken. */
export function withSide<Thing extends object>(
  { field, ...sides }: Clash<Thing>,
  side: MergeSide,
  now: Thing | undefined,
): Thing | undefined {
  const wanted = sides[side]
  if (!field) return wanted && (now ?? wanted)
  return now && { ...now, [field]: wanted?.[field] }
}

/** The side that a thing now agrees with. It may since have been changed to neither. */
export function sideTaken<Thing extends object>(clash: Clash<Thing>, now: Thing | undefined): MergeSide | undefined {
  const { field } = clash
  if (field) return now && SIDES_OF_A_MERGE.find((side) => clash[side] && dequal(clash[side][field], now[field]))
  return SIDES_OF_A_MERGE.find((side) => !clash[side] === !now)
}
