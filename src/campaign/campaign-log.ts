import type * as v from 'valibot'
import { namingAKnownGame, versionOfContents } from '../games/registry'
import type { Model } from '../log/model'
import { applyCopy } from '../log/model'
import { PRESETS } from '../rules/settings'
import type { Campaign } from './campaign'
import { CampaignEvent } from './campaign'
import { CAMPAIGN_EVOLVERS } from './evolve'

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
]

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
    nights: {},
    encounters: [],
    tables: [],
    effects: [],
  }),
  play(campaign, { events }) {
    for (const event of events) applyCopy(CAMPAIGN_EVOLVERS, event.type, event, campaign)
  },
  versionOf: (event) => (SINCE_VERSION_2.includes(event.type) ? 2 : versionOfContents(event)),
}
