import type * as v from 'valibot'
import type { RiderCommand } from '../../fight/actions/riders'
import type { ChartEvent } from '../../fight/chart-context'
import { type ChartContext, recorded } from '../../fight/chart-context'
import { type RidersOwed, ridersOwed } from '../../fight/effects/riders'
import type { CoreEvent } from '../../fight/events'
import type { CoreFight } from '../../fight/state'
import type { Typed } from '../../log/by-type'

/** For each of a game's questions, the schema of what it is about. */
export type Subjects = v.ObjectEntries

/** A game's questions as a union, each member with its own data. */
type QuestionOf<Each extends Subjects> = {
  [Name in keyof Each]: { name: Name; involves: string[]; about: v.InferOutput<Each[Name]> }
}[keyof Each]

/** The open question, as one of this game's. Its data was checked against its schema when its entry was read or written. */
export const openQuestion = <Each extends Subjects>({ question }: CoreFight): QuestionOf<Each> | undefined =>
  question as QuestionOf<Each> | undefined

/** What a question's data is made from, each time that a command leaves the chart in its state. */
export interface Asking<State extends CoreFight, Event, Each extends Subjects> {
  facts: readonly (Event | CoreEvent)[]
  fight: State
  /** The question that the command answered, if it was an answer. */
  answered?: QuestionOf<Each>
}

export type QuestionDefinitions<State extends CoreFight, Event, Command, Each extends Subjects> = {
  [Name in keyof Each]: {
    /** Undefined only if the chart has come here without the facts that the question is about. */
    ask(asking: Asking<State, Event, Each>): { involves: string[]; about: v.InferOutput<Each[Name]> } | undefined
    /** The answer that it gets if it is left. A price once rolled is owed. */
    ifLeft(about: v.InferOutput<Each[Name]>, fight: State): Command
    /** What comes of that, in a few words. */
    ifLeftText: string
    /** The players are not to know that it is being asked. */
    secret?: true
  }
}

/** Whether the command just played was the last of its action. */
export const finishes = ({ event }: { event: ChartEvent<Typed> }): boolean =>
  recorded(event, 'ActionFinished') || recorded(event, 'ActionAbandoned')

/** Whether a hit has left a rider to be settled, or another is waiting behind the one just answered. */
export const riderIsOwed = ({ context, event }: { context: ChartContext; event: ChartEvent<Typed> }): boolean =>
  !recorded(event, 'ActionAbandoned') && !!ridersOwed(context.fight, event.facts)

/** A game's question about riders. `interrupted` gives whatever it has to go on with afterwards. */
export const riderQuestion = <Given extends { facts: readonly Typed[]; fight: CoreFight }, Rest extends object>(
  interrupted: (asking: Given) => Rest,
): {
  ask(asking: Given): { involves: string[]; about: RidersOwed & Rest } | undefined
  ifLeft(): RiderCommand
  ifLeftText: string
} => ({
  ask(asking) {
    const about = ridersOwed(asking.fight, asking.facts)
    return (
      about && { involves: [about.owed[0].actor, about.owed[0].target], about: { ...interrupted(asking), ...about } }
    )
  },
  ifLeft: () => ({ type: 'WaiveRider' }),
  ifLeftText: 'nothing follows from the hit',
})
