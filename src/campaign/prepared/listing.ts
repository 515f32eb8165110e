import { sumOf } from '../../rules/dice'
import { folded } from '../../rules/spelling'
import type { Campaign } from '../campaign'
import { withoutCopies } from '../copies'
import type { FightSummary } from '../summary'
import type { Encounter } from './encounter'
import { foesText } from './foes'

/** The fights that each encounter was beaten in, by the encounter's id. */
export function winsAmong(fights: readonly FightSummary[]): Map<string, string[]> {
  const wins = new Map<string, string[]>()
  for (const { won, encounters, origin } of withoutCopies(fights))
    for (const id of won ? encounters : []) wins.set(id, [...(wins.get(id) ?? []), origin])
  return wins
}

export const isCleared = ({ id, ticked, restockedAfter }: Encounter, wins: ReadonlyMap<string, string[]>): boolean =>
  !!ticked || !!wins.get(id)?.some((fight) => !restockedAfter?.includes(fight))

/** Those with every word of the query. A number is taken for a room's, and is looked for only in the name. */
export function searchEncounters(encounters: readonly Encounter[], query: string): Encounter[] {
  const words = folded(query).split(' ').filter(Boolean)
  return encounters.filter((encounter) => {
    const { name, area, note, treasure } = encounter
    const has = (word: string): boolean =>
      /^\d+$/.test(word)
        ? folded(name).match(/\d+/g)?.includes(word) === true
        : folded([name, area, foesText(encounter), note, treasure].join(' ')).includes(word)
    return words.every(has)
  })
}

/** Those in no area come first, under an empty name. */
export function byArea(encounters: readonly Encounter[]): Map<string, Encounter[]> {
  const areas = new Map<string, Encounter[]>([['', []]])
  for (const encounter of encounters) {
    const { area = '' } = encounter
    areas.set(area, [...(areas.get(area) ?? []), encounter])
  }
  return areas
}

export const encountersAmong = (campaign: Campaign | undefined, ids: readonly string[]): Encounter[] =>
  campaign?.encounters.filter(({ id }) => ids.includes(id)) ?? []

/** The ids of the awards that an encounter's treasure was noted in. */
export const takenWithNoFight = (campaign: Campaign | undefined, encounter: string): string[] =>
  Object.values(campaign?.nights ?? {})
    .flatMap(({ awards }) => awards)
    .flatMap((award) => (award.encounter === encounter ? award.id : []))

/** What those encounters' treasure is worth, less any that was taken in one of these fights, or with no fight. */
export function worthLying(
  campaign: Campaign | undefined,
  ids: readonly string[],
  fights: readonly FightSummary[],
): number {
  const worthOf = (some: readonly string[]): number =>
    sumOf(encountersAmong(campaign, some).map(({ worth = 0 }) => worth))
  // In a fight that drew in several rooms, what was taken is put down to the first room first.
  const isTaken = ({ id, restockedAfter }: Encounter): boolean =>
    [
      ...takenWithNoFight(campaign, id),
      ...withoutCopies(fights)
        .filter(
          ({ treasure, encounters }) =>
            encounters.includes(id) && treasure > worthOf(encounters.slice(0, encounters.indexOf(id))),
        )
        .map(({ origin }) => origin),
    ].some((taking) => !restockedAfter?.includes(taking))
  return sumOf(encountersAmong(campaign, ids).map((encounter) => (isTaken(encounter) ? 0 : (encounter.worth ?? 0))))
}
