import type { Settings } from './settings'

// Which rules a table has in play. What belongs to the others is kept out of its sight.

/** Maneuvers cannot do without Staggered, and the Heartbreaker has its own. */
export const usesStaggered = ({ staggering, maneuvers, game }: Settings): boolean =>
  staggering !== 'left out' || maneuvers || game !== 'd20'

/** Whether anyone can try to maim or to kill outright. */
export const usesMaimAndKill = ({ maneuvers, game }: Settings): boolean => maneuvers || game !== 'd20'

export const usesBudget = ({ extraAttacks }: Settings): boolean =>
  extraAttacks === 'budget' || extraAttacks === 'threats'
