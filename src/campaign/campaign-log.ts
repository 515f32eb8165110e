import type * as v from 'valibot'
import { namingAKnownGame, versionOfContents } from '../games/registry'
import type { Stamps } from '../log/entry'
import { append, journalOf } from '../log/journal'
import { mergedHistory } from '../log/merging/merged-history'
import type { Model } from '../log/model'
import { applyCopy } from '../log/model'
import { holdsAnyOf } from '../log/version'
import { PRESETS } from '../rules/settings'
import type { Campaign, CampaignJournal } from './campaign'
import { CampaignEvent } from './campaign'
import { CAMPAIGN_EVOLVERS } from './evolve'
import { CAMPAIGN_MERGING } from './merging/rules'

const SCHEMAS = new Map<string, v.GenericSchema<unknown, CampaignEvent>>(
  CampaignEvent.options.map((schema) => [schema.entries.type.literal, namingAKnownGame<CampaignEvent>(schema)]),
)

const SINCE_VERSION_2: CampaignEvent['type'][] = [
  'PartyReturned',
  'EffectKept',
  'EffectForgotten',
  'EncounterEdited',
  'TableSaved',
  'TableDeleted',
  'AwardNoted',
  'AwardStruck',
  'ShareAgreed',
  'BonusAgreed',
  'ExperienceAwarded',
  'LevelGained',
  'CopyCounted',
  'FightDeleted',
  'FightRestored',
]

/** Format 1 saves a sheet or an encounter whole, and would lose these without a word. */
const LOST_BY_FORMAT_1 = ['experience', 'xpBonus', 'saves', 'missile', 'dice', 'area', 'treasure', 'worth']

const isOfVersion2 = (event: CampaignEvent): boolean =>
  SINCE_VERSION_2.includes(event.type) ||
  holdsAnyOf(LOST_BY_FORMAT_1, event) ||
  ('encounters' in event && event.encounters.some(({ note }) => note))

export const CAMPAIGN: Model<Campaign, CampaignEvent> = {
  schemaOf: (type) => SCHEMAS.get(type),
  initial: () => ({
    name: '',
    settings: { ...PRESETS['Lethal Fighters'] },
    day: 1,
    party: [],
    absent: [],
    carried: {},
    sessions: {},
    moved: {},
    counted: {},
    deleted: {},
    nights: {},
    encounters: [],
    tables: [],
    effects: [],
  }),
  play(campaign, { events }) {
    for (const event of events) applyCopy(CAMPAIGN_EVOLVERS, event.type, event, campaign)
  },
  historyOf: (entries, among) => mergedHistory(CAMPAIGN_MERGING, entries, among),
  versionOf: (event) => (isOfVersion2(event) ? 2 : versionOfContents(event)),
}

/** Appends one action, if there is anything in it. */
export function extended(journal: CampaignJournal, events: CampaignEvent[], stamps: Stamps): CampaignJournal {
  if (events.length === 0) return journal
  const next = append(journal, events, stamps)
  // A choice of copy changes what earlier entries come to.
  return events.some(({ type }) => type === 'CopyCounted')
    ? journalOf(CAMPAIGN, next.address, next.entries, next.history)
    : next
}
