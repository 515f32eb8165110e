import { dequal } from 'dequal'
import type { Bestiary } from '../bestiary/bestiary'
import type { Monster } from '../bestiary/monster'
import type { Combatant } from '../fight/combatant'
import type { Edits } from '../fight/patch'
import { idsOf } from '../fight/state'
import type { Campaign } from './campaign'
import { kindName, tableName } from './monster-recruits'
import type { Encounter } from './prepared/encounter'

/** The referee's own monsters that these encounters were made from, going by name. */
export function monstersIn(encounters: readonly Encounter[], { monsters }: Bestiary): Monster[] {
  const names = new Set(encounters.flatMap(({ combatants }) => combatants.map(({ name }) => name.toLowerCase())))
  return monsters.filter((monster) =>
    [tableName(monster), kindName(monster)].some((name) => names.has(name.toLowerCase())),
  )
}

const CONTENTS = ['combatants', 'dice', 'note', 'treasure', 'worth'] as const

/** Those not here yet. One that differs from ours is kept beside it, and never takes its place. */
export function newEncounters(
  { encounters: ours }: Campaign,
  theirs: readonly Encounter[],
  newId: () => string,
): Encounter[] {
  return theirs
    .filter(
      (each) =>
        !ours.some(
          (own) =>
            CONTENTS.every((key) => dequal(own[key], each[key])) &&
            (each.combatants.length > 0 || own.name === each.name),
        ),
    )
    .map((each) =>
      ours.some(({ id }) => id === each.id) ? { ...each, id: newId(), name: `${each.name} (copy)` } : each,
    )
}

/**
 * A forecast plays fresh copies of an encounter's foes, after the party and in the encounter's order. This gives the
 * edits that were meant for those copies to the foes themselves.
 */
export function editsToFoes(combatants: readonly Combatant[], roster: readonly Combatant[], edits: Edits): Edits {
  const copies = idsOf(roster).slice(roster.length - combatants.length)
  return Object.fromEntries(
    combatants.flatMap(({ id }, place) => {
      const patch = edits[copies[place] ?? '']
      return patch ? [[id, patch]] : []
    }),
  )
}
