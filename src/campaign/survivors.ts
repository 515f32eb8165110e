import { type Combatant, statusOf } from '../fight/core/combatant'
import type { Core } from '../fight/core/state'
import { lasting } from './carry'

/** The foes still at large, wounds and all, as they would be met again. */
export const survivorsOf = ({ roster, copied }: Core): Combatant[] =>
  roster
    .filter((someone) => someone.side === 'foes' && !copied[someone.id])
    .filter((someone) => ['up', 'fled', 'asleep'].includes(statusOf(someone)))
    .map((someone) => ({ ...lasting(someone), status: 'up' }))
