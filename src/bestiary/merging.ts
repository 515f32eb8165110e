import { allOf } from '../log/by-type'
import type { EffectiveEntry } from '../log/history'
import type { HasSeen, MergeRules } from '../log/merging/merged-history'
import { type BestiaryEvent, likenessOf, type OwnMonster } from './monster'

// How replay reads a bestiary's entries that knew nothing of each other. It is part of the format.

type Effective = EffectiveEntry<BestiaryEvent>

/**
 * The same monster, saved on two devices, has two ids. This gives the earlier id for the later, so that it is listed
 * once and an edit or a deletion on either device reaches it. One that had been changed or deleted by then is no twin.
 */
function earlierIdsIn(effective: readonly Effective[], hasSeen: HasSeen): Map<string, string> {
  const earlierIds = new Map<string, string>()
  const kept = new Map<string, { monster: OwnMonster; from: Effective }>()
  const idsByName = new Map<string, string[]>()
  function twinOf(monster: OwnMonster, entry: Effective): string | undefined {
    return idsByName.get(monster.name)?.find((id) => {
      const known = kept.get(id)
      return known && !hasSeen(entry, known.from) && likenessOf(known.monster) === likenessOf(monster)
    })
  }
  for (const entry of effective) {
    for (const monster of allOf(entry.events, 'MonstersSaved').flatMap(({ monsters }) => monsters)) {
      const id = earlierIds.get(monster.id) ?? monster.id
      const known = kept.get(id)
      const twin = !known && id === monster.id && twinOf(monster, entry)
      if (twin) {
        earlierIds.set(id, twin)
        continue
      }
      if (known?.monster.name !== monster.name) {
        if (!idsByName.has(monster.name)) idsByName.set(monster.name, [])
        idsByName.get(monster.name)?.push(id)
      }
      kept.set(id, { monster, from: entry })
    }
    for (const id of allOf(entry.events, 'MonstersDeleted').flatMap(({ ids }) => ids))
      kept.delete(earlierIds.get(id) ?? id)
  }
  return earlierIds
}

function renumbered(event: BestiaryEvent, earlierIds: ReadonlyMap<string, string>): BestiaryEvent {
  const idFor = (id: string): string => earlierIds.get(id) ?? id
  if (event.type === 'MonstersDeleted') return { ...event, ids: event.ids.map(idFor) }
  if (event.type !== 'MonstersSaved') return event
  return { ...event, monsters: event.monsters.map((monster) => ({ ...monster, id: idFor(monster.id) })) }
}

export const BESTIARY_MERGING: MergeRules<BestiaryEvent> = {
  read(entries, { all, wasMerged, hasSeen }) {
    // Undone entries count, so that one device's Undo does not part two monsters that have been edited as one.
    const earlierIds = wasMerged ? earlierIdsIn(all, hasSeen) : new Map()
    if (earlierIds.size === 0) return entries
    return entries.map((entry) => ({ ...entry, events: entry.events.map((event) => renumbered(event, earlierIds)) }))
  },
  deletes: (event) => (event.type === 'MonstersDeleted' ? event.ids : []),
  without: (event, isDeleted) =>
    event.type === 'MonstersSaved'
      ? [{ ...event, monsters: event.monsters.filter(({ id }) => !isDeleted(id)) }]
      : [event],
}
