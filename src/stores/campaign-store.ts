import * as v from 'valibot'
import type { CampaignCommand } from '../campaign/actions/all'
import { fightsAway, isDisputed, partyAway } from '../campaign/away'
import type { Campaign, CampaignEvent, CampaignJournal } from '../campaign/campaign'
import { extended } from '../campaign/campaign-log'
import type { Carrying, FightParty } from '../campaign/carry'
import { carry, type Difference, differences, gathered, partyIn } from '../campaign/carry'
import { decide, needsParty } from '../campaign/decide'
import { Encounter } from '../campaign/prepared/encounter'
import { type Opening, startFight } from '../campaign/start-fight'
import type { FightSummary } from '../campaign/summary'
import type { FightJournal } from '../engine/fight-log'
import { loadGamesOf } from '../engine/fight-log'
import { act } from '../engine/play'
import { unlessRefused } from '../fight/attempt'
import { SIDES } from '../fight/combatant'
import * as input from '../fight/inputs'
import type { Fight, FightEvent } from '../games/registry'
import { loadGame } from '../games/registry'
import { campaignAddress, isFightLog } from '../log/entry'
import { redo, undo } from '../log/journal'
import type { Refusal } from '../log/refusal'
import { refuse } from '../log/refusal'
import type { Result } from '../rules/result'
import type { Change, OpenLog } from '../storage/log-store'
import { campaignsOf } from './campaign-logs'
import type { Library } from './library'

export type CampaignStoreCommand =
  | CampaignCommand
  | { type: 'Undo' }
  | { type: 'Redo' }
  /** `log` is the id that the new fight is to have. */
  | ({ type: 'StartFight'; log: string; name?: string } & Opening)

const partyBeside = (fight: FightJournal, twins: readonly FightSummary[]): FightParty =>
  partyIn(
    fight,
    twins.map(({ address }) => address.log),
  )

const NewFight = v.object({
  log: input.id,
  name: input.optionalText('name'),
  encounter: v.optional(Encounter),
  wanderers: v.optional(input.combatants),
  surprise: v.optional(v.picklist(SIDES)),
})

/** A campaign as it stands. */
export interface CampaignNow {
  journal: CampaignJournal
  /** With the party as its paused fights have left it. */
  campaign: Campaign
  fights: FightSummary[]
  /** Ended elsewhere, and at odds with what has happened to the party here. The referee has to choose. */
  disputed(): FightJournal[]
}

interface Options {
  /** The log of a fight that is being played, which speaks for itself until it has ended. */
  seenFrom?: string
  /** Runs each reload, and may try it again while storage is not answering. */
  insist?(load: () => Promise<void>): Promise<void>
}

interface Loaded {
  log: OpenLog<Campaign, CampaignEvent>
  fights: FightSummary[]
  /** The fights that may hold news of the party. */
  away: OpenLog<Fight, FightEvent>[]
}

interface Gathered extends CampaignNow {
  /** All that it was worked out from. */
  from: readonly object[]
  /** The campaign's log with those fights carried, and their own logs with their questions left. */
  broughtHome(): { journal: CampaignJournal; changes: Change[] }
}

/** One campaign. It is the only way that a campaign's log is written, and the only place where the party comes home. */
export class CampaignStore {
  readonly id: string
  private readonly library: Library
  private readonly seenFrom?: string
  private readonly insist: NonNullable<Options['insist']>
  private readonly subscribers = new Set<() => void>()
  private loaded?: Loaded
  private gathered?: Gathered
  private loads = { begun: 0, newestDone: 0, underWay: 0 }
  /** Leaving a question can roll dice, which must not fall differently each time that the party is looked at. */
  private readonly questionsLeft = new WeakMap<FightJournal, FightJournal>()

  constructor(library: Library, id: string, { seenFrom, insist = (load) => load() }: Options = {}) {
    this.library = library
    this.id = id
    this.seenFrom = seenFrom
    this.insist = insist
  }

  refuseWhileLoading(): void {
    if (this.loads.underWay > 0) refuse(STILL_LOADING)
  }

  async load(): Promise<void> {
    const { library, loads } = this
    const number = ++loads.begun
    loads.underWay++
    try {
      const [log, fights] = await Promise.all([
        campaignsOf(library).open(campaignAddress(this.id)),
        library.summariesOf(this.id),
      ])
      const away = await Promise.all(
        fightsAway(log.journal.state, fights).map(({ address }) => library.fights.open(address)),
      )
      await Promise.all([loadGame(log.journal.state.settings.game), ...away.map(({ journal }) => loadGamesOf(journal))])
      if (number > loads.newestDone) [this.loaded, loads.newestDone] = [{ log, fights, away }, number]
    } finally {
      loads.underWay--
    }
    for (const hear of [...this.subscribers]) hear()
  }

  /** If it fails, what was loaded before stays, and the next change tries again. */
  reload(): void {
    this.insist(() => this.load()).catch(() => {})
  }

  /** Returns the way to stop. While anyone is subscribed, the store follows what other tabs write. */
  subscribe(hear: () => void): () => void {
    this.subscribers.add(hear)
    const stop = this.library.logStore.subscribe(({ campaign, log }) => {
      if (campaign !== this.id) return
      if (log !== this.seenFrom) this.reload()
      hear()
    })
    return () => {
      this.subscribers.delete(hear)
      stop()
    }
  }

  /** Undefined until it has loaded. The same value is returned until something changes. */
  now(): CampaignNow | undefined {
    return this.loaded && this.gather(this.loaded)
  }

  /** `along` are changes to other logs, which are written with this or not at all. */
  dispatch(command: CampaignStoreCommand, along: Change[] = []): Result<void, Refusal> {
    return unlessRefused(() => this.library.logStore.commit(...this.changesFor(command), ...along))
  }

  /** Adds an edit that is worked out from the log's own past, and so is no command. */
  record(edit: (campaign: Campaign) => CampaignEvent[]): Result<void, Refusal> {
    return unlessRefused(() => {
      const { log, now } = this.writable()
      const { journal, changes } = now.broughtHome()
      this.library.logStore.commit(...changes, log.becomes(extended(journal, edit(journal.state), this.library.world)))
    })
  }

  /** Those whom a fight and the campaign have differently. `twins` are that fight's other copies. */
  differences(fight: FightJournal, twins: readonly FightSummary[]): Difference[] {
    const now = this.now()
    return now ? differences(now.campaign, partyBeside(fight, twins)) : []
  }

  /** The changes that give the campaign what one fight has done to the party, for that fight to commit with its own. */
  carrying(
    fight: FightJournal,
    twins: readonly FightSummary[],
    chosen?: readonly string[],
    options?: Carrying,
  ): Change[] {
    const { log, now } = this.writable()
    const events = carry(now.campaign, partyBeside(fight, twins), chosen, options)
    if (events.length === 0) return []
    const { journal, changes } = now.broughtHome()
    return [...changes, log.becomes(extended(journal, events, this.library.world))]
  }

  private changesFor(command: CampaignStoreCommand): Change[] {
    const { log, now } = this.writable()
    const { world, fights } = this.library
    switch (command?.type) {
      case 'Undo':
        return [log.becomes(undo(now.journal, world))]
      case 'Redo':
        return [log.becomes(redo(now.journal, world))]
      case 'StartFight': {
        const wanted = input.parseFields(NewFight, command)
        const address = { campaign: this.id, log: wanted.log }
        const isStored = now.fights.some((fight) => fight.address.log === wanted.log)
        if (!isFightLog(address) || isStored || fights.peek(address)) refuse('There is already a log with that id.')
        const { journal, changes } = now.broughtHome()
        return [...changes, log.becomes(journal), fights.create(startFight({ id: this.id, ...now }, wanted, world))]
      }
      default: {
        const { journal, changes } = needsParty(command) ? now.broughtHome() : { journal: now.journal, changes: [] }
        return [...changes, log.becomes(extended(journal, decide(journal.state, command, world), world))]
      }
    }
  }

  private writable(): { log: Loaded['log']; now: Gathered } {
    const loaded = this.loaded ?? refuse(STILL_LOADING)
    const { unreadable, entries } = loaded.log.journal
    if (unreadable) refuse('This campaign can only be read.')
    if (entries.length === 0) refuse('This fight’s campaign is not on this device.')
    return { log: loaded.log, now: this.gather(loaded) }
  }

  /**
   * A fight that the party walks away from is shown with its open question left, and is so once the party is needed.
   * Playing another paused fight is not walking away from it.
   */
  private walkedAwayFrom(fight: FightJournal): FightJournal {
    if (!fight.state.question || this.seenFrom) return fight
    const known = this.questionsLeft.get(fight)
    if (known) return known
    const left = act(fight, { type: 'LeaveQuestion' }, this.library.world)
    this.questionsLeft.set(fight, left.ok ? left.value : fight)
    return left.ok ? left.value : fight
  }

  private gather({ log: { journal }, fights, away }: Loaded): Gathered {
    const others = away.filter((other) => other.address.log !== this.seenFrom || other.journal.state.stage === 'ended')
    const from = [journal, fights, ...others.map((other) => other.journal)]
    const known = this.gathered
    if (known?.from.length === from.length && known.from.every((each, place) => each === from[place])) return known
    const news = others.map((log) => {
      const fight = this.walkedAwayFrom(log.journal)
      return { log, fight, party: partyAway(journal, fight, fights) }
    })
    const { campaign, events } = gathered(
      journal.state,
      news.map(({ party }) => party),
    )
    this.gathered = {
      from,
      journal,
      campaign,
      fights,
      disputed: () => news.flatMap(({ fight, party }) => (isDisputed(campaign, fight, party) ? [fight] : [])),
      broughtHome: () => ({
        journal: extended(journal, events, this.library.world),
        changes: news.filter(({ log, fight }) => fight !== log.journal).map(({ log, fight }) => log.becomes(fight)),
      }),
    }
    return this.gathered
  }
}

const STILL_LOADING = 'The campaign is still loading. Try again in a moment.'
