import type { Combatant } from '../fight/combatant'
import { hpMissing } from '../fight/health'
import { nameOf } from '../fight/names'
import { hpText } from './cards'

/** "Hild regains 3: 5 of 8 hp" */
export const regainedText = (was: Combatant, is: Combatant): string =>
  `${nameOf(was)} regains ${hpMissing(was) - hpMissing(is)}: ${hpText(is)}`
