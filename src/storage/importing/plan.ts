import { type Bestiary, MONSTERS } from '../../bestiary/bestiary'
import type { BestiaryEvent } from '../../bestiary/monster'
import type { Campaign, CampaignEvent } from '../../campaign/campaign'
import { CAMPAIGN } from '../../campaign/campaign-log'
import { carriedTwice } from '../../campaign/merging/copy-choice'
import { isReturn } from '../../campaign/merging/rules'
import { allOf, type Typed } from '../../log/by-type'
import { type Address, BESTIARY, CAMPAIGN_LOG, COPY_MARK, type Entry, isCopy, isFightLog, keyOf } from '../../log/entry'
import { holds } from '../../log/entry-ids'
import { factsIn } from '../../log/history'
import { type Journal, openJournal } from '../../log/journal'
import { lackingFrom } from '../../log/merging/lineage'
import type { Model } from '../../log/model'
import type { Removal } from '../addition'
import type { Progress, StoredLog } from '../backup'
import { wasDeleted } from '../database'
import type { LogStore } from '../log-store'
import { type PlacedFights, placeFights, type Surroundings } from './fights'
import { compare, type Placed, Placing } from './placing'

/** A log that is on both devices, or only on the other, with the entries of both. */
export interface Merge<State, Event extends Typed> {
  before: Journal<State, Event>
  merged: Journal<State, Event>
  /** As they were in the file, with any fields that a later release has added. */
  arriving: Entry[]
}

export interface CampaignPlan extends Merge<Campaign, CampaignEvent>, PlacedFights {
  /** False where the file has some of its fights, and not the campaign itself. */
  isInFile: boolean
  wasDeleted: boolean
  /** The logs of this device's copies of it, which earlier imports made. All that they hold goes into this one. */
  copies: Removal[]
}

/** What a backup would add. The referee's answers have yet to be put to it. */
export interface Plan {
  campaigns: CampaignPlan[]
  bestiary?: Merge<Bestiary, BestiaryEvent>
  /** Samples, fights with no campaign here, and whatever is damaged or newer than this release. */
  others: Placed[]
}

/** A log as it is stored, and as it reads. */
type Opened<State, Event extends Typed> = StoredLog & { journal: Journal<State, Event> }
type OpenedCampaign = Opened<Campaign, CampaignEvent>

const opened = <State, Event extends Typed>(model: Model<State, Event>, log: StoredLog): Opened<State, Event> => ({
  ...log,
  journal: openJournal(model, log.address, log.entries),
})

/** Of a log that cannot be read to its end, the part that can be is taken. */
function mergeOf<State, Event extends Typed>(
  ours: Opened<State, Event>,
  others: readonly Opened<State, Event>[],
): Merge<State, Event> {
  const { address, journal: before } = ours
  let all = ours.entries
  for (const { entries, journal } of others)
    all = [...all, ...lackingFrom(all, entries.slice(0, journal.entries.length), address)]
  const arriving = all.slice(ours.entries.length)
  return { before, arriving, merged: arriving.length > 0 ? openJournal(before.model, address, all) : before }
}

const storedAt = async (logStore: LogStore, address: Address): Promise<StoredLog> => ({
  address,
  entries: [...(await logStore.entriesOf(address))],
})

/** A campaign and its copies have one first entry, whatever they are kept under. */
const areKin = ({ entries: [one] }: { entries: readonly Entry[] }, { entries: [other] }: StoredLog): boolean =>
  one?.id === other?.id && one?.time === other?.time

/** Taking in a damaged entry would leave ours read-only for good. One from a newer release only waits for an update. */
const wouldSpoil = <State, Event extends Typed>(ours: Opened<State, Event>, theirs: Opened<State, Event>): boolean =>
  !ours.journal.unreadable &&
  theirs.journal.unreadable?.cause === 'damaged' &&
  ours.entries.length > 0 &&
  (theirs.entries.at(-1)?.seq ?? 0) >= ours.entries.length

/** Every device picks the same one to keep. */
const originalFirst = (a: StoredLog, b: StoredLog): number =>
  Number(isCopy(a.address.campaign, a.entries)) - Number(isCopy(b.address.campaign, b.entries)) ||
  (a.address.campaign < b.address.campaign ? -1 : 1)

/** The openings of the fights that the other device has deleted, or that a device on format 1 may have rolled back. */
async function fightsInQuestion(
  { database }: LogStore,
  { before, merged }: Merge<Campaign, CampaignEvent>,
  coming: readonly StoredLog[],
): Promise<string[]> {
  const arrived = merged.entries.slice(before.entries.length)
  const events = arrived.flatMap(factsIn)
  const twice = arrived.some(({ follows }) => follows) ? carriedTwice(merged) : new Set()
  const doubtful = events.filter(isReturn).filter(({ fight }) => twice.has(fight))
  const firsts = doubtful.map(
    ({ fight: log }) =>
      coming.find(({ address }) => address.log === log)?.entries[0] ?? database.firstEntry({ ...merged.address, log }),
  )
  return [
    ...allOf(events, 'FightDeleted').map(({ opening }) => opening),
    ...(await Promise.all(firsts)).flatMap((first) => first?.id ?? []),
  ]
}

async function planCampaign(
  around: Surroundings,
  home: OpenedCampaign,
  { copies, inFile, fights }: { copies: OpenedCampaign[]; inFile: OpenedCampaign[]; fights: StoredLog[] },
): Promise<CampaignPlan> {
  const { logStore, listed } = around
  const merge = mergeOf(home, [...copies, ...inFile])
  const ofCopies = await Promise.all(
    listed
      .filter(({ campaign }) => copies.some(({ address }) => address.campaign === campaign))
      .map((address) => storedAt(logStore, address)),
  )
  const coming = [...ofCopies.filter(({ address }) => isFightLog(address)), ...fights]
  const isAbsent = home.entries.length + copies.length === 0
  return {
    ...merge,
    ...(await placeFights(
      around,
      home.address.campaign,
      coming,
      merge.merged.state,
      await fightsInQuestion(logStore, merge, coming),
    )),
    isInFile: inFile.length > 0,
    wasDeleted: isAbsent && (await logStore.database.look((tx) => wasDeleted(tx, home.address))),
    copies: ofCopies.map(({ address, entries }) => ({ address, last: entries.at(-1)?.id })),
  }
}

async function planBestiary({ logStore, placing }: Surroundings, log: StoredLog): Promise<Omit<Plan, 'campaigns'>> {
  const [ours, theirs] = [opened(MONSTERS, await storedAt(logStore, BESTIARY)), opened(MONSTERS, log)]
  const areWhole = !ours.journal.unreadable && !theirs.journal.unreadable
  if (!areWhole && !wouldSpoil(ours, theirs) && !compare(ours.entries, theirs.entries).differing)
    return { others: [await placing.place(log, BESTIARY)] }
  const blocked: Placed[] = areWhole ? [] : [{ address: BESTIARY, entries: [], whole: [], arrival: 'blocked' }]
  return { bestiary: ours.journal.unreadable ? undefined : mergeOf(ours, [theirs]), others: blocked }
}

/** A backup, by campaign. */
interface InFile {
  campaign?: OpenedCampaign
  fights: StoredLog[]
}

function byCampaign(logs: readonly StoredLog[]): Map<string, InFile> {
  const campaigns = new Map<string, InFile>()
  for (const log of logs.filter(({ address }) => address.campaign !== BESTIARY.campaign)) {
    const inFile = campaigns.get(log.address.campaign) ?? { fights: [] }
    if (isFightLog(log.address)) inFile.fights.push(log)
    else inFile.campaign = opened(CAMPAIGN, log)
    campaigns.set(log.address.campaign, inFile)
  }
  return campaigns
}

const wholeAmong = (campaigns: readonly StoredLog[]): OpenedCampaign[] =>
  campaigns.map((log) => opened(CAMPAIGN, log)).filter(({ journal }) => !journal.unreadable)

/** Merges a campaign and its copies, in the file and `here`. It cannot if every place for it holds something damaged. */
async function planKin(
  around: Surroundings,
  here: readonly StoredLog[],
  inFile: OpenedCampaign[],
  fights: StoredLog[],
): Promise<CampaignPlan | undefined> {
  const ours = wholeAmong(here.filter((log) => inFile.some((theirs) => areKin(log, theirs))))
  const stored = await Promise.all(inFile.map(({ address }) => around.logStore.entriesOf(address)))
  const [kept] = [...ours, ...inFile.filter((_, place) => stored[place]?.length === 0)].sort(originalFirst)
  if (!kept) return undefined
  const home = ours.includes(kept) ? kept : opened(CAMPAIGN, { address: kept.address, entries: [] })
  return planCampaign(around, home, { copies: ours.filter((each) => each !== kept), inFile, fights })
}

/** A campaign that cannot be merged goes in as a fight does, and its fights follow it. */
async function placeUnmerged(around: Surroundings, id: string, { campaign, fights }: InFile): Promise<Placed[]> {
  const ours = campaign && opened(CAMPAIGN, await storedAt(around.logStore, campaign.address))
  const apart = ours && wouldSpoil(ours, campaign) ? { ...campaign.address, campaign: id + COPY_MARK } : undefined
  const placed = campaign && (await around.placing.place(campaign, apart ?? campaign.address, !!apart))
  const beneath = await placeFights(around, placed?.address.campaign ?? id, fights)
  return [...(placed ? [placed] : []), ...beneath.fights]
}

/** Works out what a backup would add, and writes nothing. */
export async function planImport(logStore: LogStore, logs: readonly StoredLog[], progress?: Progress): Promise<Plan> {
  await logStore.flush()
  let done = 0
  const listed = await logStore.logs()
  const around = { logStore, listed, placing: new Placing(logStore), step: () => progress?.(++done, logs.length) }
  const here = await Promise.all(listed.filter(({ log }) => log === CAMPAIGN_LOG).map((at) => storedAt(logStore, at)))
  const bestiary = logs.find(({ address }) => keyOf(address) === keyOf(BESTIARY))
  const plan: Plan = { campaigns: [], others: [], ...(bestiary && (await planBestiary(around, bestiary))) }

  const left = byCampaign(logs)
  const whole = [...left.values()].flatMap(({ campaign }) =>
    campaign && !campaign.journal.unreadable ? [campaign] : [],
  )
  for (const first of whole.filter((each) => whole.find((other) => areKin(other, each)) === each)) {
    const kin = whole.filter((each) => areKin(each, first)).sort(originalFirst)
    const ids = kin.map(({ address }) => address.campaign)
    const planned = await planKin(
      around,
      here,
      kin,
      ids.flatMap((id) => left.get(id)?.fights ?? []),
    )
    if (!planned) continue
    plan.campaigns.push(planned)
    for (const id of ids) left.delete(id)
  }

  for (const [id, inFile] of left) {
    // A copy of a campaign is named after one of its entries, and may have been merged into its original here.
    const ours = here.find(({ address }) => address.campaign === id) ?? here.find((each) => holds(each, id))
    const isFree = ours && !inFile.campaign && !plan.campaigns.some(({ merged }) => areKin(merged, ours))
    const [home] = isFree ? wholeAmong([ours]) : []
    if (home) plan.campaigns.push(await planCampaign(around, home, { copies: [], inFile: [], fights: inFile.fights }))
    else plan.others.push(...(await placeUnmerged(around, id, inFile)))
  }
  return plan
}
