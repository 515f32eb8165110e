import type { Combatant } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import { mayRise } from '../fight/effects/abilities'
import { effectThat } from '../fight/effects/in-force'
import type { CoreFight } from '../fight/state'
import { afterTheFight } from './after-the-fight'

/** The foes still at large, wounds and all, as they would be met again. By then their timed effects have run out, and their uses are back. */
export const survivorsOf = ({ roster, copied }: CoreFight): Combatant[] =>
  roster
    .filter((someone) => someone.side === 'foes' && !copied[someone.id] && !effectThat('outOfFight', someone))
    .filter((someone) => ['up', 'fled', 'asleep'].includes(statusOf(someone)) || mayRise(someone))
    .map(({ used, ...someone }) => ({ ...afterTheFight(someone, Infinity), status: 'up' }))
