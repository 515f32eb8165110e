import { hasTurnToSpend } from './acting'
import type { Combatant, Status } from './combatant'
import { swingsMade } from './routine'
import type { CoreFight } from './state'
import { find } from './state'

// Whose deed a spell, a trap or a status is, and whether it takes their turn, until the referee says otherwise.

/** What comes between one attack and the next is part of the attacks. */
const usuallySpendsTurn = (fight: CoreFight, actor: Combatant): boolean => swingsMade(fight, actor).length === 0

/** Damage to the actor's own side alone is more likely a trap or a fall than their doing. */
const isLikelyTrap = (actor: Combatant, targets: readonly Combatant[]): boolean =>
  targets.every(({ side }) => side === actor.side)

/** These are done to someone. The rest they do themselves, or the referee records. */
const isInflicted = (status: Status): boolean => status === 'asleep' || status === 'incapacitated'

export const AFFECTS = ['Damage', 'Heal', 'Effect'] as const
export type AffectKind = (typeof AFFECTS)[number]

/** A deed as it is being entered. */
interface DeedSoFar {
  kind: AffectKind
  targets: readonly Combatant[]
  note: string
  /** Whoever is up. */
  up?: string
  /** The referee's word on whose deed it is, where '' is nobody's. */
  by?: string
  /** The referee's word on whether it takes their turn. */
  spends?: boolean
}

interface Deed {
  actor?: Combatant
  /** Whether the actor has a turn that this could take. */
  hasTurn: boolean
  spendsTurn: boolean
  /** Fleeing and the like are nobody's deed, unless the referee has made them one. */
  isTheirs(status?: Status): boolean
}

export function deedOf(fight: CoreFight, { kind, targets, note, up, by, spends }: DeedSoFar): Deed {
  const named = find(fight, by ?? up)
  const actor = named && by === undefined && kind === 'Damage' && isLikelyTrap(named, targets) ? undefined : named
  const hasTurn = !!actor && hasTurnToSpend(fight, actor)
  return {
    actor,
    hasTurn,
    spendsTurn: hasTurn && (spends ?? usuallySpendsTurn(fight, actor)),
    isTheirs: (status) => !status || isInflicted(status) || note !== '' || by !== undefined || !!spends,
  }
}
