import type { Chance } from '../fight/game-rules'
import { parseCommand } from '../fight/inputs'
import type { CampaignAction, CampaignCommand } from './actions'
import { CAMPAIGN_ACTIONS } from './actions'
import type { Campaign, CampaignEvent } from './campaign'

const ACTIONS = new Map<string, CampaignAction<object>>(Object.entries(CAMPAIGN_ACTIONS))

export const needsParty = (command: CampaignCommand): boolean =>
  !!parseCommand(command, (type) => ACTIONS.get(type)).definition.needsParty

/** The events that a command comes to. Throws a `Refusal` when it cannot be carried out. */
export function decide(campaign: Campaign, command: CampaignCommand, chance: Chance): CampaignEvent[] {
  const { definition, fields } = parseCommand(command, (type) => ACTIONS.get(type))
  return definition.rules(fields, campaign, chance)
}
