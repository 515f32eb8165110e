import {
  type Clash,
  clashesAmong,
  inEachVersion,
  type MergeSide,
  sideTaken,
  type Versions,
  withSide,
} from '../log/merging/clashes'
import type { Bestiary, BestiaryCommand } from './bestiary'
import type { OwnMonster } from './monster'

export type MonsterClash = Clash<OwnMonster>

/** Where a monster came from is nothing to disagree about. */
export const monstersById = ({ monsters }: Bestiary): Map<string, OwnMonster> =>
  new Map(monsters.map(({ imported: _, remarks: __, ...monster }) => [monster.id, monster]))

export const monsterClashes = (versions: Versions<Bestiary>): MonsterClash[] =>
  clashesAmong(inEachVersion(versions, monstersById))

const monsterOf = ({ monsters }: Bestiary, { id }: MonsterClash): OwnMonster | undefined =>
  monsters.find((monster) => monster.id === id)

export const sideIn = (bestiary: Bestiary, clash: MonsterClash): MergeSide | undefined =>
  sideTaken(clash, monsterOf(bestiary, clash))

/** The ordinary edit that takes one side of a clash. */
export function taking(bestiary: Bestiary, clash: MonsterClash, side: MergeSide): BestiaryCommand | undefined {
  if (sideIn(bestiary, clash) === side) return undefined
  const now = monsterOf(bestiary, clash)
  const monster = withSide(clash, side, now)
  return monster ? { type: 'Save', monster, id: clash.id } : now && { type: 'Delete', ids: [clash.id] }
}
