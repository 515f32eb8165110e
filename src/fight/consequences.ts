import type { Combatant, Condition } from './combatant'
import { hpOf, loseEffects } from './derived'
import type { CoreEvent } from './events'
import { hasFallen } from './health'
import { type CoreFight, find, findAll, isFoe } from './state'

// What replay works out from blows and actions. Like `derived.ts`, it is part of the format.

export function countHit(
  fight: CoreFight,
  { by, targets: [target], weapon }: Extract<CoreEvent, { type: 'DamageDealt' }>,
): void {
  if (by === undefined || target === undefined || weapon === undefined) return
  fight.landed[by] ??= []
  fight.landed[by].push({ target, weapon })
}

export function countUse(fight: CoreFight, actor: string, name: string): void {
  const someone = find(fight, actor)
  if (!someone?.abilities?.some((ability) => ability.name === name && 'uses' in ability && ability.uses)) return
  const { used = [] } = someone
  const times = (used.find((each) => each.name === name)?.times ?? 0) + 1
  someone.used = [...used.filter((each) => each.name !== name), { name, times }]
}

export function noteAttack(fight: CoreFight, actors: readonly string[]): void {
  for (const someone of findAll(fight, actors)) loseEffects(someone, ({ does }) => does?.endsOnAttack)
}

/** Whether a recorded expiry ends it. A correction may since have given it longer. A plain label ends regardless. */
export const canRunOut = ({ round }: CoreFight, { does, ends }: Condition): boolean =>
  !does || !!does.endsWithCauser || (ends?.round ?? Infinity) <= round

/** Makes a change to each target, and notes whether it was another foe that felled them. */
export function changeAndNoteFalls(
  fight: CoreFight,
  { targets, by }: { targets: string[]; by?: string },
  change: (someone: Combatant) => void,
): void {
  for (const someone of findAll(fight, targets)) {
    const stood = !hasFallen(someone)
    change(someone)
    if (!stood || !hasFallen(someone)) continue
    const striker = find(fight, by)
    const isOwnGoal = striker?.side === 'foes' && someone.side === 'foes' && isFoe(fight, striker)
    fight.felledByFoe = [...fight.felledByFoe.filter((id) => id !== someone.id), ...(isOwnGoal ? [someone.id] : [])]
  }
}

/** It takes hit points from the maximum, and is never what fells them. */
export function drain(
  someone: Combatant,
  { levels, hp, toHit, save, saves, experience }: Extract<CoreEvent, { type: 'LevelDrained' }>,
): void {
  if (someone.hd !== undefined)
    someone.hd = someone.hd.replace(/^\d+(?!\/)/, (level) => `${Math.max(0, Number(level) - levels)}`)
  if (someone.maxHp !== undefined) {
    const least = hpOf(someone) === 0 ? 0 : 1
    someone.maxHp = Math.max(1, someone.maxHp - hp)
    someone.damage = Math.min(someone.damage, someone.maxHp - least)
  }
  if (toHit && someone.toHit !== undefined) someone.toHit -= toHit
  if (save && someone.save !== undefined) someone.save += save
  if (saves && someone.saves) someone.saves = someone.saves.map((each, place) => each + (saves[place] ?? 0))
  if (experience !== undefined) someone.experience = experience
}
