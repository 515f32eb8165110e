import * as v from 'valibot'
import type { CommandOf, FieldsOf } from '../fight/action'
import type { Chance } from '../fight/game-rules'
import * as input from '../fight/inputs'
import { enlisted, muster } from '../fight/muster'
import { changesFor } from '../fight/patch'
import { idsOf } from '../fight/state'
import { gameOf } from '../games/registry'
import { refuse } from '../log/refusal'
import { Effect } from '../rules/abilities/effect'
import type { Campaign, CampaignEvent, Encounter } from './campaign'

/** The one definition of something that a referee can do to a campaign. */
export interface CampaignAction<Command> {
  schema: v.GenericSchema<unknown, Command>
  /** What paused fights have done to the party has to come home first. */
  needsParty?: true
  /** Throws a `Refusal` if the command does not fit the campaign. */
  rules(command: Command, campaign: Campaign, chance: Chance): CampaignEvent[]
}

const campaignAction = <const Fields extends v.ObjectEntries>({
  fields,
  ...rest
}: { fields: Fields } & Omit<CampaignAction<FieldsOf<Fields>>, 'schema'>): CampaignAction<FieldsOf<Fields>> => ({
  ...rest,
  schema: v.object(fields),
})

/** The event that saves an encounter with some of it changed. */
function changing(
  { encounters }: Campaign,
  id: string,
  change: (encounter: Encounter) => Partial<Encounter>,
): CampaignEvent[] {
  const encounter = encounters.find((each) => each.id === id) ?? refuse('That encounter is no longer there.')
  return [{ type: 'EncountersSaved', encounters: [{ ...encounter, ...change(encounter) }] }]
}

const PARTY_ACTIONS = {
  Enrol: campaignAction({
    fields: { recruits: input.recruits },
    needsParty: true,
    rules: ({ recruits }, campaign, chance) => [
      { type: 'CharactersAdded', characters: muster(enlisted(recruits, gameOf(campaign)), campaign.party, chance) },
    ],
  }),

  EditMembers: campaignAction({
    fields: { edits: input.edits },
    needsParty: true,
    rules: ({ edits }, { party }) =>
      party.flatMap((member) => {
        const changes = changesFor(member, edits[member.id] ?? {})
        return changes ? [{ type: 'CharactersEdited', ids: [member.id], changes }] : []
      }),
  }),

  RemoveMembers: campaignAction({
    fields: { ids: input.ids },
    needsParty: true,
    rules: ({ ids }) => [{ type: 'CharactersRemoved', ids }],
  }),

  TickPresence: campaignAction({
    fields: { ids: input.ids, present: v.boolean() },
    rules: ({ ids, present }) => [{ type: 'PresenceTicked', ids, present }],
  }),

  /** Heals everyone present who is still alive. */
  Rest: campaignAction({
    fields: { amount: input.amount },
    needsParty: true,
    rules: ({ amount }, { party, absent }) => [
      {
        type: 'PartyRested',
        ids: idsOf(party.filter(({ id, status }) => status !== 'dead' && !absent.includes(id))),
        amount,
      },
    ],
  }),

  BeginDay: campaignAction({ fields: {}, needsParty: true, rules: () => [{ type: 'DayBegan' }] }),

  /** Only records what the fights have done, which must outlast a fight that is about to be deleted. */
  BringPartyHome: campaignAction({ fields: {}, needsParty: true, rules: () => [] }),
}

const ENCOUNTER_ACTIONS = {
  /** New ones, imported ones, or the survivors of a fight. */
  SaveEncounters: campaignAction({
    fields: { encounters: v.array(v.object({ id: input.id, name: v.string(), combatants: input.combatants })) },
    rules: ({ encounters }) => (encounters.length > 0 ? [{ type: 'EncountersSaved', encounters }] : []),
  }),

  RenameEncounter: campaignAction({
    fields: { encounter: input.id, name: input.name },
    rules: ({ encounter, name }, campaign) => changing(campaign, encounter, () => ({ name })),
  }),

  /** Their hit points are rolled now. */
  AddFoes: campaignAction({
    fields: { encounter: input.id, recruits: input.recruits },
    rules: ({ encounter, recruits }, campaign, chance) =>
      changing(campaign, encounter, ({ combatants }) => ({
        combatants: [...combatants, ...muster(enlisted(recruits, gameOf(campaign)), combatants, chance)],
      })),
  }),

  EditFoes: campaignAction({
    fields: { encounter: input.id, edits: input.edits },
    rules: ({ encounter, edits }, campaign) =>
      changing(campaign, encounter, ({ combatants }) => ({
        combatants: combatants.map((someone) => ({ ...someone, ...edits[someone.id] })),
      })),
  }),

  RemoveFoes: campaignAction({
    fields: { encounter: input.id, ids: input.ids },
    rules: ({ encounter, ids }, campaign) =>
      changing(campaign, encounter, ({ combatants }) => ({
        combatants: combatants.filter(({ id }) => !ids.includes(id)),
      })),
  }),

  DeleteEncounter: campaignAction({
    fields: { encounter: input.id },
    rules: ({ encounter }) => [{ type: 'EncounterDeleted', encounter }],
  }),
}

export const CAMPAIGN_ACTIONS = {
  Rename: campaignAction({ fields: { name: input.name }, rules: ({ name }) => [{ type: 'CampaignRenamed', name }] }),

  ChangeSettings: campaignAction({
    fields: { settings: input.houseRules },
    rules: ({ settings }) => [{ type: 'SettingsChanged', settings }],
  }),

  DescribeSession: campaignAction({
    fields: { session: input.id, name: input.optionalText('name'), notes: input.optionalText('note') },
    rules: ({ session, name, notes }) => [{ type: 'SessionDescribed', session, name, notes }],
  }),

  /** With no session, to a new one of its own. */
  MoveFight: campaignAction({
    fields: { fight: input.id, session: v.optional(input.id) },
    rules: ({ fight, session }, _, chance) => [{ type: 'FightMoved', fight, session: session ?? chance.newId() }],
  }),

  KeepEffect: campaignAction({
    fields: { effect: v.object({ ...Effect.entries, name: input.name }) },
    rules: ({ effect }) => [{ type: 'EffectKept', effect }],
  }),

  ForgetEffect: campaignAction({
    fields: { name: v.string() },
    rules: ({ name }) => [{ type: 'EffectForgotten', name }],
  }),

  ...PARTY_ACTIONS,
  ...ENCOUNTER_ACTIONS,
}

export type CampaignCommand = CommandOf<typeof CAMPAIGN_ACTIONS>
