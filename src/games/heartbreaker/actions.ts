import type { CommandOf } from '../../fight/action'
import type { CoreCommand } from '../../fight/actions/all'
import { CALLED_SHOT_ACTIONS } from './called-shot'
import { COUNTER_ACTIONS } from './counter'
import { DEX_ACTIONS } from './dex'
import { HIRELING_ACTIONS } from './hirelings'
import { REACH_ACTIONS } from './reach'
import { STRIKE_ACTIONS } from './strike'

export const HEARTBREAKER_ACTIONS = {
  ...DEX_ACTIONS,
  ...STRIKE_ACTIONS,
  ...COUNTER_ACTIONS,
  ...CALLED_SHOT_ACTIONS,
  ...HIRELING_ACTIONS,
  ...REACH_ACTIONS,
}

/** All that can be done in a Heartbreaker fight. */
export type HeartbreakerCommand = CoreCommand | CommandOf<typeof HEARTBREAKER_ACTIONS>
