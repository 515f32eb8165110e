import type { CoreEvent } from './events'
import type { GameRules } from './game-rules'
import type { CoreFight } from './state'

/** The fight that a chart is running. */
export interface Playing<State extends CoreFight = CoreFight> {
  /** With every event so far applied. */
  readonly fight: State
  readonly game: GameRules<State>
  /** Records events that nobody tapped for. */
  recordAutomatic(events: readonly CoreEvent[]): void
}

/** The round's chart and a game's chart of questions are two regions of one machine, and share this. */
export interface ChartContext<About = unknown> {
  playing: Playing
  /** The open question's own data. Its name is the name of the state. */
  involves: string[]
  about?: About
}

/** Sent once the chart has heard every fact of a command, so that the round never moves on in the middle of one. */
export interface CommandPlayed {
  type: 'played'
  aside: boolean
}
