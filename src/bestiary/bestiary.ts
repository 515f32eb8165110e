import { current, isDraft } from 'immer'
import type { Stamps } from '../log/entry'
import { append, type Journal, redo, undo } from '../log/journal'
import { mergedHistory } from '../log/merging/merged-history'
import { rebasedFields } from '../log/merging/rebase'
import type { Evolvers, Model } from '../log/model'
import { applyCopy, byEventType } from '../log/model'
import { holdsAnyOf } from '../log/version'
import { BESTIARY_MERGING } from './merging'
import { BestiaryEvent, likenessOf, type Monster, type OwnMonster, withHd } from './monster'

/** The referee's own monsters. */
export interface Bestiary {
  monsters: OwnMonster[]
}

export type BestiaryJournal = Journal<Bestiary, BestiaryEvent>

/** Going through Immer's draft would make a proxy of each of thousands of monsters. */
const monstersOf = (bestiary: Bestiary): OwnMonster[] => (isDraft(bestiary) ? current(bestiary) : bestiary).monsters

const EVOLVERS: Evolvers<Bestiary, BestiaryEvent> = {
  BestiaryOpened() {},
  MonstersSaved({ monsters, was }, bestiary) {
    const saved = new Map(monsters.map((monster) => [monster.id, monster]))
    const kept = monstersOf(bestiary).map((monster) => {
      const replacement = saved.get(monster.id)
      if (replacement) saved.delete(monster.id)
      return replacement && was
        ? rebasedFields({ ...was, id: monster.id }, replacement, monster)
        : (replacement ?? monster)
    })
    bestiary.monsters = kept.concat([...saved.values()])
  },
  MonstersDeleted({ ids }, bestiary) {
    const gone = new Set(ids)
    bestiary.monsters = monstersOf(bestiary).filter(({ id }) => !gone.has(id))
  },
}

/** Format 1 would play such a monster without these, and lose them when it next saved it. */
const LOST_BY_FORMAT_1 = ['abilities', 'saves', 'byHd', 'along']

export const MONSTERS: Model<Bestiary, BestiaryEvent> = {
  schemaOf: byEventType<BestiaryEvent>(BestiaryEvent.options),
  initial: () => ({ monsters: [] }),
  play(bestiary, { events }) {
    for (const event of events) applyCopy(EVOLVERS, event.type, event, bestiary)
  },
  historyOf: (entries, among) => mergedHistory(BESTIARY_MERGING, entries, among),
  versionOf: (event) => (holdsAnyOf(LOST_BY_FORMAT_1, event) ? 2 : 1),
}

/** The likeness by which a monster is already known. One with a range of hit dice is known if any choice of them is. */
export function twinIn(known: ReadonlySet<string>, monster: Monster): string | undefined {
  if (known.size === 0) return undefined
  const choices = monster.hdChoices?.map((hd) => withHd(monster, hd)) ?? []
  return [monster, ...choices].map(likenessOf).find((likeness) => known.has(likeness))
}

/** Those that are not here already, each once. */
export function newTo<Item extends Monster>({ monsters }: Bestiary, arriving: readonly Item[]): Item[] {
  const known = new Set(monsters.map(likenessOf))
  return arriving.filter((monster) => {
    const isNew = !twinIn(known, monster)
    if (isNew) known.add(likenessOf(monster))
    return isNew
  })
}

/** A log's first entry cannot be undone, so an empty log is opened before anything is put in it. */
export const opened = (journal: BestiaryJournal, stamps: Stamps): BestiaryJournal =>
  journal.entries.length > 0 ? journal : append(journal, [{ type: 'BestiaryOpened' }], stamps)

/** Appends one action. */
const record = (journal: BestiaryJournal, event: BestiaryEvent, stamps: Stamps): BestiaryJournal =>
  append(opened(journal, stamps), [event], stamps)

/** Adds whichever are new, as one action, and overwrites none. */
export function merge(journal: BestiaryJournal, arriving: readonly Monster[], stamps: Stamps): BestiaryJournal {
  const monsters = newTo(journal.state, arriving).map((monster) => ({ ...monster, id: stamps.newId() }))
  return monsters.length > 0 ? record(journal, { type: 'MonstersSaved', monsters }, stamps) : journal
}

export type BestiaryCommand =
  /** With no id it is a new one. */
  | { type: 'Save'; monster: Monster; id?: string }
  | { type: 'Merge'; monsters: readonly Monster[] }
  | { type: 'Delete'; ids: string[] }
  | { type: 'Undo' }
  | { type: 'Redo' }

/** Throws a `Refusal` for a monster that could not be read back. */
export function changeBestiary(journal: BestiaryJournal, command: BestiaryCommand, stamps: Stamps): BestiaryJournal {
  switch (command.type) {
    case 'Save': {
      const { id = stamps.newId(), monster } = command
      const was = journal.state.monsters.find((each) => each.id === id)
      const monsters = [{ ...monster, id, imported: was?.imported }]
      return record(journal, { type: 'MonstersSaved', monsters, was }, stamps)
    }
    case 'Merge':
      return merge(journal, command.monsters, stamps)
    case 'Delete':
      return record(journal, { type: 'MonstersDeleted', ids: command.ids }, stamps)
    case 'Undo':
      return undo(journal, stamps)
    case 'Redo':
      return redo(journal, stamps)
  }
}
