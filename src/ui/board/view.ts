import { createContext, useContext } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import type { Unit } from '../../fight/names'
import type { Sight } from '../../games/kit/board'
import type { Fight } from '../../games/registry'

/** What a board shows, and what its taps do. Without `tap` it can only be looked at. */
export interface BoardView {
  readonly fight: Fight
  readonly up: readonly Combatant[]
  readonly sight?: Sight
  readonly selected?: ReadonlySet<string>
  /** The fight is the players' own, in which foes have no numbers to show. */
  readonly players?: boolean
  tap?(someone: Combatant): void
  tapGroup?(unit: Unit): void
  putDown?(someone: Combatant): void
}

export const Viewing = createContext<BoardView>()

export function useView(): BoardView {
  const view = useContext(Viewing)
  if (!view) throw new Error('A row must be inside a board.')
  return view
}
