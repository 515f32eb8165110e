import type { Stamps } from '../log/entry'
import { campaignAddress } from '../log/entry'
import { append, journalOf } from '../log/journal'
import type { PresetName } from '../rules/settings'
import { PRESETS } from '../rules/settings'
import type { CampaignEvent, CampaignJournal } from './campaign'
import { CAMPAIGN } from './campaign-log'

/** A new log. With no name, it is named after its preset. */
export function startCampaign(preset: PresetName, name: string, stamps: Stamps): CampaignJournal {
  const started: CampaignEvent = {
    type: 'CampaignStarted',
    name: name || `${preset} campaign`,
    settings: PRESETS[preset],
  }
  return append(journalOf(CAMPAIGN, campaignAddress(stamps.newId()), []), [started], stamps)
}
