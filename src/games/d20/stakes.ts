import * as v from 'valibot'
import type { Combatant } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import { acOf } from '../../fight/effects/in-force'
import { isMaimed, isStaggered } from '../../fight/health'
import * as input from '../../fight/inputs'
import type { Objection } from '../../fight/objection'
import { swingsMade } from '../../fight/routine'
import { signed } from '../../rules/dice'
import type { Maneuver } from '../../rules/gates'
import { hitDiceOf, levelOf } from '../../rules/hit-dice'
import type { Modifier } from '../../rules/lethal'
import {
  BANDS,
  type Band,
  bandOf,
  hpAfterPaying,
  mayTry,
  needOf,
  THRESHOLDS_PAID,
  thresholdsOf,
} from '../../rules/lethal'
import { closedBy, forbiddenToAttack, harmlessTo } from '../kit/gates'
import { type Arms, shoots, weaponOf } from './aim'
import { harmWith } from './blow'
import type { Terms } from './events'
import { objection } from './objections'
import type { D20Fight } from './state'

/** The referee's say in a maneuver or a stunt. */
export const Ruling = v.object({
  vulnerable: input.flag,
  resistant: input.flag,
  /** Replaces the number the rules give. */
  need: v.optional(input.face(6)),
})
export type Ruling = v.InferOutput<typeof Ruling>

export interface Prospect {
  band: Band
  need: number
  /** The number before the referee's own. */
  byTheRules: number
  terms: Terms
}

export const hasManeuvers = ({ settings }: D20Fight, actor: Combatant): boolean =>
  settings.maneuvers && !!actor.fighter && actor.role === 'character'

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
  const foe = { hd, ac: acOf(target), staggered: isStaggered(target), maimed: isMaimed(target), vulnerable, resistant }
  const { face, base, modifiers } = needOf(level, foe, fight.settings.halfHdFoe)
  const need = ruling.need ?? face
  return {
    band: bandOf(level, hd),
    need,
    byTheRules: face,
    terms: { base, modifiers, ruled: need !== face || undefined },
  }
}

const TERM_NAMES: Partial<Record<string, string>> = {
  ...Object.fromEntries(BANDS.map(({ code, name }) => [code, `${name} foe`])),
  halfHd: 'Half-HD foe',
  ...({
    staggered: 'Staggered',
    maimed: 'Maimed',
    vulnerable: 'vulnerable',
    poorArmour: 'poor armour',
    resistant: 'resistant',
    heavyArmour: 'heavy armour',
  } satisfies Record<Modifier, string>),
}

/** "Higher foe 5+, Staggered +1" */
export const workingOf = ({ base, modifiers, ruled }: Terms, need: number): string =>
  [
    `${TERM_NAMES[base.code] ?? base.code} ${base.needs}+`,
    ...modifiers.map(({ code, amount }) => `${TERM_NAMES[code] ?? code} ${signed(amount)}`),
    ...(ruled ? [`set to ${need}+ by the referee`] : []),
  ].join(', ')

export function closedGate(
  fight: D20Fight,
  kind: Maneuver,
  actor: Combatant,
  target: Combatant,
  band: Band,
  arms: Arms = { missile: false },
): Objection | undefined {
  if (!hasManeuvers(fight, actor)) return objection('notFighter')
  if (shoots(fight, actor, arms)) return objection('notInMelee')
  if (swingsMade(fight, actor).length > 0) return objection('hasAttacked', { who: actor.id })
  if (!mayTry(kind, band, { staggered: isStaggered(target), maimed: isMaimed(target) })) return closedBy(kind, band)
  const weapon = weaponOf(fight, actor, arms)
  return forbiddenToAttack(actor) ?? harmlessTo(target, weapon.name, harmWith(actor, weapon, arms))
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

/** The price once a sundered shield has cancelled one threshold of it. */
export const withShieldSundered = ({ thresholdsOwed, hp, thresholds }: Price): Price => ({
  thresholdsOwed: thresholdsOwed - 1,
  hp: hp && { ...hp, after: hp.withShield },
  thresholds,
})

/** Undefined where the player keeps the hit points. */
export const shieldSavesHp = ({ hp }: Price): boolean | undefined => hp && hp.withShield > hp.after
