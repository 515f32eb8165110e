import type { Combatant } from './combatant'
import type { CoreEvent } from './events'
import { type CoreFight, idsOf } from './state'
import { isWaiting } from './turns'

/** An action out of turn is allowed, marked as such, and spends no turn. */
export const actingAs = (fight: CoreFight, actor: Combatant): { actor: string; outOfTurn?: true } =>
  isWaiting(fight, actor) ? { actor: actor.id } : { actor: actor.id, outOfTurn: true }

export function spendTurns(fight: CoreFight, actors: readonly Combatant[]): CoreEvent[] {
  const waiting = actors.filter((actor) => isWaiting(fight, actor))
  return waiting.length > 0 ? [{ type: 'TurnEnded', actors: idsOf(waiting) }] : []
}

/** Someone in the middle of an action has spent their turn on that. */
export const hasTurnToSpend = (fight: CoreFight, actor: Combatant): boolean =>
  isWaiting(fight, actor) && actor.id !== fight.question?.involves[0]
