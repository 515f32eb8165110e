import { type Campaign, type CampaignEvent, type CampaignJournal, campaignName } from '../campaign/campaign'
import { CAMPAIGN } from '../campaign/campaign-log'
import { livingIn } from '../campaign/party'
import { startCampaign } from '../campaign/start-campaign'
import type { Address, Stamps } from '../log/entry'
import { presetOf } from '../rules/presets'
import type { PresetName } from '../rules/settings'
import type { LogStore, LogsOfKind } from '../storage/log-store'

/** As much of a library as its campaigns need. */
export interface Device {
  logStore: LogStore
  world: Stamps
}

const opened = new WeakMap<Device, LogsOfKind<Campaign, CampaignEvent>>()

export function campaignsOf(library: Device): LogsOfKind<Campaign, CampaignEvent> {
  const campaigns = opened.get(library) ?? library.logStore.logsOfKind(CAMPAIGN)
  opened.set(library, campaigns)
  return campaigns
}

/** Returns the new campaign's id. */
export function addCampaign(library: Device, preset: PresetName, name: string): string {
  const journal = startCampaign(preset, name, library.world)
  library.logStore.commit(campaignsOf(library).create(journal))
  return journal.address.campaign
}

type ListedCampaign = CampaignJournal & { title: string; note: string }

/** The most recently changed first. */
export async function listCampaigns(library: Device, logs: readonly Address[]): Promise<ListedCampaign[]> {
  const journals = await Promise.all(logs.map(async (address) => (await campaignsOf(library).open(address)).journal))
  return journals
    .map((journal) => ({
      ...journal,
      title: campaignName(journal),
      note: `${presetOf(journal.state.settings) ?? 'House rules'} · ${livingIn(journal.state).length} in the party`,
    }))
    .sort((a, b) => (b.entries.at(-1)?.time ?? 0) - (a.entries.at(-1)?.time ?? 0))
}
