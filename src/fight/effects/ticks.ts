import { parseDice, type Roll, type Roller, rollDice } from '../../rules/dice'
import type { ChartContext } from '../chart-context'
import type { Combatant, Condition } from '../combatant'
import { hpOf, statusOf } from '../derived'
import type { CoreEvent } from '../events'
import { hasFallen, isPastHealing } from '../health'
import { unseenDice } from '../rolling'
import { find } from '../state'
import { isDeadForGood, mayRise, regenerationOf } from './abilities'
import { effectThat } from './in-force'
import { damageTo } from './resistance'

// What happens by itself as a round begins.

export type Tick = Extract<CoreEvent, { type: 'EffectTicked' }>

/** Dice that cannot be read do nothing, since a refusal here would stop every round from ending. */
function rollIfAble(notation: string | undefined, roller: Roller): Roll | undefined {
  const dice = parseDice(notation ?? '')
  return dice.ok ? rollDice(dice.value, roller) : undefined
}

/** What grows back as this round begins. */
export function regrowthDue(someone: Combatant, round: number): number {
  const regeneration = regenerationOf(someone)
  if (!regeneration || isPastHealing(someone) || effectThat('outOfFight', someone)) return 0
  // One that came to the fight hurt has been growing back since before it.
  const { hurtIn = -Infinity, burnt = 0, risesIn = Infinity } = someone.regrowth ?? {}
  const isDue = hasFallen(someone) ? mayRise(someone) && round >= risesIn : round >= hurtIn + (regeneration.after ?? 1)
  return isDue ? Math.max(0, Math.min(regeneration.amount, someone.damage - burnt)) : 0
}

function regenerating(someone: Combatant, round: number, roller: Roller): CoreEvent[] {
  const { name = '', rises } = regenerationOf(someone) ?? {}
  const target = someone.id
  const roll = mayRise(someone) && someone.regrowth?.risesIn === undefined && rollIfAble(rises, roller)
  // It fell in the round that has just ended.
  if (roll) return [{ type: 'RisingTimed', target, round: round - 1 + roll.total, roll }]
  const amount = regrowthDue(someone, round)
  return amount > 0 ? [{ type: 'EffectTicked', target, name, how: 'regrows', amount }] : []
}

function ticking(someone: Combatant, { name, by, does = {} }: Condition, roller: Roller): Tick[] {
  const tick = (notation: string | undefined, how: Tick['how']): Tick[] => {
    const roll = rollIfAble(notation, roller)
    if (!roll || roll.total <= 0) return []
    const kinds = does.harmKind ? [does.harmKind] : []
    // Bleeding and the like are no blow, and no ward keeps them out.
    const harm = how === 'harms' && damageTo(someone, roll.total, { kinds, regardless: kinds.length === 0 })
    const dice = roll.faces.length > 0 ? roll : undefined
    return [
      {
        type: 'EffectTicked',
        target: someone.id,
        by,
        name,
        how,
        amount: harm ? harm.amount : roll.total,
        kinds: harm ? harm.kinds : undefined,
        roll: dice,
      },
    ]
  }
  const isHurt = someone.damage > 0 && (hpOf(someone) !== 0 || statusOf(someone) === 'down')
  return [...(isHurt ? tick(does.healing, 'heals') : []), ...tick(does.harm, 'harms')]
}

/** One at a time, since each tick may kill, or end the effect that would have ticked next. */
export function recordTicks(context: ChartContext): void {
  const roller = unseenDice(context.chance)
  for (const someone of context.fight.roster) {
    if (someone.abilities) context.recordAutomatic(regenerating(someone, context.fight.round, roller))
    for (const condition of someone.conditions) {
      const now = (condition.does?.harm || condition.does?.healing) && find(context.fight, someone.id)
      if (now && !isDeadForGood(now) && now.conditions.some(({ name }) => name === condition.name))
        context.recordAutomatic(ticking(now, condition, roller))
    }
  }
}
