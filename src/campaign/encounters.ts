import { dequal } from 'dequal'
import type { Bestiary, Monster } from '../bestiary/bestiary'
import { muster, type Recruits } from '../fight/muster'
import type { Edits } from '../fight/patch'
import type { Chance } from '../games/game'
import { gameOf } from '../games/registry'
import type { Campaign, Encounter } from './campaign'
import { tableName } from './monster-recruits'

/** The encounter with more foes in it, their hit points rolled now. */
export function reinforced(campaign: Campaign, encounter: Encounter, recruits: Recruits, chance: Chance): Encounter {
  const sheet = { ...recruits.sheet, ...gameOf(campaign).enlist(recruits.sheet) }
  return {
    ...encounter,
    combatants: [...encounter.combatants, ...muster({ ...recruits, sheet }, encounter.combatants, chance)],
  }
}

export const edited = (encounter: Encounter, edits: Edits): Encounter => ({
  ...encounter,
  combatants: encounter.combatants.map((someone) => ({ ...someone, ...edits[someone.id] })),
})

/** The referee's own monsters that these encounters were made from, going by name. */
export function monstersIn(encounters: readonly Encounter[], { monsters }: Bestiary): Monster[] {
  const names = new Set(encounters.flatMap(({ combatants }) => combatants.map(({ name }) => name.toLowerCase())))
  return monsters.filter((monster) => names.has(tableName(monster).toLowerCase()))
}

/** Those not here yet. One that differs from ours is kept beside it, and never takes its place. */
export function newEncounters(
  { encounters: ours }: Campaign,
  theirs: readonly Encounter[],
  newId: () => string,
): Encounter[] {
  return theirs
    .filter(
      ({ name, combatants }) =>
        !ours.some((own) => dequal(own.combatants, combatants) && (combatants.length > 0 || own.name === name)),
    )
    .map((each) =>
      ours.some(({ id }) => id === each.id) ? { ...each, id: newId(), name: `${each.name} (copy)` } : each,
    )
}
