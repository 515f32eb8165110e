import type { UseAbility } from '../../fight/actions/abilities'
import type { RiderCommand } from '../../fight/actions/riders'
import { requireCombatant } from '../../fight/checks'
import { type Combatant, isMonster } from '../../fight/combatant'
import { hpOf, statusOf } from '../../fight/derived'
import { abilitiesOf, regenerationOf, usesLeft } from '../../fight/effects/abilities'
import { resistanceOf } from '../../fight/effects/resistance'
import type { RidersOwed } from '../../fight/effects/riders'
import { exemptionOf, harmOf } from '../../fight/effects/use'
import type { CoreFight } from '../../fight/state'
import { canAct } from '../../fight/turns'
import type { Power } from '../../rules/abilities/ability'
import type { Roller } from '../../rules/dice'
import { levelOf } from '../../rules/hit-dice'
import { pickTarget, standingAgainst, type Tactics } from './tactics'

// How a forecast uses spells, breath and the like.

export const ACTION_TACTICS =
  'Healing goes to an ally who is down, or at a third of their hp. Any other action is used as soon as it can do something, by the party in the order of their sheets, and by a monster in the first round and half the time after that. A flask or a rock is thrown only at a foe that a weapon cannot hurt, or that cannot grow back from it.'

/** On a d20, for a save that has no number. */
const EVEN_CHANCE = 11

const has = ({ conditions }: Combatant, { effect }: Power): boolean =>
  conditions.some(({ name }) => name === effect?.name)

function alliesFor(fight: CoreFight, actor: Combatant, power: Power): Combatant[] {
  const allies = fight.roster.filter(({ side }) => side === actor.side)
  if (power.healing) {
    const needy = allies.filter(
      (ally) => ['up', 'down'].includes(statusOf(ally)) && (hpOf(ally) ?? Infinity) * 3 <= (ally.maxHp ?? 0),
    )
    return needy.toSorted((a, b) => (hpOf(a) ?? 0) - (hpOf(b) ?? 0)).slice(0, power.targets === 'one' ? 1 : undefined)
  }
  const lacking = allies.filter((ally) => power.effect && canAct(ally) && !has(ally, power))
  // One ally's boon goes to the stoutest.
  return power.targets === 'one' ? lacking.toSorted((a, b) => (b.maxHp ?? 0) - (a.maxHp ?? 0)).slice(0, 1) : lacking
}

function foesFor(standing: Combatant[], actor: Combatant, power: Power, tactics: Tactics, roll: Roller): Combatant[] {
  const harms = power.damage || power.dealsHp
  const open = standing.filter(
    (foe) =>
      !exemptionOf({ actor, power, targets: power.targets === 'side' ? standing : [foe] }, foe) &&
      (harms ? resistanceOf(foe, harmOf({ power })) !== 'immune' : !has(foe, power)),
  )
  if (power.targets === 'side') return open
  const caught =
    power.targets === 'one' || power.missiles
      ? 1
      : { one: 1, half: Math.ceil(standing.length / 2), all: Infinity }[tactics.blasts]
  const targets: Combatant[] = []
  // A spell goes where it is worth most.
  const aim: Tactics = { ...tactics, partyAttacks: 'strongest' }
  while (targets.length < Math.min(caught, open.length))
    targets.push(
      pickTarget(
        actor,
        open.filter((foe) => !targets.includes(foe)),
        aim,
        roll,
      ) ?? actor,
    )
  return targets
}

function readyActions(actor: Combatant, tactics: Tactics): Power[] {
  if (!actor.abilities || (tactics.actions === 'saved' && actor.side === 'party')) return []
  return abilitiesOf(actor, 'action').filter((power) => usesLeft(actor, power) !== 0)
}

/** The action that they take in place of attacking, if any. A charm is tried only on those who `canBeWonOver`. */
export function actionFor(
  fight: CoreFight,
  actor: Combatant,
  tactics: Tactics,
  roll: Roller,
  canBeWonOver: (foe: Combatant) => boolean = () => true,
): UseAbility | undefined {
  const ready = fight.swings[actor.id] ? [] : readyActions(actor, tactics).filter(({ attack }) => !attack)
  if (ready.length === 0 || (isMonster(actor) && fight.round > 1 && roll(2) === 1)) return undefined
  for (const power of [...ready.filter(({ healing }) => healing), ...ready.filter(({ healing }) => !healing)]) {
    const foes = standingAgainst(fight, actor).filter((foe) => !power.effect?.does.changesSide || canBeWonOver(foe))
    const targets = power.friendly ? alliesFor(fight, actor, power) : foesFor(foes, actor, power, tactics, roll)
    if (targets.length > 0)
      return {
        type: 'UseAbility',
        actor: actor.id,
        power,
        targets: targets.map(({ id }) => id),
        rollSaves: true,
        needIfUnknown: EVEN_CHANCE,
      }
  }
  return undefined
}

/** A flask is thrown at a foe that the weapon cannot hurt and it can, or that cannot grow back from it. */
export const flaskFor = (
  actor: Combatant,
  target: Combatant,
  weaponHurts: boolean,
  tactics: Tactics,
): Power | undefined =>
  readyActions(actor, tactics).find(
    (power) =>
      power.attack &&
      power.damage &&
      resistanceOf(target, harmOf({ power })) !== 'immune' &&
      (!weaponHurts || regenerationOf(target)?.except.some((kind) => power.kinds?.includes(kind))),
  )

/** Sunder rolls the save and any damage. A drain that leaves no level kills. */
export function riderAnswer({ owed: [{ target, rider }] }: RidersOwed, fight: CoreFight): RiderCommand {
  const level = levelOf(requireCombatant(fight, target))
  if (rider.drains && level === undefined) return { type: 'WaiveRider' }
  return { type: 'SettleRider', needIfUnknown: EVEN_CHANCE, dies: !!rider.drains && rider.drains >= (level ?? 0) }
}
