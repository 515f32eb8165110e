import { type Combatant, isMonster } from '../../fight/combatant'
import { effectThat } from '../../fight/effects/in-force'
import { hasFallen, isUp } from '../../fight/health'
import { unitIdOf } from '../../fight/names'
import type { Objection } from '../../fight/objection'
import { routineNow, swingsMade } from '../../fight/routine'
import { find, findAll } from '../../fight/state'
import { isWaiting, opponentsOf } from '../../fight/turns'
import { EXTRA_ATTACKS, type ExtraAttackRule, type Foe, type Turn, twice } from '../../rules/extra-attacks'
import { type HitDice, hitDiceOf, levelOf } from '../../rules/hit-dice'
import { forbiddenToAttack } from '../kit/gates'
import { shoots } from './aim'
import { objection } from './objections'
import type { D20Fight } from './state'

/** A foe whose hit dice nobody has given qualifies for nothing. */
const UNKNOWN_HD: HitDice = { dice: Infinity, modifier: 0 }

/** The table's extra-attack rule, if this attacker shares in it. */
function sharedRule({ settings }: D20Fight, actor: Combatant, missile: boolean): ExtraAttackRule {
  const rule = EXTRA_ATTACKS[settings.extraAttacks]
  const monsterShares = rule.monsters === 'skilled' ? actor.skilled : rule.monsters && settings.monstersCleave
  const shares = actor.fighter || (isMonster(actor) && !actor.className && monsterShares)
  return shares && !(missile && rule.meleeOnly) ? rule : EXTRA_ATTACKS.none
}

/** The extra-attack rule that holds for this attacker. */
const ruleFor = (fight: D20Fight, actor: Combatant, missile: boolean): ExtraAttackRule =>
  levelOf(actor) === undefined ? EXTRA_ATTACKS.none : sharedRule(fight, actor, missile)

const foeOf = (someone: Combatant): Foe => ({ id: someone.id, hd: hitDiceOf(someone) ?? UNKNOWN_HD })

export const threatsTo = (fight: D20Fight, actor: Combatant): Combatant[] =>
  opponentsOf(fight, actor).filter((foe) => isUp(foe) && !fight.clearOf[actor.id]?.includes(foe.id))

/** Someone whose hit dice a budget cannot be counted without. */
export function hdNeededOf(
  fight: D20Fight,
  actor: Combatant,
  target: Combatant,
  missile: boolean,
): Combatant | undefined {
  const { budgetLeft, asksThreats } = sharedRule(fight, actor, missile)
  if (!(budgetLeft || asksThreats) || !isWaiting(fight, actor)) return undefined
  return [actor, target, ...(asksThreats ? threatsTo(fight, actor) : [])].find(({ hd }) => hd === undefined)
}

/** Those who threatened the attacker as the turn began: any felled since then still count. */
function threatsThisTurn(fight: D20Fight, actor: Combatant): Combatant[] {
  const struck = findAll(
    fight,
    swingsMade(fight, actor).map(({ target }) => target),
  )
  const wasFighting = ({ status }: Combatant): boolean => ['up', 'dead', 'down'].includes(status)
  const felled = struck.filter(
    (foe) => hasFallen(foe) && wasFighting(foe) && !fight.clearOf[actor.id]?.includes(foe.id),
  )
  return [...threatsTo(fight, actor), ...felled]
}

function turnOf(fight: D20Fight, actor: Combatant): Turn {
  const made = swingsMade(fight, actor)
  return {
    level: levelOf(actor) ?? 0,
    round: fight.round,
    routine: routineNow(fight, actor).length,
    swings: made.map(({ target, hit }, place) => {
      const foe = find(fight, target)
      const wasLastBlow = hit && !made.slice(place + 1).some((later) => later.target === target && later.hit)
      return { id: target, hd: (foe && hitDiceOf(foe)) ?? UNKNOWN_HD, killed: wasLastBlow && !!foe && hasFallen(foe) }
    }),
    threats: () => threatsThisTurn(fight, actor).filter(hitDiceOf).map(foeOf),
  }
}

interface Swings {
  rule: ExtraAttackRule
  made: number
  /** Hit dice unspent, under a rule with a budget. */
  budget?: number
  against(foe: Combatant): number
  /** How many attacks would be left against `foe` after one on `first`. */
  afterStriking(first: Combatant, foe: Combatant): number
}

/** What is left of an attacker's turn. */
export function swingsOf(fight: D20Fight, actor: Combatant, missile?: boolean): Swings {
  const turn = turnOf(fight, actor)
  const begun = turn.swings.length > 0
  const shot = begun ? missile || fight.shotIn[actor.id] === fight.round : shoots(fight, actor, { missile })
  const usual = ruleFor(fight, actor, shot)
  const rule = effectThat('doublesAttacks', actor) ? twice(usual) : usual
  return {
    rule,
    made: turn.swings.length,
    budget: rule.budgetLeft?.(turn),
    against: (foe) => Math.max(0, rule.attacksLeft(turn, foeOf(foe))),
    afterStriking: (first, foe) =>
      Math.max(
        0,
        rule.attacksLeft({ ...turn, swings: [...turn.swings, { ...foeOf(first), killed: false }] }, foeOf(foe)),
      ),
  }
}

export function hasSwings(fight: D20Fight, actor: Combatant): boolean {
  const swings = swingsOf(fight, actor)
  const foes = opponentsOf(fight, actor)
  // Where hit dice have no bearing, what is left against one foe is left against all.
  return (swings.rule.ignoresHd ? foes.slice(0, 1) : foes).some((foe) => swings.against(foe) > 0)
}

/** Where the next swing goes unless it is turned. It never moves by itself to someone who is not fighting. */
export function nextTarget(fight: D20Fight, actor: Combatant, last: Combatant): Combatant | undefined {
  const swings = swingsOf(fight, actor)
  const open = opponentsOf(fight, actor).filter((foe) => swings.against(foe) > 0)
  const fighting = open.filter(isUp)
  return (
    open.find(({ id }) => id === last.id) ?? fighting.find((foe) => unitIdOf(foe) === unitIdOf(last)) ?? fighting[0]
  )
}

export const whyNoSwing = (
  fight: D20Fight,
  actor: Combatant,
  target: Combatant,
  missile?: boolean,
): Objection | undefined =>
  forbiddenToAttack(actor) ??
  (swingsOf(fight, actor, missile).against(target) > 0 ? undefined : objection('noAttackLeft', { who: target.id }))

/** Those who could be attacked now, and could not after a swing at this target. */
export function putOutOfReach(swings: Swings, foes: readonly Combatant[], target: Combatant): Combatant[] {
  return foes.filter(
    (foe) => foe.id !== target.id && swings.against(foe) > 0 && swings.afterStriking(target, foe) === 0,
  )
}
