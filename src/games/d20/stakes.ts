import { type Combatant, hpOf, isMaimed, isStaggered } from '../../fight/combatant'
import { capitalised, mention } from '../../fight/names'
import { swingsMade } from '../../fight/routine'
import { signed } from '../../rules/dice'
import { type Closed, type Maneuver, whyClosed } from '../../rules/gates'
import { hitDiceOf, levelOf } from '../../rules/hit-dice'
import { type Band, bandOf, hpAfterPaying, mayTry, needOf, THRESHOLDS_PAID, thresholdsOf } from '../../rules/lethal'
import type { D20Fight } from './state'

/** The referee's say in a maneuver or a stunt. */
export interface Ruling {
  vulnerable?: boolean
  resistant?: boolean
  /** Replaces the number the rules give. */
  need?: number
}

export interface Prospect {
  band: Band
  need: number
  /** "Higher foe 5+, Staggered +1" */
  working: string
}

export const hasManeuvers = ({ settings }: D20Fight, actor: Combatant): boolean =>
  settings.game === 'd20' && settings.maneuvers && !!actor.fighter && actor.role === 'character'

/** How the foe ranks and what each die needs; unknown while either's hit dice are. */
export function prospectOf(
  fight: D20Fight,
  actor: Combatant,
  target: Combatant,
  ruling: Ruling = {},
): Prospect | undefined {
  const level = levelOf(actor)
  const hd = hitDiceOf(target)
  if (level === undefined || !hd) return undefined
  const { vulnerable, resistant } = ruling
  const foe = { hd, ac: target.ac, staggered: isStaggered(target), maimed: isMaimed(target), vulnerable, resistant }
  const { face, base, modifiers } = needOf(level, foe, fight.settings.halfHdFoe)
  const terms = [`${base.label} ${base.needs}+`, ...modifiers.map(({ label, amount }) => `${label} ${signed(amount)}`)]
  const need = ruling.need ?? face
  if (need !== face) terms.push(`set to ${need}+ by the referee`)
  return { band: bandOf(level, hd), need, working: terms.join(', ') }
}

export function closedGate(
  fight: D20Fight,
  kind: Maneuver,
  actor: Combatant,
  target: Combatant,
  band: Band,
  missile = false,
): Closed | undefined {
  if (!hasManeuvers(fight, actor))
    return { brief: 'not a Fighter', reason: 'Only player Fighters have Lethal Maneuvers.' }
  if (missile) return { brief: 'not in melee', reason: 'Lethal Maneuvers are made in melee.' }
  if (swingsMade(fight, actor).length > 0)
    return { brief: 'has attacked', reason: `${capitalised(mention(actor))} has already attacked this turn.` }
  if (mayTry(kind, band, { staggered: isStaggered(target), maimed: isMaimed(target) })) return undefined
  return whyClosed(kind, band)
}

export const canSunder = (fighter: Combatant): boolean => !!fighter.shield && !fighter.sunderedToday

export interface Price {
  thresholdsOwed: number
  /** Known only when Sunder keeps the Fighter's hit points. */
  hp?: { now: number; after: number; withShield: number }
  /** The thresholds under full, where the maximum is known. */
  thresholds?: number[]
}

export function priceOf(fighter: Combatant, kind: Maneuver): Price {
  const thresholdsOwed = THRESHOLDS_PAID[kind]
  const now = hpOf(fighter)
  const { maxHp } = fighter
  if (maxHp === undefined) return { thresholdsOwed }
  const hp =
    now === undefined
      ? undefined
      : {
          now,
          after: hpAfterPaying(now, maxHp, thresholdsOwed),
          withShield: hpAfterPaying(now, maxHp, thresholdsOwed - 1),
        }
  return { thresholdsOwed, hp, thresholds: thresholdsOf(maxHp).slice(1) }
}

/** "down one step: to 8, 4 or 0", for a player who keeps their own hit points. */
export function inThresholds({ thresholdsOwed, thresholds }: Pick<Price, 'thresholdsOwed' | 'thresholds'>): string {
  const stops = (thresholds ?? ['half', 'a quarter', 0]).slice(thresholdsOwed - 1)
  const last = stops.pop() ?? 0
  return `down ${thresholdsOwed === 1 ? 'one step' : 'two steps'}: to ${stops.length > 0 ? `${stops.join(', ')} or ` : ''}${last}`
}

export const priceText = (cost: Price): string => (cost.hp ? `${cost.hp.now} → ${cost.hp.after}` : inThresholds(cost))
