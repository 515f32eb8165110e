import type { CoreFight } from '../../fight/state'
import type { Heartbreaker } from './events'

/** An attack or a defence, as far as it has got. */
export interface Exchange extends Heartbreaker<'BlowBegan'> {
  pool?: Heartbreaker<'PoolRolled'>
  kept?: Heartbreaker<'DieKept'>
  critRolls: number[]
}

export interface HeartbreakerState {
  // What an open question is about.
  blow?: Exchange
  counter?: Heartbreaker<'CounterOffered'>
  nicked?: Heartbreaker<'GearNicked'>
  calledShot?: Heartbreaker<'CalledShotRolled'>
  naming?: Heartbreaker<'NameOffered'>
  /** Hirelings who have agreed to go past their station, and whether they flee once it is done. */
  forward: Record<string, 'stays' | 'flees'>
}

export type HeartbreakerFight = CoreFight & HeartbreakerState

export const initialHeartbreaker = (): HeartbreakerState => ({ forward: {} })

/** Initiative scores: a DEX test puts a character on one side of the monsters or the other. */
export const STEP_SCORES = { before: 2, monsters: 1, after: 0 } as const
