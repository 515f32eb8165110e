import type { Combatant } from '../../fight/combatant'
import { isUp } from '../../fight/health'
import { unitsOf } from '../../fight/names'
import type { BoardSection } from '../../games/kit/board'

/** How far the board folds to fit: those who are out to a count, then the waiting side to chips, then everyone. */
export interface Folding {
  out: boolean
  waiting: boolean
  acting: boolean
}

const FOLDINGS = [
  { out: false, waiting: false, acting: false },
  { out: true, waiting: false, acting: false },
  { out: true, waiting: true, acting: false },
] as const
const TIGHTEST: Folding = { out: true, waiting: true, acting: true }

// Heights from board.css, in rem. Estimating spares the browser a layout for each folding tried.
const HEADING = 1.875
const ROW = 3.375
const BAR = 0.5
const TAGS = 1.625
const GROUP = 3.5
const CHIP = 3.125
const CHIP_WIDTH = 3

export const columnsIn = (width: number): number => Math.max(3, Math.floor(width / CHIP_WIDTH))

/** How many columns a named chip takes. */
export const spanOf = (name: string): number => (name.length > 10 ? 3 : 2)

export interface Measures {
  width: number
  height: number
  isActing(section: BoardSection): boolean
  staysShown(someone: Combatant): boolean
  hasBar(someone: Combatant): boolean
  hasTags(someone: Combatant): boolean
}

function heightOf(section: BoardSection, folding: Folding, measures: Measures): number {
  const shown = section.members.filter((someone) => !folding.out || isUp(someone) || measures.staysShown(someone))
  const counted = shown.length < section.members.length
  const units = unitsOf(shown)
  if (measures.isActing(section) ? folding.acting : folding.waiting) {
    const cells = units.reduce(
      (sum, { name, grouped, members }) => sum + spanOf(name) + (grouped ? members.length : 0),
      counted ? 2 : 0,
    )
    return HEADING + Math.ceil(cells / columnsIn(measures.width)) * CHIP
  }
  return units.reduce(
    (sum, { grouped, members }) =>
      sum +
      (grouped
        ? GROUP + Math.ceil(members.length / columnsIn(measures.width - 1)) * CHIP
        : ROW + (measures.hasBar(members[0]) ? BAR : 0) + (measures.hasTags(members[0]) ? TAGS : 0)),
    HEADING + (counted ? CHIP : 0),
  )
}

export const foldingFor = (sections: readonly BoardSection[], measures: Measures): Folding =>
  FOLDINGS.find(
    (folding) => sections.reduce((sum, section) => sum + heightOf(section, folding, measures), 0) <= measures.height,
  ) ?? TIGHTEST
