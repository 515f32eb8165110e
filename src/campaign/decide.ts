import type { Chance } from '../fight/game-rules'
import { parseCommand } from '../fight/inputs'
import type { Stamps } from '../log/entry'
import { campaignAddress } from '../log/entry'
import { append, journalOf } from '../log/journal'
import type { PresetName } from '../rules/settings'
import { PRESETS } from '../rules/settings'
import type { CampaignAction, CampaignCommand } from './actions'
import { CAMPAIGN_ACTIONS } from './actions'
import type { Campaign, CampaignEvent, CampaignJournal } from './campaign'
import { CAMPAIGN } from './campaign-log'

const ACTIONS = new Map<string, CampaignAction<object>>(Object.entries(CAMPAIGN_ACTIONS))

export const needsParty = (command: CampaignCommand): boolean =>
  !!parseCommand(command, (type) => ACTIONS.get(type)).definition.needsParty

/** The events that a command comes to. Throws a `Refusal` when it cannot be carried out. */
export function decide(campaign: Campaign, command: CampaignCommand, chance: Chance): CampaignEvent[] {
  const { definition, fields } = parseCommand(command, (type) => ACTIONS.get(type))
  return definition.rules(fields, campaign, chance)
}

/** A new log. With no name, it is named after its preset. */
export function startCampaign(preset: PresetName, name: string, stamps: Stamps): CampaignJournal {
  const started: CampaignEvent = {
    type: 'CampaignStarted',
    name: name || `${preset} campaign`,
    settings: PRESETS[preset],
  }
  return append(journalOf(CAMPAIGN, campaignAddress(stamps.newId()), []), [started], stamps)
}
