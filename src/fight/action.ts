import * as v from 'valibot'
import type { Question } from '../log/phase'
import type { CoreEvent } from './events'
import type { Chance, GameRules } from './game-rules'
import type { CoreFight } from './state'

/** When something may be done. Each state of the round's chart is tagged with those that hold in it. */
export type Moment = 'anyTime' | 'inPlay' | 'beforeFight' | 'beforeRound' | 'betweenRounds' | 'inRound' | 'afterFight'

export type FieldsOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>

/** All that an action's check may look at. */
interface Asked<State extends CoreFight, Command, About> {
  command: Command
  fight: State
  game: GameRules<State>
  /** For an answer, what its question is about. */
  about: About
}

interface Workings<State extends CoreFight, Event, Command, About, Checked> {
  /** Throws a `Refusal` if the command does not fit the fight. What it returns is handed to `rules`. */
  check?(asked: Asked<State, Command, About>): Checked
  /** What happens, as facts. It changes nothing itself. */
  rules(given: Asked<State, Command, About> & { checked: Checked; chance: Chance }): (Event | CoreEvent)[]
}

interface Timing<Command> {
  when: Moment
  /** An aside leaves an open question alone. Anything else first gives it the answer that it gets if it is left. */
  aside?: true | ((command: Command, open: Question) => boolean)
}

/** The one definition of something that a referee can do. Its name is its key in a table of actions. */
export interface Action<State extends CoreFight, Event, Command, About = unknown, Checked = unknown>
  extends Workings<State, Event, Command, About, Checked>,
    Timing<Command> {
  schema: v.GenericSchema<unknown, Command>
  /** The question that has to be open. */
  answers?: string
}

/** The commands of a table of definitions, as a union. */
export type CommandOf<Actions extends Record<string, { schema: v.GenericSchema<unknown, object> }>> = {
  [Type in keyof Actions]: { type: Type } & v.InferOutput<Actions[Type]['schema']>
}[keyof Actions]

interface Definers<State extends CoreFight, Event, Subjects extends v.ObjectEntries> {
  action<const Fields extends v.ObjectEntries, Checked>(
    definition: { fields: Fields } & Timing<FieldsOf<Fields>> &
      Workings<State, Event, FieldsOf<Fields>, unknown, Checked>,
  ): Action<State, Event, FieldsOf<Fields>, unknown, Checked>
  /** An action that goes on with the one that asked the question. */
  answer<Name extends keyof Subjects & string, const Fields extends v.ObjectEntries, Checked>(
    question: Name,
    definition: { fields: Fields } & Workings<State, Event, FieldsOf<Fields>, v.InferOutput<Subjects[Name]>, Checked>,
  ): Action<State, Event, FieldsOf<Fields>, v.InferOutput<Subjects[Name]>, Checked>
}

/** Ties actions to one game's state, events and questions. */
export const definersFor = <State extends CoreFight, Event, Subjects extends v.ObjectEntries>(): Definers<
  State,
  Event,
  Subjects
> => ({
  action: ({ fields, ...rest }) => ({ ...rest, schema: v.object(fields) }),
  answer: (answers, { fields, ...rest }) => ({ ...rest, answers, when: 'anyTime', schema: v.object(fields) }),
})

/** For the actions that every game has. */
export const coreAction = definersFor<CoreFight, never, Record<never, never>>().action
