import { wantedName } from '../../fight/checks'
import { type Combatant, isMaimed, isMonster } from '../../fight/combatant'
import { nextAttackOf, picksWeapon } from '../../fight/routine'
import { find } from '../../fight/state'
import { isWaiting } from '../../fight/turns'
import { isMissile } from '../../rules/attacks'
import { toHitOf } from '../../rules/d20'
import type { Roller } from '../../rules/dice'
import { MANEUVERS, type Maneuver } from '../../rules/gates'
import { isTough, type Player, pickTarget, standingAgainst, type Tactics } from '../kit/tactics'
import type { Command, Fight } from '../registry'
import { type Arms, shoots } from './aim'
import { moraleDue } from './nerve'
import { canSunder, closedGate, hasManeuvers, priceOf, prospectOf } from './stakes'
import { swingsOf } from './swings'

function answer(fight: Fight, step: string): Command {
  if (step === 'damage') return { type: 'DealDamage' }
  if (step === 'fate') return { type: 'ChooseFate', fate: 'dead' }
  if (step === 'hits') return { type: 'RollVolley' }
  if (step === 'rout') return { type: 'Rout', how: 'fled' }
  const fighter = find(fight, fight.maneuver?.actor)
  const hp = fighter && priceOf(fighter, fight.maneuver?.kind ?? 'maim').hp
  return { type: 'ChooseShield', sunder: !!hp && hp.withShield > hp.after }
}

/** The price is bearable if paying it, with the shield if need be, leaves them standing. */
function maneuverFor(fight: Fight, actor: Combatant, target: Combatant, { boldness }: Tactics): Maneuver | undefined {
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
function inMelee(fight: Fight, actor: Combatant): Arms {
  if (!shoots(fight, actor)) return {}
  const weapon = picksWeapon(actor) ? (actor.attacks?.findIndex((attack) => !isMissile(attack)) ?? -1) : -1
  return { weapon: weapon < 0 ? undefined : weapon, missile: false }
}

function turnOf(fight: Fight, actor: Combatant, tactics: Tactics, roll: Roller): Command {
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

export const D20_PLAYER: Player = {
  lacks: (_, someone) => [
    someone.ac === undefined && 'AC',
    (isMonster(someone) || !!someone.fighter) && someone.hd === undefined && wantedName(someone, 'hd'),
    !isMonster(someone) && !someone.fighter && toHitOf(someone, false) === undefined && 'to-hit bonus',
  ],
  next(fight, tactics, roll) {
    if (fight.open) return answer(fight, fight.open.step)
    const [due] = moraleDue(fight)
    if (due) return { type: 'CheckMorale', unit: due.unit.id }
    const actor = fight.stage === 'acting' && fight.roster.find((someone) => isWaiting(fight, someone))
    return actor ? turnOf(fight, actor, tactics, roll) : { type: 'RollInitiative' }
  },
  leavesOut: 'Everyone is in melee with everyone. A shield is sundered whenever that saves hit points.',
}
