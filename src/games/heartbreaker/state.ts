import * as v from 'valibot'
import { definersFor } from '../../fight/action'
import { RidersOwed } from '../../fight/effects/riders'
import type { CoreFight } from '../../fight/state'
import type { HeartbreakerEvent } from './events'
import {
  BlowBegan,
  CalledShotRolled,
  CounterOffered,
  DieKept,
  GearNicked,
  HirelingTested,
  NameOffered,
  PoolRolled,
} from './events'

export interface HeartbreakerState {
  /** Hirelings who have agreed to go past their station, and whether they flee once it is done. */
  forward: Record<string, 'stays' | 'flees'>
}

export type HeartbreakerFight = CoreFight & HeartbreakerState

export const initialHeartbreaker = (): HeartbreakerState => ({ forward: {} })

/** An attack or a defence, as far as it has got. */
const Exchange = v.object({
  ...BlowBegan.entries,
  pool: v.optional(PoolRolled),
  kept: v.optional(DieKept),
  critRolls: v.array(v.number()),
})
export type Exchange = v.InferOutput<typeof Exchange>

/** What each question is about. */
export const HEARTBREAKER_SUBJECTS = {
  dice: Exchange,
  keep: Exchange,
  crit: Exchange,
  counter: CounterOffered,
  quality: v.object({ ...GearNicked.entries, counter: CounterOffered }),
  name: NameOffered,
  wound: CalledShotRolled,
  nerve: HirelingTested,
  /** `counter` is one that the same blow has offered, and that waits its turn. */
  rider: v.object({ ...RidersOwed.entries, counter: v.optional(CounterOffered) }),
}
export type HeartbreakerSubjects = typeof HEARTBREAKER_SUBJECTS

export const { action, answer } = definersFor<HeartbreakerFight, HeartbreakerEvent, HeartbreakerSubjects>()
