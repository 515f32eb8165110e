import * as v from 'valibot'
import * as input from '../../fight/inputs'
import { gameOf } from '../../games/registry'
import { refuse } from '../../log/refusal'
import { parseDice } from '../../rules/dice'
import { LIMITS } from '../../rules/limits'
import type { Campaign, CampaignEvent } from '../campaign'
import { editOfEncounter } from '../changes'
import { Encounter, type Foes, GroupDice } from '../prepared/encounter'
import { edited, type Lot, NO_FOES, recounted, withHp, withLots, without } from '../prepared/foes'
import { takenWithNoFight } from '../prepared/listing'
import { campaignAction } from './action'

function changing(
  { encounters }: Campaign,
  id: string,
  change: (encounter: Encounter) => Partial<Encounter>,
): CampaignEvent[] {
  const encounter = encounters.find((each) => each.id === id) ?? refuse('That encounter is no longer there.')
  return editOfEncounter(encounter, change(encounter))
}

const LOT = { recruits: input.recruits, dice: v.optional(GroupDice) }
const lots = v.array(v.object(LOT))

const DESCRIPTION = {
  area: input.optionalText('name'),
  note: input.optionalText('note'),
  treasure: input.optionalText('note'),
  worth: v.optional(input.xp),
}

const table = v.object({
  die: v.pipe(
    v.string(),
    v.check((die) => parseDice(die).ok),
  ),
  id: v.optional(input.id),
  name: input.name,
  chance: input.face(6),
  rows: v.array(v.object({ from: input.place, to: input.place, text: input.text('note', 'A line is empty.'), lots })),
})

export const ENCOUNTER_ACTIONS = {
  /** New ones, imported ones, or the survivors of a fight. */
  SaveEncounters: campaignAction({
    fields: { encounters: v.array(v.object({ ...Encounter.entries, id: input.id, combatants: input.combatants })) },
    rules: ({ encounters }) => (encounters.length > 0 ? [{ type: 'EncountersSaved', encounters }] : []),
  }),

  /** The rooms and wandering tables of a key, or one table. One with an id takes the place of the one that has it. */
  Prepare: campaignAction({
    fields: {
      rooms: v.optional(
        v.pipe(v.array(v.object({ name: input.name, ...DESCRIPTION, lots })), v.maxLength(LIMITS.rooms)),
        [],
      ),
      tables: v.optional(v.array(table), []),
    },
    rules({ rooms, tables }, campaign, chance) {
      const mustered = (asked: Lot[]): Foes => withLots(NO_FOES, asked, gameOf(campaign), chance)
      const encounters = rooms.map(({ lots, ...room }) => ({ id: chance.newId(), ...room, ...mustered(lots) }))
      const saved = tables.map(
        ({ id = chance.newId(), rows, ...rest }): CampaignEvent => ({
          type: 'TableSaved',
          table: { id, ...rest, rows: rows.map(({ lots, ...row }) => ({ ...row, ...mustered(lots) })) },
        }),
      )
      return encounters.length > 0 ? [{ type: 'EncountersSaved', encounters }, ...saved] : saved
    },
  }),

  RenameEncounter: campaignAction({
    fields: { encounter: input.id, name: input.name },
    rules: ({ encounter, name }, campaign) => changing(campaign, encounter, () => ({ name })),
  }),

  DescribeEncounter: campaignAction({
    fields: { encounter: input.id, ...DESCRIPTION },
    rules: ({ encounter, area, note, treasure, worth }, campaign) =>
      changing(campaign, encounter, () => ({ area, note, treasure, worth })),
  }),

  /** Taking the tick off restocks it, whatever has been `won` or taken there. */
  TickEncounter: campaignAction({
    fields: { encounter: input.id, ticked: v.boolean(), won: input.ids },
    rules: ({ encounter, ticked, won }, campaign) =>
      changing(campaign, encounter, () =>
        ticked ? { ticked } : { ticked: undefined, restockedAfter: [...won, ...takenWithNoFight(campaign, encounter)] },
      ),
  }),

  /** Their hit points are rolled now, unless their number is to stay as `dice`. */
  AddFoes: campaignAction({
    fields: { encounter: input.id, ...LOT },
    rules: ({ encounter, ...asked }, campaign, chance) =>
      changing(campaign, encounter, (foes) => withLots(foes, [asked], gameOf(campaign), chance)),
  }),

  EditFoes: campaignAction({
    fields: { encounter: input.id, edits: input.edits },
    rules: ({ encounter, edits }, campaign) => changing(campaign, encounter, (foes) => edited(foes, edits)),
  }),

  /** `many` is a number, or dice. */
  CountFoes: campaignAction({
    fields: { encounter: input.id, unit: input.id, many: v.string() },
    rules: ({ encounter, unit, many }, campaign, chance) =>
      changing(campaign, encounter, (foes) => recounted(foes, unit, many, chance)),
  }),

  /** One number for all, one for each, or none to roll them afresh. */
  SetFoesHp: campaignAction({
    fields: { encounter: input.id, unit: input.id, hp: v.array(input.amount) },
    rules: ({ encounter, unit, hp }, campaign, chance) =>
      changing(campaign, encounter, (foes) => withHp(foes, unit, hp, chance)),
  }),

  RemoveFoes: campaignAction({
    fields: { encounter: input.id, ids: input.ids },
    rules: ({ encounter, ids }, campaign) => changing(campaign, encounter, (foes) => without(foes, ids)),
  }),

  DeleteEncounter: campaignAction({
    fields: { encounter: input.id },
    rules: ({ encounter }) => [{ type: 'EncounterDeleted', encounter }],
  }),

  DeleteArea: campaignAction({
    fields: { area: v.string() },
    rules: ({ area }, { encounters }) =>
      encounters.filter((each) => each.area === area).map(({ id }) => ({ type: 'EncounterDeleted', encounter: id })),
  }),

  DeleteTable: campaignAction({
    fields: { table: input.id },
    rules: ({ table }) => [{ type: 'TableDeleted', table }],
  }),
}
