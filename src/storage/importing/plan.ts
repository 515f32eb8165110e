import { type Bestiary, MONSTERS } from '../../bestiary/bestiary'
import type { BestiaryEvent } from '../../bestiary/monster'
import type { Campaign, CampaignEvent } from '../../campaign/campaign'
import { CAMPAIGN } from '../../campaign/campaign-log'
import { holds } from '../../campaign/merging/copy-choice'
import { allOf, type Typed } from '../../log/by-type'
import { type Address, BESTIARY, CAMPAIGN_LOG, type Entry, isCopy, isFightLog, keyOf } from '../../log/entry'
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
const areKin = ({ entries: [one] }: StoredLog, { entries: [other] }: StoredLog): boolean =>
  one?.id === other?.id && one?.time === other?.time

/** Every device picks the same one to keep. */
const originalFirst = (a: StoredLog, b: StoredLog): number =>
  Number(isCopy(a.address.campaign, a.entries)) - Number(isCopy(b.address.campaign, b.entries)) ||
  (a.address.campaign < b.address.campaign ? -1 : 1)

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
  const deletions = merge.merged.entries
    .slice(home.entries.length)
    .flatMap((entry) => allOf(factsIn(entry), 'FightDeleted'))
    .map(({ opening }) => opening)
  const coming = [...ofCopies.filter(({ address }) => isFightLog(address)), ...fights]
  const isAbsent = home.entries.length + copies.length === 0
  return {
    ...merge,
    ...(await placeFights(around, home.address.campaign, coming, merge.merged.state, deletions)),
    isInFile: inFile.length > 0,
    wasDeleted: isAbsent && (await logStore.database.look((tx) => wasDeleted(tx, home.address))),
    copies: ofCopies.map(({ address, entries }) => ({ address, last: entries.at(-1)?.id })),
  }
}

async function planBestiary({ logStore, placing }: Surroundings, log: StoredLog): Promise<Omit<Plan, 'campaigns'>> {
  const [ours, theirs] = [opened(MONSTERS, await storedAt(logStore, BESTIARY)), opened(MONSTERS, log)]
  const areWhole = !ours.journal.unreadable && !theirs.journal.unreadable
  if (!areWhole && !compare(ours.entries, theirs.entries).differing)
    return { others: [await placing.place(log, BESTIARY)] }
  const blocked: Placed[] = areWhole ? [] : [{ address: BESTIARY, entries: [], whole: [], arrival: 'blocked' }]
  return { bestiary: ours.journal.unreadable ? undefined : mergeOf(ours, [theirs]), others: blocked }
}

/** Works out what a backup would add, and writes nothing. */
export async function planImport(logStore: LogStore, logs: readonly StoredLog[], progress?: Progress): Promise<Plan> {
  await logStore.flush()
  let done = 0
  const listed = await logStore.logs()
  const around = { logStore, listed, placing: new Placing(logStore), step: () => progress?.(++done, logs.length) }
  const isCampaign = (address: Address): boolean => address.log === CAMPAIGN_LOG
  const here = await Promise.all(listed.filter(isCampaign).map((address) => storedAt(logStore, address)))
  const wholeAmong = (some: StoredLog[]): OpenedCampaign[] =>
    some.map((log) => opened(CAMPAIGN, log)).filter(({ journal }) => !journal.unreadable)

  const plan: Plan = { campaigns: [], others: [] }
  /** The file's campaigns that have yet to be planned for, by id. */
  const left = new Set(logs.map(({ address }) => address.campaign).filter((id) => id !== BESTIARY.campaign))
  const takeFights = (ids: string[]): StoredLog[] => {
    for (const id of ids) left.delete(id)
    return logs.filter(({ address }) => isFightLog(address) && ids.includes(address.campaign))
  }

  const whole = wholeAmong(logs.filter(({ address }) => isCampaign(address)))
  for (const log of whole.filter((each) => whole.find((first) => areKin(first, each)) === each)) {
    const inFile = whole.filter((each) => areKin(each, log)).sort(originalFirst)
    const ours = wholeAmong(here.filter((each) => areKin(each, log)))
    const stored = await Promise.all(inFile.map(({ address }) => logStore.entriesOf(address)))
    const [kept] = [...ours, ...inFile.filter((_, place) => stored[place]?.length === 0)].sort(originalFirst)
    if (!kept) continue
    const home = ours.includes(kept) ? kept : opened(CAMPAIGN, { address: kept.address, entries: [] })
    const fights = takeFights(inFile.map(({ address }) => address.campaign))
    plan.campaigns.push(
      await planCampaign(around, home, { copies: ours.filter((each) => each !== kept), inFile, fights }),
    )
  }

  for (const id of left) {
    const fights = takeFights([id])
    const unmerged = logs.find(({ address }) => isCampaign(address) && address.campaign === id)
    // A copy of a campaign is named after one of its entries, and may have been merged into its original here.
    const homes = [here.find(({ address }) => address.campaign === id) ?? here.find((each) => holds(each, id)) ?? []]
    const [home] = unmerged ? [] : wholeAmong(homes.flat())
    if (home && !plan.campaigns.some(({ merged }) => keyOf(merged.address) === keyOf(home.address))) {
      plan.campaigns.push(await planCampaign(around, home, { copies: [], inFile: [], fights }))
      continue
    }
    const placed = unmerged && (await around.placing.place(unmerged, unmerged.address))
    const { fights: beneath } = await placeFights(around, placed?.address.campaign ?? id, fights)
    plan.others.push(...(placed ? [placed] : []), ...beneath)
  }

  const bestiary = logs.find(({ address }) => keyOf(address) === keyOf(BESTIARY))
  const monsters = bestiary && (await planBestiary(around, bestiary))
  return { ...plan, bestiary: monsters?.bestiary, others: [...plan.others, ...(monsters?.others ?? [])] }
}
