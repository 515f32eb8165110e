import * as v from 'valibot'
import { Combatant } from '../fight/combatant'
import { id, ids, note } from '../fight/events'
import type { Evolvers } from '../fight/evolve'
import { applyChanges, Changes, hurt } from '../fight/patch'
import { lookUp } from '../log/by-type'
import { event, isCopy } from '../log/entry'
import type { Model } from '../log/fold'
import type { Journal } from '../log/journal'
import { PRESETS, Settings } from '../rules/settings'

/** Foes made ready beforehand, or left alive at the end of a fight. */
export const Encounter = v.object({ id, name: v.string(), combatants: v.array(Combatant) })
export type Encounter = v.InferOutput<typeof Encounter>

export const CampaignEvent = v.variant('type', [
  event('CampaignStarted', { name: v.string(), settings: Settings }),
  event('CampaignRenamed', { name: v.string() }),
  event('SettingsChanged', { settings: v.partial(Settings) }),
  event('CharactersAdded', { characters: v.array(Combatant) }),
  event('CharactersEdited', { ids, changes: Changes }),
  event('CharactersRemoved', { ids }),
  event('PresenceTicked', { ids, present: v.boolean() }),
  event('PartyRested', { ids, amount: v.number() }),
  event('DayBegan', {}),
  event('PartyCarried', {
    fight: id,
    /** The fight's newest entry at the time. A copy that lacks it did not make this carry. */
    upTo: v.optional(id),
    /** Each with the number of times the fight had been handed them. The declined stay as the campaign has them. */
    carried: v.array(v.object({ character: Combatant, times: v.number(), declined: v.optional(v.boolean()) })),
  }),
  event('SessionDescribed', { session: id, name: note, notes: note }),
  event('FightMoved', { fight: id, session: id }),
  event('EncountersSaved', { encounters: v.array(Encounter) }),
  event('EncounterDeleted', { encounter: id }),
])
export type CampaignEvent = v.InferOutput<typeof CampaignEvent>

export interface Carried {
  character: Combatant
  times: number
  upTo?: string
}

export interface Campaign {
  name: string
  settings: Settings
  day: number
  party: Combatant[]
  absent: string[]
  /** For each fight, each character as it last gave them back. */
  carried: Record<string, Record<string, Carried>>
  sessions: Record<string, { name?: string; notes?: string }>
  /** Fights moved out of the game session they opened in. */
  moved: Record<string, string>
  encounters: Encounter[]
}

export type CampaignJournal = Journal<Campaign, CampaignEvent>

export const campaignName = ({ address, entries, state }: CampaignJournal): string =>
  `${state.name || 'Unreadable campaign'}${isCopy(address.campaign, entries) ? ' (copy)' : ''}`

const among = (campaign: Campaign, ids: readonly string[]): Combatant[] =>
  campaign.party.filter(({ id }) => ids.includes(id))

function putIn<Item extends { id: string }>(list: Item[], item: Item): void {
  const place = list.findIndex(({ id }) => id === item.id)
  list[place < 0 ? list.length : place] = { ...item }
}

const EVOLVERS: Evolvers<Campaign, CampaignEvent> = {
  CampaignStarted({ name, settings }, campaign) {
    Object.assign(campaign, { name, settings })
  },
  CampaignRenamed({ name }, campaign) {
    campaign.name = name
  },
  SettingsChanged({ settings }, campaign) {
    campaign.settings = { ...campaign.settings, ...settings }
  },
  CharactersAdded({ characters }, campaign) {
    for (const character of characters) putIn(campaign.party, character)
  },
  CharactersEdited({ ids, changes }, campaign) {
    for (const character of among(campaign, ids)) applyChanges(character, changes)
  },
  CharactersRemoved({ ids }, campaign) {
    campaign.party = campaign.party.filter(({ id }) => !ids.includes(id))
  },
  PresenceTicked({ ids, present }, campaign) {
    campaign.absent = [...campaign.absent.filter((id) => !ids.includes(id)), ...(present ? [] : ids)]
  },
  PartyRested({ ids, amount }, campaign) {
    for (const character of among(campaign, ids)) {
      hurt(character, -amount)
      if (character.status === 'down' || character.status === 'incapacitated') character.status = 'up'
    }
  },
  DayBegan(_, campaign) {
    campaign.day++
    for (const character of campaign.party) delete character.sunderedToday
  },
  PartyCarried({ fight, upTo, carried }, campaign) {
    const given = { ...campaign.carried[fight] }
    for (const { character, times, declined } of carried) {
      given[character.id] = { character, times, upTo }
      if (!declined) putIn(campaign.party, character)
    }
    campaign.carried[fight] = given
  },
  SessionDescribed({ session, name, notes }, campaign) {
    campaign.sessions[session] = { name, notes }
  },
  FightMoved({ fight, session }, campaign) {
    campaign.moved[fight] = session
  },
  EncountersSaved({ encounters }, campaign) {
    for (const encounter of encounters) putIn(campaign.encounters, encounter)
  },
  EncounterDeleted({ encounter }, campaign) {
    campaign.encounters = campaign.encounters.filter(({ id }) => id !== encounter)
  },
}

export const CAMPAIGN: Model<Campaign, CampaignEvent> = {
  schema: CampaignEvent,
  initial: () => ({
    name: '',
    settings: PRESETS['Lethal Fighters'],
    day: 1,
    party: [],
    absent: [],
    carried: {},
    sessions: {},
    moved: {},
    encounters: [],
  }),
  evolve: (campaign, event) => lookUp(EVOLVERS, event.type, event, campaign),
}
