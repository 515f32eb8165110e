import type { FightJournal } from '../engine/fight-log'
import type { World } from '../engine/play'
import { unlessRefused } from '../fight/attempt'
import type { Command, Fight, FightEvent } from '../games/registry'
import { CARDS, keyOf } from '../log/entry'
import { redo, undo } from '../log/journal'
import { type Refusal, refuse } from '../log/refusal'
import type { Result } from '../rules/result'
import type { OpenLog } from '../storage/log-store'
import { openCard, playOnCard } from '../table/card/card'
import type { Handed } from '../table/card/character'
import { type CardOptions, chooseOnCard } from '../table/card/options'
import type { Choice } from '../table/choice'
import type { Library } from './library'

/** One player's card. A refusal changes nothing. */
export class CardStore {
  private readonly library: Library
  private readonly log: OpenLog<Fight, FightEvent>

  private constructor(library: Library, log: OpenLog<Fight, FightEvent>) {
    this.library = library
    this.log = log
  }

  static async open(library: Library, id: string): Promise<CardStore> {
    return new CardStore(library, await library.fights.open({ campaign: CARDS, log: id }))
  }

  get journal(): FightJournal {
    return this.log.journal
  }

  /** Returns the way to stop. */
  subscribe(hear: () => void): () => void {
    return this.library.logStore.subscribe((address) => keyOf(address) === keyOf(this.log.address) && hear())
  }

  choose(options: CardOptions, choice: Choice): Result<void, Refusal> {
    return this.commit((card, world) => chooseOnCard(card, options, choice, world))
  }

  /** All of them are one action. */
  dispatch(...commands: Command[]): Result<void, Refusal> {
    return this.commit((card, world) => playOnCard(card, commands, world))
  }

  revise(which: 'Undo' | 'Redo'): Result<void, Refusal> {
    return this.commit((card, world) => (which === 'Undo' ? undo(card, world) : redo(card, world)))
  }

  private commit(change: (card: FightJournal, world: World) => FightJournal): Result<void, Refusal> {
    return unlessRefused(() => {
      if (this.journal.unreadable) refuse('This card can only be read.')
      this.library.logStore.commit(this.log.becomes(change(this.journal, this.library.world)))
    })
  }
}

/** Returns its id. */
export function addCard(library: Library, { character, settings }: Handed): Result<string, Refusal> {
  return unlessRefused(() => {
    const card = openCard(character, settings, library.world)
    library.logStore.commit(library.fights.create(card))
    return card.address.log
  })
}

export async function cardsIn(library: Library): Promise<FightJournal[]> {
  const logs = (await library.logStore.logs()).filter(({ campaign }) => campaign === CARDS)
  return Promise.all(logs.map((address) => library.fights.read(address)))
}
