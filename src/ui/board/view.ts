import { type Accessor, createContext, useContext } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import type { Sight } from '../../games/kit/board'
import type { Fight } from '../../games/registry'
import type { Showing } from '../../review/cards'

/** What a board shows, and what its taps do. Without `tap` it can only be looked at. */
export interface BoardView {
  readonly fight: Fight
  readonly up: readonly Combatant[]
  /** Whom the open pad is aimed at. */
  readonly target?: string
  readonly sight?: Sight
  readonly selected?: ReadonlySet<string>
  /** Those to whom something grave has just happened. */
  readonly stricken?: readonly string[]
  /** The fight is the players' own, in which foes have no numbers to show. */
  readonly players?: boolean
  /** A word on where someone stands, in a game that has such a thing. */
  postOf?(fight: Fight, someone: Combatant): string | undefined
  /** One combatant, or all of a group. */
  tap?(tapped: readonly Combatant[]): void
  putDown?(someone: Combatant): void
}

/** What every card on one board shares. */
interface OnBoard {
  view: BoardView
  showing: Accessor<Showing>
  /** Those who were out of the fight as this round began. */
  gone: Accessor<readonly string[]>
  /** Whether a foe who is alone shares a line with another. */
  paired: Accessor<boolean>
}

export const BoardContext = createContext<OnBoard>()

export function useBoard(): OnBoard {
  const board = useContext(BoardContext)
  if (!board) throw new Error('A card must be inside a board.')
  return board
}
