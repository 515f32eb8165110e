import type { World } from '../engine/play'
import { parseCommand } from '../fight/inputs'
import type { CampaignAction } from './actions/action'
import { CAMPAIGN_ACTIONS, type CampaignCommand } from './actions/all'
import type { Campaign, CampaignEvent } from './campaign'

const ACTIONS = new Map<string, CampaignAction<object>>(Object.entries(CAMPAIGN_ACTIONS))

export const needsParty = (command: CampaignCommand): boolean =>
  !!parseCommand(command, (type) => ACTIONS.get(type)).definition.needsParty

/** The events that a command comes to. Throws a `Refusal` when it cannot be carried out. */
export function decide(campaign: Campaign, command: CampaignCommand, world: World): CampaignEvent[] {
  const { definition, fields } = parseCommand(command, (type) => ACTIONS.get(type))
  return definition.rules(fields, campaign, world)
}
