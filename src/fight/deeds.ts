import type { Combatant, Status } from './combatant'
import { swingsMade } from './routine'
import type { CoreFight } from './state'
import { isWaiting } from './turns'

// Whose deed a spell, a trap or a status is, and whether it takes their turn, until the referee says otherwise.

/** Someone in the middle of an action has spent their turn on that. */
export const hasTurnToSpend = (fight: CoreFight, actor: Combatant): boolean =>
  isWaiting(fight, actor) && actor.id !== fight.open?.actor

/** What comes between one attack and the next is part of the attacks. */
export const usuallySpendsTurn = (fight: CoreFight, actor: Combatant): boolean => swingsMade(fight, actor).length === 0

/** Damage to the actor's own side alone is more likely a trap or a fall than their doing. */
export const isLikelyTrap = (actor: Combatant, targets: readonly Combatant[]): boolean =>
  targets.every(({ side }) => side === actor.side)

/** These are done to someone. The rest they do themselves, or the referee records. */
export const isInflicted = (status: Status): boolean => status === 'asleep' || status === 'incapacitated'
