import type { CommandOf } from '../action'
import { ABILITY_ACTIONS } from './abilities'
import { BOOKKEEPING_ACTIONS } from './bookkeeping'
import { EFFECT_ACTIONS } from './effects'
import { FIGHT_ACTIONS } from './fight'
import { ORDER_ACTIONS } from './order'
import { RIDER_ACTIONS } from './riders'
import { ROSTER_ACTIONS } from './roster'
import { WEAPON_ACTIONS } from './weapons'

export const CORE_ACTIONS = {
  ...ROSTER_ACTIONS,
  ...EFFECT_ACTIONS,
  ...ABILITY_ACTIONS,
  ...RIDER_ACTIONS,
  ...WEAPON_ACTIONS,
  ...ORDER_ACTIONS,
  ...BOOKKEEPING_ACTIONS,
  ...FIGHT_ACTIONS,
}
export type CoreCommand = CommandOf<typeof CORE_ACTIONS>
