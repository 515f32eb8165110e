import { type Accessor, createMemo, createResource, createSignal, type Resource, untrack } from 'solid-js'
import { fightsAway } from '../../campaign/away'
import { CAMPAIGN, type Campaign, type CampaignEvent } from '../../campaign/campaign'
import { type FightSummary, summarise } from '../../campaign/summary'
import { FIGHT, type Fight, type FightEvent } from '../../games/registry'
import { type Address, CAMPAIGN_LOG, isFightLog } from '../../log/entry'
import type { Typed } from '../../log/history'
import type { Journal } from '../../log/journal'
import { Database } from '../../storage/database'
import { NotAnswering } from '../../storage/deadline'
import { type Digest, digestsOf } from '../../storage/digests'
import { LogStore, type OpenLog, type Unrecorded } from '../../storage/log-store'
import { NOT_ANSWERING, type SaveState } from '../../storage/writer'
import { checkOffline } from './offline'

const RETRY_EVERY = 5000
const ASK_EVERY = 1000
const SEARCH_AFTER = 1500

const [saveState, setSaveState] = createSignal<SaveState>({ kind: 'saved' })
/** Counts changes to any log. Read it to follow them. */
const [revision, setRevision] = createSignal(0)
/** The log that changed last. */
const [changedLog, setChangedLog] = createSignal<Address | undefined>(undefined, { equals: false })
const [unrecorded, setUnrecorded] = createSignal<Unrecorded[]>([])
/** Whether the browser's storage was cleared while this page was open. */
const [wasCleared, setWasCleared] = createSignal(false)
/** Whether a screen is waiting for storage that is not answering. */
const [isWaiting, setIsWaiting] = createSignal(false)

export { changedLog, isWaiting, revision, saveState, setUnrecorded, setWasCleared, unrecorded, wasCleared }

const channel = new BroadcastChannel('sunder')
let retry: ReturnType<typeof setTimeout> | undefined

export const logStore = new LogStore(
  new Database(),
  {
    saveStateChanged(state) {
      setSaveState(state)
      clearTimeout(retry)
      if (state.kind === 'failed') retry = setTimeout(() => void logStore.flush(), RETRY_EVERY)
    },
    changed(address) {
      setRevision((count) => count + 1)
      setChangedLog(address)
    },
    unrecorded: (log) => setUnrecorded((logs) => [...logs, log]),
    cleared() {
      setWasCleared(true)
      checkOffline()
    },
  },
  {
    post: (logs) => channel.postMessage(logs),
    listen: (hear) => channel.addEventListener('message', ({ data }) => hear(data)),
  },
)

// A tab in the background may have been frozen while another was writing.
document.addEventListener('visibilitychange', () => document.hidden || void logStore.catchUp())

// A log that has lost its first entry is rare, and the search for one should not hold up the first screen.
setTimeout(() => logStore.searchDisk().catch(() => {}), SEARCH_AFTER)

export const fights = logStore.logsOfKind(FIGHT)
export const campaigns = logStore.logsOfKind(CAMPAIGN)

export const campaignAddress = (campaign: string): Address => ({ campaign, log: CAMPAIGN_LOG })

/** A book's journal, followed as it changes. */
export const follow = <State, Event extends Typed>(openLog: OpenLog<State, Event>): Accessor<Journal<State, Event>> =>
  createMemo(() => {
    revision()
    return openLog.journal
  })

/** Waits for storage that is not answering. Going on with half of what is stored would show the party as they were. */
export async function whenAnswered<Value>(load: () => Promise<Value>): Promise<Value> {
  for (;;)
    try {
      const value = await load()
      setIsWaiting(false)
      return value
    } catch (error) {
      const state = untrack(saveState)
      if (!(error instanceof NotAnswering || (state.kind === 'failed' && state.cause === NOT_ANSWERING))) throw error
      setIsWaiting(true)
      await new Promise((later) => setTimeout(later, ASK_EVERY))
    }
}

/** Loads something from storage, and again whenever a log changes. The old value stays until the new one is in. */
export const fromStorage = <Value>(load: () => Promise<Value>): Resource<Value> =>
  createResource(
    () => revision() + 1,
    () => whenAnswered(load),
  )[0]

/** Something worked out from each of one campaign's fights, or of everyone's. */
export async function fromEachFight<Value>(
  digest: Omit<Digest<Fight, FightEvent, Value>, 'release'>,
  campaign?: string,
): Promise<Value[]> {
  const logs = (await logStore.logs()).filter(
    (address) => isFightLog(address) && address.campaign === (campaign ?? address.campaign),
  )
  return digestsOf(logStore.database, fights, logs, { ...digest, release: __BUILT__ })
}

export const summariesOf = (campaign?: string): Promise<FightSummary[]> =>
  fromEachFight({ kind: 'summary', of: summarise }, campaign)

/** A campaign, its fights, and those of them that may hold news of its party. */
export interface OpenCampaign {
  openLog: OpenLog<Campaign, CampaignEvent>
  fights: FightSummary[]
  away: OpenLog<Fight, FightEvent>[]
}

export async function openCampaign(id: string): Promise<OpenCampaign> {
  const [openLog, summaries] = await Promise.all([campaigns.open(campaignAddress(id)), summariesOf(id)])
  const away = await Promise.all(
    fightsAway(openLog.journal.state, summaries).map(({ address }) => fights.open(address)),
  )
  return { openLog, fights: summaries, away }
}
