import * as v from 'valibot'
import type { World } from '../../engine/play'
import type { FieldsOf } from '../../fight/action'
import type { Campaign, CampaignEvent } from '../campaign'

/** The one definition of something that a referee can do to a campaign. */
export interface CampaignAction<Command> {
  schema: v.GenericSchema<unknown, Command>
  /** What paused fights have done to the party has to come home first. */
  needsParty?: true
  /** Throws a `Refusal` if the command does not fit the campaign. */
  rules(command: Command, campaign: Campaign, world: World): CampaignEvent[]
}

export const campaignAction = <const Fields extends v.ObjectEntries>({
  fields,
  ...rest
}: { fields: Fields } & Omit<CampaignAction<FieldsOf<Fields>>, 'schema'>): CampaignAction<FieldsOf<Fields>> => ({
  ...rest,
  schema: v.object(fields),
})
