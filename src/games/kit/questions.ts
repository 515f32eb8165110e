import type * as v from 'valibot'
import type { ChartContext } from '../../fight/chart-context'
import type { CoreEvent } from '../../fight/events'
import type { CoreFight } from '../../fight/state'

/** For each of a game's questions, the schema of what it is about. */
export type Subjects = v.ObjectEntries

/** A game's questions as a union, each member with its own data. */
export type QuestionOf<Each extends Subjects> = {
  [Name in keyof Each]: { name: Name; involves: string[]; about: v.InferOutput<Each[Name]> }
}[keyof Each]

export interface QuestionDefinition<State extends CoreFight, Command, About> {
  /** The answer that it gets if it is left. A price once rolled is owed. */
  ifLeft(about: About, fight: State): Command
  /** What comes of that, in a few words. */
  ifLeftText: string
  /** The players are not to know that it is being asked. */
  secret?: true
}

export type QuestionDefinitions<State extends CoreFight, Command, Each extends Subjects> = {
  [Name in keyof Each]: QuestionDefinition<State, Command, v.InferOutput<Each[Name]>>
}

/** For `setup`, in a game's chart of questions. It hears the facts of each command, and starts in a state named `none`. */
export interface QuestionChartTypes<Event, Each extends Subjects> {
  context: ChartContext<v.InferOutput<Each[keyof Each]>>
  input: ChartContext<v.InferOutput<Each[keyof Each]>>
  events: Event | CoreEvent
}
