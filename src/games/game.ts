import type { AnyStateMachine } from 'xstate'
import type { Action } from '../fight/action'
import type { GameRules } from '../fight/game-rules'
import type { CoreFight } from '../fight/state'
import type { Typed } from '../log/by-type'
import type { EventSchema, Evolvers } from '../log/model'
import type { QuestionDefinitions, Subjects } from './kit/questions'
import type { GameReview } from './kit/review'
import type { GameSheet } from './kit/sheet'
import type { Player } from './kit/tactics'

/** Everything that the engine knows of one game. Each game's folder has one, and `registry.ts` joins them. */
export interface Game<State extends CoreFight, Event extends Typed, Command, Each extends Subjects>
  extends GameRules<State> {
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

  actions: Record<string, Pick<Action<State, Event, unknown>, 'schema' | 'when'>>
  subjects: Each
  questions: QuestionDefinitions<State, Event, Command, Each>
  /** Has a state for each question, and `none`. */
  questionChart: AnyStateMachine

  sheet: GameSheet
  review: GameReview<State, Event>
  player: Player<State, Command, Each>
}
