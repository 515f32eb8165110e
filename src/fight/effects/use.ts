import type { Power, Save } from '../../rules/abilities/ability'
import { rankOfUndead, type Turning, turningOf } from '../../rules/abilities/turning'
import { repeatDice } from '../../rules/dice'
import { type HitDice, hitDiceOf, levelOf, wholeHd } from '../../rules/hit-dice'
import type { Combatant } from '../combatant'
import { hpOf } from '../derived'
import type { EXEMPTIONS } from '../events'
import { isPastHealing } from '../health'
import { abilitiesOf, isDeadForGood } from './abilities'
import { type Harm, isImmuneTo } from './resistance'

// One use of an action: whom it can reach, which dice it takes, and whom those dice leave it. The pad asks this of
// each step, and the rules of the whole.

export interface Use {
  actor: Combatant
  power: Power
  targets: readonly Combatant[]
  /** The referee says that no immunity or limit applies. */
  regardless?: boolean
}

type Exemption = (typeof EXEMPTIONS)[number]

const ONE_DIE: HitDice = { dice: 1, modifier: 0 }
const hdOf = (someone: { hd?: string }): HitDice => hitDiceOf(someone) ?? ONE_DIE
const strengthOf = (someone: { hd?: string }): number => hdOf(someone).dice + hdOf(someone).modifier / 1000

export const turningFor = ({ actor }: Use, target: Combatant): Turning =>
  turningOf(rankOfUndead(hdOf(target), abilitiesOf(target, 'rider').length > 0), levelOf(actor) ?? 1)

/** Why it cannot touch them, whatever the dice. */
export function exemptionOf(use: Use, target: Combatant): Exemption | undefined {
  const { power, targets, regardless } = use
  if (regardless) return undefined
  if (power.healing ? isPastHealing(target) : isDeadForGood(target)) return 'dead'
  if (isImmuneTo(target, power)) return 'immune'
  const mostHd = (targets.length === 1 && power.alone?.mostHd) || power.mostHd
  const isAbove = mostHd !== undefined && strengthOf(target) > strengthOf({ hd: mostHd })
  return isAbove || (power.turning && turningFor(use, target) === 'fails') ? 'tooMighty' : undefined
}

export const withinPower = (use: Use): Combatant[] => use.targets.filter((target) => !exemptionOf(use, target))

export function saveAgainst({ power: { save, alone }, targets }: Use): Save | undefined {
  return save && targets.length === 1 && alone?.modifier
    ? { ...save, modifier: (save.modifier ?? 0) + alone.modifier }
    : save
}

export const harmOf = ({
  power: { kinds = [], spell, onlyUndead },
  regardless,
}: Omit<Use, 'targets' | 'actor'>): Harm => ({
  kinds: spell ? [...new Set([...kinds, 'magic' as const])] : kinds,
  onlyUndead,
  regardless,
})

const missilesOf = ({ actor, power }: Omit<Use, 'targets'>): number =>
  Math.max(1, power.missiles?.filter((from) => from <= (levelOf(actor) ?? 1)).length ?? 1)

/** A roll that a use takes. */
export interface WantedRoll {
  purpose: 'turning' | 'pool' | 'howMany' | 'damage' | 'healing'
  /** Absent where it is the user's hit points, and Sunder does not know them. */
  dice?: string
  /** For damage that is rolled for each target apart. */
  target?: Combatant
}

function damageRolls(use: Use, reached: readonly Combatant[]): WantedRoll[] {
  const { actor, power } = use
  const { damage, perLevel, missiles, dealsHp } = power
  if (dealsHp) return hpOf(actor) === undefined ? [{ purpose: 'damage' }] : []
  if (!damage || reached.length === 0) return []
  const dice = perLevel ? repeatDice(damage, Math.max(1, levelOf(actor) ?? 1)) : damage
  if (!missiles) return [{ purpose: 'damage', dice }]
  return reached.map((target, place) => ({
    purpose: 'damage',
    dice: repeatDice(dice, Math.ceil((missilesOf(use) - place) / reached.length)),
    target,
  }))
}

/** Weakest first, with pluses ignored and at least 1 each. Turning takes one even if the dice do not reach. */
function inPool({ power }: Use, able: readonly Combatant[], pool: number): Combatant[] {
  let left = pool
  return able
    .toSorted((a, b) => strengthOf(a) - strengthOf(b))
    .filter((target, place) => {
      left -= Math.max(1, wholeHd(hdOf(target)))
      return left >= 0 || (place === 0 && power.turning)
    })
}

interface Course {
  /** All the rolls that it is known to take, given those so far. It is settled once each has its total. */
  wanted: WantedRoll[]
  /** Those whom it reaches, as far as the totals so far say. */
  reached: Combatant[]
}

/** `totals` are of its rolls, in order. */
export function courseOf(use: Use, totals: readonly number[]): Course {
  const { power } = use
  const wanted: WantedRoll[] = []
  let reached = withinPower(use)
  const ask = (roll: WantedRoll): number | undefined => totals[wanted.push(roll) - 1]
  const needOf = (target: Combatant): number => (power.turning && Number(turningFor(use, target))) || 0

  if (reached.some(needOf)) {
    const rolled = ask({ purpose: 'turning', dice: '2d6' }) ?? Infinity
    reached = reached.filter((target) => rolled >= needOf(target))
  }
  const [only] = use.targets
  const isTakenAlone =
    !!only &&
    use.targets.length === 1 &&
    (power.turning || (power.alone?.mostHd && strengthOf(only) > strengthOf({ hd: power.mostHd })))
  if (power.pool && reached.length > 0 && !isTakenAlone)
    reached = inPool(use, reached, ask({ purpose: 'pool', dice: power.pool }) ?? Infinity)
  if (power.howMany && reached.length > 1) reached = reached.slice(0, ask({ purpose: 'howMany', dice: power.howMany }))
  if (power.missiles) reached = reached.slice(0, missilesOf(use))
  wanted.push(...damageRolls(use, reached))
  if (power.healing && reached.length > 0) wanted.push({ purpose: 'healing', dice: power.healing })
  return { wanted, reached }
}
