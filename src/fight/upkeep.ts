import type { Game } from '../games/game'
import type { Combatant, Ending } from './combatant'
import type { CoreEvent } from './events'
import { type CoreFight, find, idsOf } from './state'
import { canAct, currentPlace, hasTurnLeft, LATE, placeOf } from './turns'

/**
 * What follows by itself once an action is done: turns ending, the next step, the next round.
 * Returns one move at a time, and nothing when it is a person's move. After an aside, such as an edit or a change of
 * rules, someone left with no attack keeps the turn until they pass.
 */
export function upkeep<State extends CoreFight>(fight: State, game: Game<State>, afterAside: boolean): CoreEvent[] {
  if (fight.open) return []
  if (fight.stage === 'initiative' && !fight.surprise && game.keepsOrder(fight) && fight.roster.some(canAct))
    return [{ type: 'InitiativeSettled', round: fight.round, order: fight.order, how: 'kept' }]
  if (fight.stage !== 'acting') return []

  const toAct = fight.roster.filter((someone) => hasTurnLeft(fight, someone))
  const spent = toAct.filter((someone) => fight.swings[someone.id] && !game.hasSwings(fight, someone))
  if (spent.length > 0 && !afterAside) return [{ type: 'TurnEnded', actors: idsOf(spent) }]

  const now = currentPlace(fight)
  const places = toAct.map((someone) => placeOf(fight, someone))
  if (now !== undefined && places.includes(now)) return []

  // The earliest step with anyone left in it, so that a latecomer is never skipped. Infinity at the round's end.
  const next = Math.min(...places)
  const expired = expiries(fight, next)
  if (expired.length > 0) return expired
  if (toAct.length === 0) return [{ type: 'RoundBegan', round: fight.round + 1 }]
  const step = fight.order[next]
  const together = step?.tied ? idsOf(toAct.filter((_, at) => places[at] === next)) : undefined
  return [{ type: 'StepBegan', slot: step?.slots[0] ?? LATE, together }]
}

/** Effects whose causer's turn has come, or would have come had they been there to take it. */
function expiries(fight: CoreFight, reached: number): CoreEvent[] {
  const isDue = (ends: Ending | undefined): boolean => {
    if (!ends || ends.round > fight.round) return false
    const causer = find(fight, ends.on)
    return ends.round < fight.round || (causer ? placeOf(fight, causer) : Infinity) <= reached
  }
  const due = new Map<string | undefined, Combatant[]>()
  const add = (name: string | undefined, someone: Combatant): void =>
    void due.set(name, [...(due.get(name) ?? []), someone])
  for (const someone of fight.roster) {
    if (isDue(someone.statusEnds)) add(undefined, someone)
    for (const { name, ends } of someone.conditions) if (isDue(ends)) add(name, someone)
  }
  return [...due].map(([condition, targets]) => ({ type: 'EffectExpired', targets: idsOf(targets), condition }))
}
