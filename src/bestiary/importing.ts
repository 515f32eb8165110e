import { dequal } from 'dequal'
import * as v from 'valibot'
import { plain, type Stamps } from '../log/entry'
import { appendApplied, stateAfter } from '../log/journal'
import { folded } from '../rules/spelling'
import { type Bestiary, type BestiaryJournal, opened, twinIn } from './bestiary'
import { type BestiaryEvent, fullName, likenessOf, Monster, type OwnMonster, withHd } from './monster'
import { type Answers, likelyDirection, settle } from './read/batch'
import type { Candidate } from './read/entry'

// From the monsters that were read to the ones that are saved. The long jobs are generators, which yield whenever the
// page may have a turn.

/** What to do with a monster that has the name of one of the referee's own, and other numbers. */
export type NamesakeChoice = 'replace' | 'both' | 'mine'

/** All that the referee has said in a preview. Each record is by a candidate's place. */
export interface Choices extends Answers {
  /** Only the fields that were changed, so that the rest still follow the other answers. */
  mended?: Record<number, Partial<Monster>>
  leftOut?: Record<number, boolean>
  namesake?: Record<number, NamesakeChoice>
  /** For the namesakes that have no choice of their own. */
  namesakes?: NamesakeChoice
}

/** `from` is the name of its file. Pasted text has none. */
export type Arriving = Candidate & { from?: string }

export interface Planned {
  place: number
  candidate: Arriving
  monster: Monster
  /** Those of a mended monster have been seen to. */
  remarks: string[]
  namesake?: OwnMonster
  fate: 'added' | 'replaces' | 'already here' | 'left out'
}

export const isSaved = ({ fate }: Planned): boolean => fate === 'added' || fate === 'replaces'

const SLICE = 250

/** The namesake that it is most likely a correction of. Each can be replaced only once, so it leaves the list. */
function takeNamesake(namesakes: OwnMonster[], { monster, candidate }: Planned): OwnMonster | undefined {
  const isFromSameFile = ({ imported }: OwnMonster): boolean => !!imported && imported.from === candidate.from
  const tests = [
    (each: OwnMonster): boolean => isFromSameFile(each) && each.hd === monster.hd,
    isFromSameFile,
    (each: OwnMonster): boolean => each.hd === monster.hd,
    (): boolean => true,
  ]
  const place = tests.map((test) => namesakes.slice(0, SLICE).findIndex(test)).find((found) => found >= 0)
  return place === undefined ? undefined : namesakes.splice(place, 1)[0]
}

/** The fields that a form has changed. One that it cleared is there as undefined. */
export const mendsBetween = (was: Monster, now: Monster): Partial<Monster> =>
  Object.fromEntries(v.keyof(Monster).options.flatMap((key) => (dequal(was[key], now[key]) ? [] : [[key, now[key]]])))

function withMends(read: Monster, mends: Partial<Monster> | undefined, picked: string | undefined): Monster {
  const hd = mends?.hd ?? picked
  const chosen = hd && read.hdChoices ? withHd(read, hd) : read
  const stale = chosen !== read && { byHd: undefined }
  return mends ? plain({ ...chosen, ...mends, ...stale }) : chosen
}

export function* planMonsterImport(
  bestiary: Bestiary,
  candidates: readonly Arriving[],
  choices: Choices,
): Generator<void, Planned[]> {
  const here = new Set<string>()
  for (const monster of bestiary.monsters) if (here.add(likenessOf(monster)).size % SLICE === 0) yield

  const direction = choices.direction ?? likelyDirection(candidates)
  const arrived = new Set<string>()
  const plan: Planned[] = []
  for (const [place, candidate] of candidates.entries()) {
    const mended = choices.mended?.[place]
    const monster = withMends(settle(candidate, direction), mended, choices.hd?.[place])
    const likeness = likenessOf(monster)
    const twin = twinIn(here, monster)
    const fate = twin || arrived.has(likeness) ? 'already here' : choices.leftOut?.[place] ? 'left out' : 'added'
    if (fate !== 'left out') arrived.add(twin ?? likeness)
    plan.push({ place, candidate, monster, remarks: mended ? [] : candidate.remarks, fate })
    if (place % SLICE === 0) yield
  }

  const byName = new Map<string, OwnMonster[]>()
  for (const [place, monster] of bestiary.monsters.entries()) {
    const name = folded(fullName(monster))
    if (!byName.has(name)) byName.set(name, [])
    // One that has arrived again unchanged is not what another is a correction of.
    if (!arrived.has(likenessOf(monster))) byName.get(name)?.push(monster)
    if (place % SLICE === 0) yield
  }
  for (const planned of byName.size > 0 ? plan : []) {
    if (planned.place % SLICE === 0) yield
    if (planned.fate === 'already here') continue
    planned.namesake = takeNamesake(byName.get(folded(fullName(planned.monster))) ?? [], planned)
    const choice = planned.namesake && (choices.namesake?.[planned.place] ?? choices.namesakes)
    if (choice && choice !== 'both' && planned.fate === 'added')
      planned.fate = choice === 'mine' ? 'left out' : 'replaces'
  }
  return plan
}

/** Saves a plan as one action, in an entry for each slice. Each file in it is an import of its own. */
export function* saveImport(
  journal: BestiaryJournal,
  plan: readonly Planned[],
  stamps: Stamps,
): Generator<void, BestiaryJournal> {
  const saved = plan.filter(isSaved)
  const time = stamps.now()
  const ids = new Map([...new Set(saved.map(({ candidate }) => candidate.from))].map((from) => [from, stamps.newId()]))
  const toOwn = ({ monster, remarks, candidate: { from }, namesake, fate }: Planned): OwnMonster =>
    plain({
      ...monster,
      id: fate === 'replaces' && namesake ? namesake.id : stamps.newId(),
      imported: { id: ids.get(from) ?? '', from, time },
      remarks: remarks.length > 0 ? remarks : undefined,
    })
  let next = saved.length > 0 ? opened(journal, stamps) : journal
  const first = next.entries.length
  for (let start = 0; start < saved.length; start += SLICE) {
    const monsters = saved.slice(start, start + SLICE).map(toOwn)
    const events: BestiaryEvent[] = [{ type: 'MonstersSaved', monsters, total: saved.length }]
    const place = { action: next.entries[first]?.id, finishes: start + SLICE >= saved.length }
    next = appendApplied(next, { events, state: stateAfter(next.model, next.state, events), ...place }, stamps)
    yield
  }
  return next
}

interface Import {
  id: string
  from?: string
  time: number
  /** Those of its monsters that are still here. */
  ids: string[]
}

/** Newest first. */
export function importsIn({ monsters }: Bestiary): Import[] {
  const imports = new Map<string, Import>()
  for (const { id, imported } of monsters) {
    if (!imported) continue
    if (!imports.has(imported.id)) imports.set(imported.id, { ...imported, ids: [] })
    imports.get(imported.id)?.ids.push(id)
  }
  return [...imports.values()].sort((a, b) => b.time - a.time)
}
