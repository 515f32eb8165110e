import { type Combatant, ownSideOf } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import { whatStopsAttacks } from '../../fight/effects/in-force'
import { resistanceOf } from '../../fight/effects/resistance'
import { isMaimed } from '../../fight/health'
import { isWaiting } from '../../fight/turns'
import type { Roller } from '../../rules/dice'
import { MANEUVERS, type Maneuver } from '../../rules/gates'
import { calledShotOdds } from '../../rules/heartbreaker'
import type { Part } from '../../rules/stat-block'
import { actionFor, flaskFor, riderAnswer } from '../kit/action-tactics'
import { isInFront, isTough, type Player, pickTarget, type Tactics, withinReach, worthAttacking } from '../kit/tactics'
import type { HeartbreakerCommand } from './actions'
import { bestDie, blowBetween, harmWith, isDefendedAgainst } from './blow'
import { barred, sizeUp } from './called-shot'
import { farOff, isGuarded, wholeVitals } from './reach'
import type { HeartbreakerFight, HeartbreakerSubjects } from './state'

/** The price is bearable if a wound is less likely than not. A vital part that blows cannot destroy leaves no choice. */
function shotFor(
  fight: HeartbreakerFight,
  actor: Combatant,
  target: Combatant,
  part: Part | undefined,
  { boldness }: Tactics,
): Maneuver | undefined {
  const willing =
    boldness === 'bold' || (boldness === 'careful' && calledShotOdds(actor.fighting ?? 0, fight.settings).wounded < 0.5)
  const size = (part ? part.maxHp === undefined : willing && isTough(target)) && sizeUp(actor, target, part)?.size
  return size
    ? MANEUVERS.findLast((kind) => !barred(kind, actor, target, size, part) && !(kind === 'maim' && isMaimed(target)))
    : undefined
}

/** On the party's side a monster rolls for itself. */
const canBeWonOver = ({ side, dex, fighting }: Combatant): boolean =>
  side === 'party' || (dex !== undefined && fighting !== undefined)

function turnOf(fight: HeartbreakerFight, actor: Combatant, tactics: Tactics, roll: Roller): HeartbreakerCommand {
  const action = actionFor(fight, actor, tactics, roll, canBeWonOver)
  if (action) return action
  const hurts = (foe: Combatant): boolean =>
    resistanceOf(foe, harmWith(actor, blowBetween(fight, actor, foe))) !== 'immune'
  const foes = isInFront(fight, actor, tactics) && !whatStopsAttacks(actor) ? withinReach(fight, actor, tactics) : []
  const target = pickTarget(actor, worthAttacking(foes, hurts), tactics, roll)
  if (!target) return { type: 'Pass', actors: [actor.id] }
  const flask = actor.abilities && !fight.swings[actor.id] && flaskFor(actor, target, hurts(target), tactics)
  if (flask) return { type: 'UseAbility', actor: actor.id, power: flask, targets: [target.id] }
  const far = farOff(actor, target)
  if (far) return { type: 'SetDistance', targets: [far.id], distance: 'Near' }
  const spare =
    actor.weapon?.state === 'broken' ? (actor.spares ?? []).findIndex(({ state }) => state !== 'broken') : -1
  if (spare >= 0) return { type: 'DrawSpare', actor: actor.id, place: spare }
  const part = wholeVitals(target).find((each) => hpOf(target) === 0 || (each.maxHp !== undefined && !isGuarded(each)))
  if (part && isGuarded(part)) return { type: 'ExposePart', target: target.id, part: part.name, exposed: true }
  const aimed = { actor: actor.id, target: target.id, part: part?.name }
  const kind = shotFor(fight, actor, target, part, tactics)
  return kind ? { type: 'TryCalledShot', kind, ...aimed } : { type: 'Strike', ...aimed, override: true }
}

export const HEARTBREAKER_PLAYER: Player<HeartbreakerFight, HeartbreakerCommand, HeartbreakerSubjects> = {
  missingNumbers: (someone) => [
    someone.hd === undefined && 'HD',
    [someone.side, ownSideOf(someone)].includes('party') && someone.dex === undefined && 'DEX dice',
    someone.fighting === undefined && !isDefendedAgainst(someone) && 'Fighting dice',
  ],
  next(fight, tactics, roll) {
    const actor = fight.stage === 'acting' && fight.roster.find((someone) => isWaiting(fight, someone))
    return actor ? turnOf(fight, actor, tactics, roll) : { type: 'TestDex' }
  },
  answers: {
    dice: () => ({ type: 'ThrowDice' }),
    keep: (blow, fight, { keeps }) => ({
      type: 'KeepDie',
      place: bestDie(fight, blow, { countsCrits: keeps !== 'plain' }),
    }),
    crit: () => ({ type: 'RollCrit' }),
    counter: () => ({ type: 'AnswerCounter', taken: true }),
    quality: () => ({ type: 'CheckQuality' }),
    name: () => ({ type: 'ClaimDie' }),
    wound: () => ({ type: 'LocateWound' }),
    nerve: () => ({ type: 'BreakHireling', how: 'fled' }),
    rider: riderAnswer,
  },
  tactics: {
    keeps: {
      label: 'Players keep',
      choices: { best: 'the best die, crits counted', plain: 'the highest die, and the lowest in defence' },
    },
  },
  bearable: 'a wound is less likely than not',
  leavesOut:
    'Those in reach are Near, every Counter is taken, and hirelings are not attacked. This game has no saves, so half of any are taken as made. No charm is tried on a monster without DEX and Fighting dice. A guarded part comes in reach once the body is at 0 hp, and a broken weapon with no spare fights on.',
}
