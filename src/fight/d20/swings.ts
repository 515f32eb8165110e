import { EXTRA_ATTACKS, type ExtraAttackRule, type Foe, type Turn } from '../../rules/extra-attacks'
import { type HitDice, hitDiceOf, levelOf } from '../../rules/hit-dice'
import { type Combatant, hasFallen, isMonster, isUp } from '../core/combatant'
import { mention } from '../core/names'
import { attacksOf, swingsMade } from '../core/routine'
import { find } from '../core/state'
import { opponentsOf } from '../core/turns'
import type { D20Fight } from './state'

/** A foe whose hit dice nobody has given qualifies for nothing. */
const UNKNOWN_HD: HitDice = { dice: Infinity, modifier: 0 }

/** The extra-attack rule that holds for this attacker. */
export function ruleFor({ settings }: D20Fight, actor: Combatant, missile = false): ExtraAttackRule {
  const rule = EXTRA_ATTACKS[settings.extraAttacks]
  const monsterShares = rule.monsters === 'skilled' ? actor.skilled : rule.monsters && settings.monstersCleave
  const shares = actor.fighter || (isMonster(actor) && !actor.className && monsterShares)
  return shares && levelOf(actor) !== undefined && !(missile && rule.meleeOnly) ? rule : EXTRA_ATTACKS.none
}

const foeOf = (someone: Combatant): Foe => ({ id: someone.id, hd: hitDiceOf(someone) ?? UNKNOWN_HD })

export const threatsTo = (fight: D20Fight, actor: Combatant): Combatant[] =>
  opponentsOf(fight, actor).filter((foe) => isUp(foe) && !fight.clearOf[actor.id]?.includes(foe.id))

function turnOf(fight: D20Fight, actor: Combatant): Turn {
  const made = swingsMade(fight, actor)
  return {
    level: levelOf(actor) ?? 0,
    round: fight.round,
    routine: attacksOf(actor).length,
    swings: made.map(({ target, hit }, place) => {
      const foe = find(fight, target)
      const wasLastBlow = hit && !made.slice(place + 1).some((later) => later.target === target && later.hit)
      return { id: target, hd: (foe && hitDiceOf(foe)) ?? UNKNOWN_HD, killed: wasLastBlow && !!foe && hasFallen(foe) }
    }),
    threats: () => threatsTo(fight, actor).filter(hitDiceOf).map(foeOf),
  }
}

export interface Swings {
  rule: ExtraAttackRule
  made: number
  /** Hit dice unspent, under a rule with a budget. */
  budget?: number
  against(foe: Combatant): number
  /** How many attacks would be left against `foe` after one on `first`. */
  afterStriking(first: Combatant, foe: Combatant): number
}

/** What is left of an attacker's turn. */
export function swingsOf(fight: D20Fight, actor: Combatant, missile = false): Swings {
  const turn = turnOf(fight, actor)
  const shot = turn.swings.length > 0 && fight.shotIn[actor.id] === fight.round
  const rule = ruleFor(fight, actor, missile || shot)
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
  return opponentsOf(fight, actor).some((foe) => swings.against(foe) > 0)
}

export const whyNoSwing = (
  fight: D20Fight,
  actor: Combatant,
  target: Combatant,
  missile?: boolean,
): string | undefined =>
  swingsOf(fight, actor, missile).against(target) > 0 ? undefined : `No attack is left for ${mention(target)}.`
