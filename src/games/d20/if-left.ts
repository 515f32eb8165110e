import type { IfLeft } from '../game'
import type { D20Event } from './events'
import type { D20Step } from './game'
import { MANEUVER_DECIDERS } from './maneuver'
import { NERVE_DECIDERS } from './nerve'
import type { D20Fight } from './state'

export const D20_IF_LEFT: IfLeft<D20Fight, D20Step, D20Event> = {
  shield: (fight, chance) => MANEUVER_DECIDERS.ChooseShield({ type: 'ChooseShield', sunder: false }, fight, chance),
  damage: () => [{ type: 'ActionFinished' }],
  fate: (fight, chance) => MANEUVER_DECIDERS.ChooseFate({ type: 'ChooseFate', fate: 'dead' }, fight, chance),
  hits: () => [{ type: 'ActionFinished' }],
  rout: (fight, chance) => NERVE_DECIDERS.Rout({ type: 'Rout', how: 'fled' }, fight, chance),
}
