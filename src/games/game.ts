import type { Combatant } from '../fight/combatant'
import type { CoreEvent } from '../fight/events'
import type { CoreFight } from '../fight/state'
import type { ByType, Handlers } from '../log/by-type'
import type { Typed } from '../log/history'
import type { Roller } from '../rules/dice'
import type { StatBlock } from '../rules/stat-block'

/** All that `decide` may draw on besides the fight. */
export interface Chance {
  roll: Roller
  newId(): string
}

/** A place in the order that is rolled for. */
export interface Slot {
  key: string
  name: string
  bonus: number
}

/** What the core needs to know of a game. */
export interface Game<State extends CoreFight> {
  /** Fits a stat block to this game as it enters a fight. */
  enlist(block: StatBlock): StatBlock
  /** Who rolls for initiative. */
  slots(fight: State): Slot[]
  /** Whether someone who has begun attacking has an attack left. */
  hasSwings(fight: State, actor: Combatant): boolean
  /** The face a d20 must show for them to save, in a game that has saves. */
  saveOf(someone: Combatant): number | undefined
  /** Whether each round simply follows the last one's order. */
  keepsOrder(fight: State): boolean
}

export type Deciders<State extends CoreFight, Command extends Typed, Event, Context = Chance> = Handlers<
  ByType<Command>,
  [State, Context],
  (Event | CoreEvent)[]
>

/** For each of a game's questions, what happens if it is left unanswered. A price once rolled is owed. */
export type IfLeft<State extends CoreFight, Step extends string, Event> = Record<
  Step,
  (fight: State, chance: Chance) => (Event | CoreEvent)[]
>

/** The core's deciders are also told the game's view of a combatant. */
export type CoreDeciders<Command extends Typed> = Deciders<
  CoreFight,
  Command,
  never,
  Chance & Pick<Game<CoreFight>, 'enlist' | 'saveOf'>
>

/** One question a game can ask: the commands that answer it, and the facts that lead on to another. */
export interface QuestionSpec<Command extends Typed, Event extends Typed, Step extends string> {
  answers: Command['type'][]
  leadsOn?: Partial<Record<Event['type'], Step[]>>
}

/** A game's part of the turn machine. */
export interface Phases<Command extends Typed, Event extends Typed, Step extends string> {
  /** Commands that start an action, and so abandon one that is open. */
  actions: Command['type'][]
  /** Commands that may come at any time, and leave an open question alone. */
  asides: Command['type'][]
  /** Commands that decide the order of a round. */
  initiative: Command['type'][]
  /** The facts that open a question, and the questions each can open. */
  opening: Partial<Record<Event['type'], Step[]>>
  questions: Record<Step, QuestionSpec<Command, Event, Step>>
}
