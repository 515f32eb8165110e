import type { AnyStateMachine } from 'xstate'
import type { Action } from '../fight/action'
import type { GameRules } from '../fight/game-rules'
import type { CoreFight } from '../fight/state'
import type { Typed } from '../log/by-type'
import type { EventSchema, Evolvers } from '../log/model'
import type { GameForm } from './kit/form'
import type { GameLevels } from './kit/levels'
import type { QuestionDefinitions, Subjects } from './kit/questions'
import type { GameReview } from './kit/review'
import type { Sentences } from './kit/sentences'
import type { GameSheet } from './kit/sheet'
import type { Player } from './kit/tactics'

// A game comes in three layers, so that a fight loads only what it needs. Each game's folder has a file for each.
// A fourth, for its players, is in `kit/seat.ts`.

/** `log.ts`: what it takes to read and replay one of its fights. This is always loaded. */
export interface GameLog<State extends CoreFight, Event extends Typed, Each extends Subjects> {
  /** As it is stored in the settings. */
  name: string
  /** The first version of the format that has this game. */
  since: number

  events: readonly EventSchema<Event>[]
  /** Its events that came later than it did, each with the first version that can read it. */
  eventsSince?: Partial<Record<Event['type'], number>>
  /** Its own rolls for initiative, which like any are undone and never corrected. */
  initiativeEvents?: readonly Event['type'][]
  /** Its own records, in a fight where nothing has happened. */
  initial(): Omit<State, keyof CoreFight>
  evolvers: Evolvers<State, Event>
  subjects: Each
}

/** `play.ts`: what it takes to play one, which is loaded with the fight. */
export interface GameInPlay<State extends CoreFight, Event extends Typed, Command, Each extends Subjects>
  extends GameLog<State, Event, Each>,
    GameRules<State> {
  actions: Record<string, Pick<Action<State, Event, unknown>, 'schema' | 'when'>>
  questions: QuestionDefinitions<State, Event, Command, Each>
  /** Has a state for each question, and `none`. */
  questionChart: AnyStateMachine
  sheet: GameSheet
  sentences: Sentences<Event>
  /** The events that can change someone's hit points, or fell them. */
  hurts?: readonly Event['type'][]
}

/** `game.ts`: the whole of it, for forms, the review and forecasts. */
export interface Game<State extends CoreFight, Event extends Typed, Command, Each extends Subjects>
  extends GameInPlay<State, Event, Command, Each> {
  form: GameForm
  levels?: GameLevels
  review: GameReview<State, Event>
  player: Player<State, Command, Each>
}
