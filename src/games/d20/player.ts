import { requireCombatant, wantedName } from '../../fight/checks'
import { type Combatant, isMonster } from '../../fight/combatant'
import { whatStopsAttacks } from '../../fight/effects/in-force'
import { resistanceOf } from '../../fight/effects/resistance'
import { isMaimed } from '../../fight/health'
import { mentionAll } from '../../fight/names'
import { nextAttackOf, picksWeapon } from '../../fight/routine'
import { isWaiting } from '../../fight/turns'
import { isMissile } from '../../rules/attacks'
import { saveOf, toHitOf, USUAL_DAMAGE } from '../../rules/d20'
import type { Roller } from '../../rules/dice'
import { MANEUVERS, type Maneuver } from '../../rules/gates'
import { houseRule } from '../../rules/house-rules'
import { EXTRA_ATTACK_RULES } from '../../rules/settings'
import { actionFor, flaskFor, riderAnswer } from '../kit/action-tactics'
import type { RuleVariant } from '../kit/tactics'
import { isInFront, isTough, type Player, pickTarget, type Tactics, withinReach, worthAttacking } from '../kit/tactics'
import type { D20Command } from './actions'
import { type Arms, shoots, weaponOf } from './aim'
import { harmWith } from './blow'
import { moraleChecksDue } from './nerve'
import { canSunder, closedGate, hasManeuvers, priceOf, prospectOf, shieldSavesHp } from './stakes'
import type { D20Fight, D20Subjects } from './state'
import { swingsOf } from './swings'

/** The price is bearable if paying it, with the shield if need be, leaves them standing. */
function maneuverFor(
  fight: D20Fight,
  actor: Combatant,
  target: Combatant,
  arms: Arms,
  { boldness }: Tactics,
): Maneuver | undefined {
  const band =
    boldness !== 'never' && hasManeuvers(fight, actor) && isTough(target) && prospectOf(fight, actor, target)?.band
  if (!band) return undefined
  return MANEUVERS.findLast((kind) => {
    if (closedGate(fight, kind, actor, target, band, arms) || (kind === 'maim' && isMaimed(target))) return false
    const { after = 0, withShield = 0 } = priceOf(actor, kind).hp ?? {}
    return boldness === 'bold' || (canSunder(actor) ? withShield : after) > 0
  })
}

const hurts = (fight: D20Fight, actor: Combatant, foe: Combatant, arms: Arms): boolean =>
  resistanceOf(foe, harmWith(actor, weaponOf(fight, actor, arms))) !== 'immune'

/** In melee a bow is put away for the first other weapon. With none, it stands in for one. */
function inMelee(fight: D20Fight, actor: Combatant): Arms {
  if (!shoots(fight, actor)) return {}
  const weapon = picksWeapon(actor) ? (actor.attacks?.findIndex((attack) => !isMissile(attack)) ?? -1) : -1
  return { weapon: weapon < 0 ? undefined : weapon, missile: false }
}

/** What they could strike with, the usual first. Those behind the front have only their missiles. */
function armsOf(fight: D20Fight, actor: Combatant, tactics: Tactics): Arms[] {
  const front = isInFront(fight, actor, tactics)
  const others =
    !front || (picksWeapon(actor) && fight.roster.some(({ abilities }) => abilities)) ? (actor.attacks ?? []) : []
  return [
    ...(front ? [inMelee(fight, actor)] : []),
    ...others.flatMap((attack, weapon) => (front || isMissile(attack) ? { weapon } : [])),
  ]
}

function turnOf(fight: D20Fight, actor: Combatant, tactics: Tactics, roll: Roller): D20Command {
  const action = actionFor(fight, actor, tactics, roll)
  if (action) return action
  const pass: D20Command = { type: 'Pass', actors: [actor.id] }
  const choices = armsOf(fight, actor, tactics)
  const [usual] = choices
  if (!usual || whatStopsAttacks(actor)) return pass
  const armsFor = (foe: Combatant): Arms | undefined =>
    foe.abilities ? choices.find((each) => hurts(fight, actor, foe, each)) : usual
  const foes = worthAttacking(withinReach(fight, actor, tactics), (foe) => !!armsFor(foe))
  const swings = swingsOf(fight, actor, shoots(fight, actor, usual))
  const target = pickTarget(
    actor,
    swings.made > 0 ? foes.filter((foe) => swings.against(foe) > 0) : foes,
    tactics,
    roll,
  )
  if (!target) return pass
  const arms = armsFor(target)
  const pair = { actor: actor.id, target: target.id, ...(arms ?? usual) }
  const using = swings.made === 0 ? flaskFor(actor, target, !!arms, tactics) : undefined
  if (using) return { type: 'Attack', actor: actor.id, target: target.id, using }
  const kind = swings.made === 0 ? maneuverFor(fight, actor, target, pair, tactics) : undefined
  if (kind) return { type: 'TryManeuver', kind, ...pair }
  // Beside attacks that have dice, one with none is a gaze or the like, and those are left out.
  const attack = nextAttackOf(fight, actor, pair.weapon)
  const harmless = !attack.damage && actor.attacks?.some(({ damage }) => damage)
  return { type: 'Attack', ...pair, hit: harmless ? false : undefined, override: true }
}

/** Each extra-attack rule, without Lethal Maneuvers and then with. */
export const RULES_COMPARED: RuleVariant[] = EXTRA_ATTACK_RULES.flatMap((extraAttacks) =>
  [false, true].map((maneuvers) => ({
    caption: `${maneuvers ? 'With' : 'Without'} Lethal Maneuvers`,
    label: houseRule('extraAttacks').choices?.find(({ value }) => value === extraAttacks)?.label ?? '',
    settings: { extraAttacks, maneuvers },
  })),
)

/** Whether the other side has anything that they would have to save against. */
const facesSaves = ({ roster }: D20Fight, { side }: Combatant): boolean =>
  roster.some((other) => other.side !== side && other.abilities?.some((ability) => 'save' in ability && ability.save))

export const D20_PLAYER: Player<D20Fight, D20Command, D20Subjects> = {
  missingNumbers: (someone, fight) => [
    someone.ac === undefined && 'AC',
    (isMonster(someone) || !!someone.fighter) && someone.hd === undefined && wantedName(someone, 'hd'),
    !isMonster(someone) &&
      !someone.fighter &&
      toHitOf(someone, false, fight.settings.host) === undefined &&
      'to-hit bonus',
    facesSaves(fight, someone) && saveOf(someone, isMonster(someone), fight.settings.host) === undefined && 'save',
  ],
  next(fight, tactics, roll) {
    const [due] = tactics.morale === 'ignored' ? [] : moraleChecksDue(fight)
    if (due) return { type: 'CheckMorale', unit: due.unit.id }
    const actor = fight.stage === 'acting' && fight.roster.find((someone) => isWaiting(fight, someone))
    return actor ? turnOf(fight, actor, tactics, roll) : { type: 'RollInitiative' }
  },
  answers: {
    shield: ({ actor, kind }, fight) => ({
      type: 'ChooseShield',
      sunder: !!shieldSavesHp(priceOf(requireCombatant(fight, actor), kind)),
    }),
    damage: () => ({ type: 'DealDamage' }),
    fate: () => ({ type: 'ChooseFate', fate: 'dead' }),
    hits: () => ({ type: 'RollVolley' }),
    rout: () => ({ type: 'Rout', how: 'fled' }),
    rider: riderAnswer,
  },
  tactics: {
    morale: { label: 'Morale', choices: { used: 'is checked, and groups that fail flee', ignored: 'is ignored' } },
  },
  bearable: 'paying it leaves the Fighter standing. A shield is sundered whenever that saves hit points',
  leavesOut: 'Those in reach fight in melee, and those behind shoot if they can.',
  assumptions(able) {
    const unarmed = able.filter(({ attacks }) => !attacks?.some(({ damage }) => damage))
    return unarmed.length > 0
      ? [`No damage dice are listed for ${mentionAll(unarmed)}, so they deal the usual ${USUAL_DAMAGE}.`]
      : []
  },
  rulesCompared: RULES_COMPARED,
}
