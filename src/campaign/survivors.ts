import type { Combatant } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import type { CoreFight } from '../fight/state'
import { lasting } from './carry'

/** The foes still at large, wounds and all, as they would be met again. */
export const survivorsOf = ({ roster, copied }: CoreFight): Combatant[] =>
  roster
    .filter((someone) => someone.side === 'foes' && !copied[someone.id])
    .filter((someone) => ['up', 'fled', 'asleep'].includes(statusOf(someone)))
    .map((someone) => ({ ...lasting(someone), status: 'up' }))
