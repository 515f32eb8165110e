import type { AnyActorRef, AnyMachineSnapshot } from 'xstate'
import { createActor } from 'xstate'
import { CORE_ACTIONS } from '../fight/actions/all'
import type { CommandPlayed, Playing } from '../fight/chart-context'
import type { CoreEvent } from '../fight/events'
import type { Chance } from '../fight/game-rules'
import { phaseChange, reachPhase } from '../fight/state'
import type { AnyGame, Command, Fight, FightAction, FightEvent } from '../games/registry'
import { gameOf } from '../games/registry'
import type { Question } from '../log/phase'
import { Refusal, refuse } from '../log/refusal'
import { evolve } from './fight-log'
import { machineFor, phaseIn, snapshotOf } from './machine'

/** How a runner keeps its fight. Live play checks each event and goes through Immer, and a forecast changes one copy in place. */
export interface Keeper {
  /** Takes note of an event, and returns it as it is to be applied. */
  accept(event: FightEvent): FightEvent
  change(fight: Fight, recipe: (fight: Fight) => void): Fight
}

const EVERY_GAME = new Map<string, FightAction>(Object.entries<object>(CORE_ACTIONS) as [string, FightAction][])

export const actionOf = (game: AnyGame, type: string): FightAction | undefined =>
  EVERY_GAME.get(type) ?? (Object.hasOwn(game.actions, type) ? game.actions[type] : undefined)

export const isAside = ({ aside }: FightAction, command: object, open: Question | undefined): boolean =>
  typeof aside === 'function' ? !open || aside(command, open) : !!aside

/** A fight with its statechart running. Live play and forecasts both carry out every command through one. */
export class Runner implements Playing<Fight> {
  fight: Fight
  readonly game: AnyGame
  private readonly keeper: Keeper
  private readonly actor: AnyActorRef
  private readonly hears: ReadonlySet<string>

  constructor(fight: Fight, keeper: Keeper) {
    this.fight = fight
    this.game = gameOf(fight)
    this.keeper = keeper
    const { machine, hears } = machineFor(this.game)
    this.hears = hears
    const actor = createActor(machine, { snapshot: snapshotOf(machine, this) })
    // An error in the chart is thrown by `send`. With no observer, XState would throw it again later.
    actor.subscribe({ error: () => {} })
    this.actor = actor.start()
  }

  /** Throws a `Refusal` unless the chart, where it now stands, allows the action. */
  admit({ when, answers }: FightAction): void {
    const snapshot: AnyMachineSnapshot = this.actor.getSnapshot()
    if (snapshot.hasTag(when) && (!answers || snapshot.value.question === answers)) return
    refuse(this.fight.stage === 'ended' ? 'This fight has ended.' : 'That cannot be done just now.')
  }

  /** One command from start to finish: the chart admits it, its rules give the facts, and the chart moves on. */
  carryOut(action: FightAction, command: object, chance: Chance): void {
    const aside = isAside(action, command, this.fight.question)
    this.record(this.decide(action, command, chance))
    this.moveOn({ aside })
  }

  /** Gives the open question the answer that it gets if it is left, and so on for any that follow from it. */
  leaveQuestion(chance: Chance): void {
    for (let open = this.fight.question; open; open = this.fight.question) {
      this.record(this.answerIfLeft(open, chance))
      if (this.fight.question === open) throw new Error(`The chart has no way out of the question ${open.name}.`)
    }
  }

  /** Lets the round go on as far as it will by itself. */
  moveOn({ aside = false } = {}): void {
    this.send({ type: 'played', aside })
  }

  recordAutomatic(events: readonly CoreEvent[]): void {
    for (const event of events) this.apply({ ...event, automatic: true })
  }

  private decide(action: FightAction, command: object, chance: Chance): FightEvent[] {
    this.admit(action)
    const { fight, game } = this
    const about = fight.question?.about
    const checked = action.check?.({ command, fight, game, about })
    return action.rules({ command, fight, game, about, checked, chance })
  }

  private answerIfLeft({ name, about }: Question, chance: Chance): FightEvent[] {
    try {
      const answer = this.game.questions[name]?.ifLeft(about, this.fight) ?? refuse('Nothing is being asked.')
      return [{ type: 'QuestionLeft', question: name }, ...this.decide(this.actionFor(answer), answer, chance)]
    } catch (error) {
      // A correction can take away someone whom the answer needs.
      if (error instanceof Refusal) return [{ type: 'ActionAbandoned' }]
      throw error
    }
  }

  actionFor({ type }: Command): FightAction {
    return actionOf(this.game, type) ?? refuse('That cannot be done just now.')
  }

  /** All are applied before the chart hears of any, so that its guards see the whole of what happened. */
  private record(events: readonly FightEvent[]): void {
    const facts = events.map((event) => this.apply(event))
    for (const fact of facts) if (this.hears.has(fact.type)) this.send(fact)
  }

  private apply(decided: FightEvent): FightEvent {
    const event = this.keeper.accept(decided)
    this.fight = this.keeper.change(this.fight, (fight) => evolve(fight, event))
    return event
  }

  private send(event: FightEvent | CommandPlayed): void {
    const before: AnyMachineSnapshot = this.actor.getSnapshot()
    this.actor.send(event)
    const after: AnyMachineSnapshot = this.actor.getSnapshot()
    if (after.status === 'error') throw after.error
    if (after === before) return
    const reached = phaseChange(this.fight, phaseIn(after, this.game))
    this.fight = this.keeper.change(this.fight, (fight) => reachPhase(fight, reached))
  }
}
