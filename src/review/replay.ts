import { copyOf } from '../fight/core/state'
import { evolve, FIGHT, type Fight, type FightEvent } from '../fight/games'
import type { Beat } from '../log/history'

const KEPT_EVERY = 100

/** The fight after any number of beats. A copy is kept every so often, so a jump costs the same anywhere. */
export function replayOf(beats: readonly Beat<FightEvent>[]): (played: number) => Fight {
  const play = (from: Fight, start: number, end: number): Fight => {
    const fight = copyOf(from)
    for (const { events } of beats.slice(start, end)) for (const event of events) evolve(fight, event)
    return fight
  }
  const kept: Fight[] = []
  let fight = FIGHT.initial()
  for (let start = 0; start <= beats.length; start += KEPT_EVERY) {
    kept.push(fight)
    fight = play(fight, start, start + KEPT_EVERY)
  }
  return (played) => {
    const place = Math.floor(played / KEPT_EVERY)
    return play(kept[place] ?? fight, place * KEPT_EVERY, played)
  }
}
