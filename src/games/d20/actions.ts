import type { CommandOf } from '../../fight/action'
import type { CoreCommand } from '../../fight/actions/all'
import { ATTACK_ACTIONS } from './attack'
import { INITIATIVE_ACTIONS } from './initiative'
import { MANEUVER_ACTIONS } from './maneuver'
import { NERVE_ACTIONS } from './nerve'
import { VOLLEY_ACTIONS } from './volley'

export const D20_ACTIONS = {
  ...ATTACK_ACTIONS,
  ...VOLLEY_ACTIONS,
  ...MANEUVER_ACTIONS,
  ...NERVE_ACTIONS,
  ...INITIATIVE_ACTIONS,
}

/** All that can be done in a d20 fight. */
export type D20Command = CoreCommand | CommandOf<typeof D20_ACTIONS>
