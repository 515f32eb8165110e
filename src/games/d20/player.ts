import { requireCombatant, wantedName } from '../../fight/checks'
import { type Combatant, isMonster } from '../../fight/combatant'
import { isMaimed } from '../../fight/health'
import { mentionAll } from '../../fight/names'
import { nextAttackOf, picksWeapon } from '../../fight/routine'
import { isWaiting } from '../../fight/turns'
import { isMissile } from '../../rules/attacks'
import { toHitOf, USUAL_DAMAGE } from '../../rules/d20'
import type { Roller } from '../../rules/dice'
import { MANEUVERS, type Maneuver } from '../../rules/gates'
import { HOUSE_RULES } from '../../rules/house-rules'
import { EXTRA_ATTACK_RULES } from '../../rules/settings'
import type { RuleVariant } from '../kit/tactics'
import { isTough, type Player, pickTarget, standingAgainst, type Tactics } from '../kit/tactics'
import type { D20Command } from './actions'
import { type Arms, shoots } from './aim'
import { moraleChecksDue } from './nerve'
import { canSunder, closedGate, hasManeuvers, priceOf, prospectOf, shieldSavesHp } from './stakes'
import type { D20Fight, D20Subjects } from './state'
import { swingsOf } from './swings'

/** The price is bearable if paying it, with the shield if need be, leaves them standing. */
function maneuverFor(
  fight: D20Fight,
  actor: Combatant,
  target: Combatant,
  { boldness }: Tactics,
): Maneuver | undefined {
  const band =
    boldness !== 'never' && hasManeuvers(fight, actor) && isTough(target) && prospectOf(fight, actor, target)?.band
  if (!band) return undefined
  return MANEUVERS.findLast((kind) => {
    if (closedGate(fight, kind, actor, target, band) || (kind === 'maim' && isMaimed(target))) return false
    const { after = 0, withShield = 0 } = priceOf(actor, kind).hp ?? {}
    return boldness === 'bold' || (canSunder(actor) ? withShield : after) > 0
  })
}

/** Everyone is in melee, so a bow is put away for the first other weapon. With none, it stands in for one. */
function inMelee(fight: D20Fight, actor: Combatant): Arms {
  if (!shoots(fight, actor)) return {}
  const weapon = picksWeapon(actor) ? (actor.attacks?.findIndex((attack) => !isMissile(attack)) ?? -1) : -1
  return { weapon: weapon < 0 ? undefined : weapon, missile: false }
}

function turnOf(fight: D20Fight, actor: Combatant, tactics: Tactics, roll: Roller): D20Command {
  const swings = swingsOf(fight, actor, false)
  const foes = standingAgainst(fight, actor)
  const target = pickTarget(
    actor,
    swings.made > 0 ? foes.filter((foe) => swings.against(foe) > 0) : foes,
    tactics,
    roll,
  )
  if (!target) return { type: 'Pass', actors: [actor.id] }
  const pair = { actor: actor.id, target: target.id, ...inMelee(fight, actor) }
  const kind = swings.made === 0 ? maneuverFor(fight, actor, target, tactics) : undefined
  if (kind) return { type: 'TryManeuver', kind, ...pair }
  // Beside attacks that have dice, one with none is a gaze or the like, and those are left out.
  const harmless = !nextAttackOf(fight, actor, pair.weapon).damage && actor.attacks?.some(({ damage }) => damage)
  return { type: 'Attack', ...pair, hit: harmless ? false : undefined }
}

/** Each extra-attack rule, without Lethal Maneuvers and then with. */
export const RULES_COMPARED: RuleVariant[] = EXTRA_ATTACK_RULES.flatMap((extraAttacks) =>
  [false, true].map((maneuvers) => ({
    caption: `${maneuvers ? 'With' : 'Without'} Lethal Maneuvers`,
    label: HOUSE_RULES.extraAttacks.choices?.find(({ value }) => value === extraAttacks)?.label ?? '',
    settings: { extraAttacks, maneuvers },
  })),
)

export const D20_PLAYER: Player<D20Fight, D20Command, D20Subjects> = {
  missingNumbers: (someone) => [
    someone.ac === undefined && 'AC',
    (isMonster(someone) || !!someone.fighter) && someone.hd === undefined && wantedName(someone, 'hd'),
    !isMonster(someone) && !someone.fighter && toHitOf(someone, false) === undefined && 'to-hit bonus',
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
  },
  tactics: {
    morale: { label: 'Morale', choices: { used: 'is checked, and groups that fail flee', ignored: 'is ignored' } },
  },
  bearable: 'paying it leaves the Fighter standing',
  leavesOut: 'Everyone is in melee with everyone. A shield is sundered whenever that saves hit points.',
  assumptions(able) {
    const unarmed = able.filter(({ attacks }) => !attacks?.some(({ damage }) => damage))
    return unarmed.length > 0
      ? [`No damage dice are listed for ${mentionAll(unarmed)}, so they deal the usual ${USUAL_DAMAGE}.`]
      : []
  },
  rulesCompared: RULES_COMPARED,
}
