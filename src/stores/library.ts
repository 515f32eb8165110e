import { sampleFight } from '../campaign/samples'
import type { FightSummary } from '../campaign/summary'
import { summarise } from '../campaign/summary'
import { FIGHT } from '../engine/fight-log'
import type { World } from '../engine/play'
import type { Sample } from '../games/kit/sample'
import type { Command, Fight, FightEvent } from '../games/registry'
import type { Address } from '../log/entry'
import { CARDS, isFightLog } from '../log/entry'
import { openJournal } from '../log/journal'
import type { Settings } from '../rules/settings'
import type { Digest } from '../storage/digests'
import { digestsOf } from '../storage/digests'
import type { LogStore, LogsOfKind } from '../storage/log-store'

/** Every fight on this device. Its campaigns are in `campaign-logs.ts`, which a sample fight does not have to load. */
export class Library {
  readonly logStore: LogStore
  readonly world: World
  readonly fights: LogsOfKind<Fight, FightEvent>
  readonly release: string

  /** `release` names the build, since what is cached from a log may be worked out differently by the next. */
  constructor(logStore: LogStore, world: World, release: string) {
    this.logStore = logStore
    this.world = world
    this.release = release
    this.fights = logStore.logsOfKind(FIGHT)
  }

  /** Something worked out from each of one campaign's fights, or of everyone's. */
  async fromEachFight<Value>(
    digest: Omit<Digest<Fight, FightEvent, Value>, 'release'>,
    campaign?: string,
  ): Promise<Value[]> {
    const logs = (await this.logStore.logs()).filter(
      (address) => isFightLog(address) && (campaign ? address.campaign === campaign : address.campaign !== CARDS),
    )
    return digestsOf(this.logStore.database, this.fights, logs, { ...digest, release: this.release })
  }

  /** Which game a saved fight is of. Only its first entry is read, so this is quick however long it is. */
  async gameOf(address: Address): Promise<string> {
    const first = await this.logStore.database.firstEntry(address)
    return openJournal(FIGHT, address, first ? [first] : []).state.settings.game
  }

  async summariesOf(campaign?: string): Promise<FightSummary[]> {
    const summaries = await this.fromEachFight({ kind: 'summary', of: summarise }, campaign)
    return summaries.some(({ copy }) => copy)
      ? (await import('./chosen-copies')).withChoices(this, summaries)
      : summaries
  }

  startSample(sample: Sample<Command>, settings: Settings): Address {
    const journal = sampleFight(sample, settings, this.world)
    this.logStore.commit(this.fights.create(journal))
    return journal.address
  }
}
