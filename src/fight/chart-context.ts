import type { Typed } from '../log/by-type'
import type { PhaseChange } from '../log/phase'
import type { CoreEvent } from './events'
import type { Chance, GameRules } from './game-rules'
import type { CoreFight } from './state'

/** The fight that a chart is running. The round and a game's questions are two regions of one machine, and share it. */
export interface ChartContext {
  /** With every event so far applied. */
  readonly fight: CoreFight
  readonly game: GameRules<CoreFight>
  readonly chance: Chance
  /** Records events that nobody tapped for. */
  recordAutomatic(events: readonly CoreEvent[]): void
  reach(phase: PhaseChange): void
}

/** A chart hears once of each command, when all its facts have been applied: as `acted`, or as `aside` if it is one. */
export interface ChartEvent<Event = never> {
  type: 'acted' | 'aside'
  facts: readonly (Event | CoreEvent)[]
}

/** For `setup`. */
export interface ChartTypes<Event = never> {
  context: ChartContext
  input: ChartContext
  events: ChartEvent<Event>
}

/** Whether the command just played recorded a fact of this type. */
export const recorded = <Event extends Typed>(
  { facts }: ChartEvent<Event>,
  type: (Event | CoreEvent)['type'],
): boolean => facts.some((fact) => fact.type === type)
