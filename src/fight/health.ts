import type { Settings } from '../rules/settings'
import type { Combatant, Condition, Status } from './combatant'
import { fallenStatus, hasLostVitals, hpOf, isBloodied, statusOf } from './derived'

/** Dead of something other than lost hit points. */
export const isPastHealing = (someone: Combatant): boolean => someone.status === 'dead' || hasLostVitals(someone)

export const putsOut = ({ does }: Condition): boolean => !!(does?.helpless || does?.outOfFight)

/** Still fighting: neither out by their status, nor by an effect. */
export const isUp = (someone: Combatant): boolean => statusOf(someone) === 'up' && !someone.conditions.some(putsOut)

/** Their status or, if that is up, the effect that has put them out: "dead", "Paralysed". Undefined if they are up. */
export function whyOut(someone: Combatant): string | undefined {
  const status = statusOf(someone)
  return status === 'up' ? someone.conditions.find(putsOut)?.name : status
}

export function hasFallen(someone: Combatant): boolean {
  const status = statusOf(someone)
  return status === 'dead' || status === 'down'
}

/** Their hit points as they are written, which may be under 0. */
export function signedHpOf(someone: Combatant): number | undefined {
  const hp = hpOf(someone)
  return hp === 0 && someone.below ? -someone.below : hp
}

export const isStaggered = (someone: Combatant): boolean =>
  Boolean(someone.stunted || someone.ruledStaggered) || isBloodied(someone)

export const isMaimed = (someone: Combatant): boolean => someone.injuries.length > 0

/** What someone whose hit points are not known becomes when the table says that they have run out. */
export const statusAtZero = ({ atZero }: Pick<Settings, 'atZero'>, someone: Combatant): Status =>
  atZero === 'dead' ? 'dead' : fallenStatus(someone)

/** What it would take to heal them fully. */
export const hpMissing = ({ damage, below = 0 }: Combatant): number => damage + below
