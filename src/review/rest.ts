import type { Combatant } from '../fight/combatant'
import { nameOf } from '../fight/names'
import { hpText } from './cards'

const hpMissing = ({ damage, below = 0 }: Combatant): number => damage + below

/** "Hild regains 3: 5 of 8 hp" */
export const regainedText = (was: Combatant, is: Combatant): string =>
  `${nameOf(was)} regains ${hpMissing(was) - hpMissing(is)}: ${hpText(is)}`
