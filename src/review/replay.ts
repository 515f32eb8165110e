import { FIGHT, type Fight, type FightEvent } from '../fight/games'
import { fold } from '../log/fold'
import type { Beat } from '../log/history'

/** The fight as it stood after that many beats. */
export const replay = (beats: readonly Beat<FightEvent>[], played: number): Fight => fold(FIGHT, beats.slice(0, played))
