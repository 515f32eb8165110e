import { FIGHT } from '../engine/fight-log'
import type { Fight, FightEvent } from '../games/registry'
import { fold } from '../log/fold'
import type { EffectiveEntry } from '../log/history'

/** The fight as it stood after that many entries. */
export const replay = (effective: readonly EffectiveEntry<FightEvent>[], played: number): Fight =>
  fold(FIGHT, effective.slice(0, played))
