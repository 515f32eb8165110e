import * as v from 'valibot'
import type { Campaign } from '../campaign/campaign'
import type { Difference } from '../campaign/carry'
import { counts, twinsOf } from '../campaign/copies'
import type { FightSummary } from '../campaign/summary'
import { summarise } from '../campaign/summary'
import { chosenIn } from '../engine/chosen'
import { type FightJournal, loadGamesOf } from '../engine/fight-log'
import { playCommand, type World } from '../engine/play'
import { unlessRefused } from '../fight/attempt'
import { ids, parseFields } from '../fight/inputs'
import type { Command, Fight, FightEvent } from '../games/registry'
import { type Address, keyOf, SAMPLES } from '../log/entry'
import { redo, undo } from '../log/journal'
import type { Refusal } from '../log/refusal'
import { refuse } from '../log/refusal'
import type { Result } from '../rules/result'
import type { Change, OpenLog } from '../storage/log-store'
import type { CampaignStore } from './campaign-store'
import type { Library } from './library'

export type FightStoreCommand =
  | Command
  | { type: 'Undo' }
  | { type: 'Redo' }
  /** Ends the fight. Of those changed both here and in the campaign, this fight's version stands for the `taken`, and the changes of both for the `joined`. */
  | { type: 'EndAndReturn'; taken?: readonly string[]; joined?: readonly string[] }
  /** Settles the same for a fight that goes on. */
  | { type: 'SettleParty'; taken?: readonly string[]; joined?: readonly string[] }
  /** Gives the campaign this fight's version of the `taken`, and keeps its own of everyone else. */
  | { type: 'UpdateParty'; taken: readonly string[] }

const Taken = v.object({ taken: v.optional(ids, []), joined: v.optional(ids) })

/** One stored fight, and its dealings with its campaign. It is the only way that a fight's log is added to in play. */
export class FightStore {
  /** Absent for a sample. */
  readonly home?: CampaignStore
  /** For a live table, which may have something to play first. */
  beforeCommand?: (command: FightStoreCommand) => void
  private readonly library: Library
  private readonly log: OpenLog<Fight, FightEvent>
  private knownTwins?: { among: readonly FightSummary[]; twins: FightSummary[] }

  private constructor(library: Library, log: OpenLog<Fight, FightEvent>, home?: CampaignStore) {
    this.library = library
    this.log = log
    this.home = home
    this.home?.reload()
  }

  /** The fight goes on even while its campaign cannot be read. The party then comes home later. */
  static async open(library: Library, address: Address): Promise<FightStore> {
    const [log, campaigns] = await Promise.all([
      library.fights.open(address),
      address.campaign === SAMPLES ? undefined : import('./campaign-store'),
    ])
    await loadGamesOf(log.journal)
    return new FightStore(
      library,
      log,
      campaigns && new campaigns.CampaignStore(library, address.campaign, { seenFrom: address.log }),
    )
  }

  get journal(): FightJournal {
    return this.log.journal
  }

  /** With the party as any other paused fights have left it. Undefined until it has loaded, or if it cannot be written. */
  get campaign(): Campaign | undefined {
    const now = this.home?.now()
    return now && now.journal.entries.length > 0 && !now.journal.unreadable ? now.campaign : undefined
  }

  /** This fight's other copies. */
  get twins(): FightSummary[] {
    const among = this.home?.now()?.fights
    if (among && among !== this.knownTwins?.among)
      this.knownTwins = { among, twins: twinsOf(summarise(this.journal), among) }
    return this.knownTwins?.twins ?? []
  }

  get summary(): FightSummary {
    const listed = this.home?.now()?.fights.find(({ address }) => address.log === this.log.address.log)
    return { ...summarise(this.journal), isChosen: listed?.isChosen }
  }

  /** Whether it is the copy that changes the party and earns experience. */
  get counts(): boolean {
    return this.twins.length === 0 || counts(this.summary, this.twins)
  }

  /** Those whom this fight and the campaign have differently, or would were the fight as given. */
  differences(fight = this.journal): Difference[] {
    return this.home && this.campaign && this.counts ? this.home.differences(fight, this.twins) : []
  }

  /** Returns the way to stop. */
  subscribe(hear: () => void): () => void {
    return (
      this.home?.subscribe(hear) ??
      this.library.logStore.subscribe((address) => keyOf(address) === keyOf(this.log.address) && hear())
    )
  }

  /** `chosen` are those whom the referee has picked to act. A refusal changes nothing. */
  dispatch(command: FightStoreCommand, chosen = chosenIn(this.journal)): Result<void, Refusal> {
    this.beforeCommand?.(command)
    return this.commit(() => this.changesFor(command, chosen))
  }

  /** Adds to the log in a way that is no command, as `corrections.ts` does. */
  revise(change: (journal: FightJournal, world: World) => FightJournal): Result<void, Refusal> {
    return this.commit(() => [this.log.becomes(change(this.journal, this.library.world))])
  }

  private commit(changes: () => Change[]): Result<void, Refusal> {
    return unlessRefused(() => {
      if (this.journal.unreadable) refuse('This fight can only be read.')
      this.library.logStore.commit(...changes())
    })
  }

  private changesFor(command: FightStoreCommand, chosen: string[]): Change[] {
    const { journal, log } = this
    const { world } = this.library
    switch (command?.type) {
      case 'Undo':
        return [log.becomes(undo(journal, world))]
      case 'Redo':
        return [log.becomes(redo(journal, world))]
      case 'UpdateParty':
      case 'SettleParty':
        return this.carrying(journal, command, command.type === 'UpdateParty')
      case 'EndAndReturn': {
        this.home?.refuseWhileLoading()
        // The party goes home in the same transaction as the fight's end.
        const ended = playCommand(journal, { type: 'EndFight', aside: !this.counts }, world, chosen)
        return [log.becomes(ended), ...this.carrying(ended, command)]
      }
      default:
        return [log.becomes(playCommand(journal, command, world, chosen))]
    }
  }

  private carrying(fight: FightJournal, command: FightStoreCommand, onlyChosen = false): Change[] {
    const { taken, joined } = parseFields(Taken, command)
    return this.home && this.campaign && this.counts
      ? this.home.carrying(fight, this.twins, taken, { joined, onlyChosen })
      : []
  }
}
