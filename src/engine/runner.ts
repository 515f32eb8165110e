import type { AnyStateMachine } from 'xstate'
import { CORE_ACTIONS } from '../fight/actions/all'
import type { ChartContext, ChartEvent } from '../fight/chart-context'
import type { CoreEvent } from '../fight/events'
import type { Chance } from '../fight/game-rules'
import { reachPhase } from '../fight/state'
import type { AnyGame, Command, Fight, FightAction, FightEvent } from '../games/registry'
import { gameOf } from '../games/registry'
import type { PhaseChange, Question } from '../log/phase'
import { Refusal, refuse } from '../log/refusal'
import { evolve } from './fight-log'
import type { Advance, Position } from './machine'
import { allows, machineFor, positionOf } from './machine'

/** What differs between live play, which checks each event and goes through Immer, and a forecast, which has to be quick. */
export interface Mode {
  advance: Advance
  /** Takes note of an event, and returns it as it is to be applied. */
  accept(event: FightEvent): FightEvent
  change(fight: Fight, recipe: (fight: Fight) => void): Fight
}

const NOT_NOW = 'That cannot be done just now.'

/** More than one action could ask, though each of its riders is a question. */
const MOST_QUESTIONS = 500

const EVERY_GAME = new Map<string, FightAction>(Object.entries<object>(CORE_ACTIONS) as [string, FightAction][])

export const actionOf = (game: AnyGame, type: string): FightAction | undefined =>
  EVERY_GAME.get(type) ?? (Object.hasOwn(game.actions, type) ? game.actions[type] : undefined)

export const isAside = ({ aside }: FightAction, command: object, open: Question | undefined): boolean =>
  typeof aside === 'function' ? !open || aside(command, open) : !!aside

/**
 * A fight with its statechart running. Live play and forecasts both carry out every command through one. It is the
 * machine's context, and its fields are `#private` because XState would otherwise search the whole fight for actors.
 */
export class Runner implements ChartContext {
  #fight: Fight
  readonly #game: AnyGame
  readonly #mode: Mode
  readonly #machine: AnyStateMachine
  readonly #chance: Chance
  #position: Position

  constructor(fight: Fight, mode: Mode, chance: Chance) {
    this.#fight = fight
    this.#chance = chance
    this.#game = gameOf(fight)
    this.#mode = mode
    this.#machine = machineFor(this.#game)
    this.#position = positionOf(this.#machine, fight)
  }

  get fight(): Fight {
    return this.#fight
  }

  get game(): AnyGame {
    return this.#game
  }

  get chance(): Chance {
    return this.#chance
  }

  actionFor({ type }: Command): FightAction {
    return actionOf(this.game, type) ?? refuse(NOT_NOW)
  }

  /** One command from start to finish: the chart admits it, its rules give the facts, and the chart moves on. */
  carryOut(action: FightAction, command: object): void {
    const type = isAside(action, command, this.fight.question) ? 'aside' : 'acted'
    this.#record(type, this.#decide(action, command))
  }

  /** Gives the open question the answer that it gets if it is left, and so on for any that follow from it. */
  leaveQuestion(): void {
    for (let left = 0; this.fight.question; left++) {
      if (left > MOST_QUESTIONS)
        throw new Error(`The chart has no way out of the question ${this.fight.question.name}.`)
      this.#record('acted', this.#answerIfLeft(this.fight.question))
    }
  }

  /** Lets the round go on as far as it will by itself, as it may have to after a correction. */
  moveOn(): void {
    if (!this.fight.question) this.#record('acted', [])
  }

  recordAutomatic(events: readonly CoreEvent[]): void {
    for (const event of events) this.#apply({ automatic: true, ...event })
  }

  reach(phase: PhaseChange): void {
    this.#fight = this.#mode.change(this.fight, (fight) => reachPhase(fight, phase))
  }

  #decide(action: FightAction, command: object): FightEvent[] {
    const { fight, game, chance } = this
    if (!allows(this.#position, action)) refuse(fight.stage === 'ended' ? 'This fight has ended.' : NOT_NOW)
    const about = fight.question?.about
    const checked = action.check?.({ command, fight, game, about })
    return action.rules({ command, fight, game, about, checked, chance })
  }

  #answerIfLeft({ name, about }: Question): FightEvent[] {
    try {
      const answer = this.game.questions[name]?.ifLeft(about, this.fight) ?? refuse(NOT_NOW)
      return [{ type: 'QuestionLeft', question: name }, ...this.#decide(this.actionFor(answer), answer)]
    } catch (error) {
      // A correction can take away someone whom the answer needs.
      if (error instanceof Refusal) return [{ type: 'ActionAbandoned' }]
      throw error
    }
  }

  #record(type: ChartEvent['type'], events: readonly FightEvent[]): void {
    const facts = events.map((event) => this.#apply(event))
    const answered = this.fight.question
    this.#position = this.#mode.advance(this.#machine, this.#position, { type, facts }, this)
    const name = this.#position.value.question
    if (type === 'aside' || (name === 'none' && !answered)) return
    if (name === 'none') return this.reach({ question: null })
    const asked = this.game.questions[name]?.ask({ facts, fight: this.fight, answered })
    if (!asked) throw new Error(`The chart has come to the question ${name} with nothing to ask about.`)
    this.reach({ question: { name, ...asked } })
  }

  #apply(decided: FightEvent): FightEvent {
    const event = this.#mode.accept(decided)
    this.#fight = this.#mode.change(this.fight, (fight) => evolve(fight, event))
    return event
  }
}
