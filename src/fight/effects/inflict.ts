import type { Outcome } from '../../rules/abilities/ability'
import { type Effect, ROUNDS_IN } from '../../rules/abilities/effect'
import { levelOf } from '../../rules/hit-dice'
import { refuseForMissing } from '../checks'
import { type Combatant, type Ending, otherSide, ownSideOf } from '../combatant'
import { fallenStatus, hpOf } from '../derived'
import type { CoreEvent } from '../events'
import type { Chance, GameRules } from '../game-rules'
import { isPastHealing } from '../health'
import { rollNotation, unseenDice } from '../rolling'
import { type CoreFight, idsOf } from '../state'
import { currentPlace, hasTurnLeft, placeOf } from '../turns'
import { regenerationOf, risesAgain } from './abilities'
import { stopsTurns } from './in-force'
import { damageTo, type Harm } from './resistance'

// The events by which damage, healing, an effect, death or a drain reach their targets.

/** Whose doing it is, and all that it may draw on. */
export interface Doing {
  fight: CoreFight
  game: Pick<GameRules<CoreFight>, 'saveOf' | 'levelLoss'>
  chance: Chance
  by?: Combatant
}

/** Events that differ only in whom they are for, as one. */
export function together<Event extends { targets: string[] }>(events: readonly Event[]): Event[] {
  if (events.length < 2) return [...events]
  const alike = new Map<string, Event>()
  for (const event of events) {
    const key = JSON.stringify({ ...event, targets: undefined })
    alike.set(key, { ...event, targets: [...(alike.get(key)?.targets ?? []), ...event.targets] })
  }
  return [...alike.values()]
}

/** The `halved` have saved for half. */
export function dealing(
  { by }: Doing,
  amount: number,
  harm: Harm,
  struck: readonly Combatant[],
  halved: readonly Combatant[] = [],
): CoreEvent[] {
  const dealt = (target: Combatant, saved: boolean): CoreEvent & { targets: string[] } => {
    const damage = damageTo(target, saved ? halfOf(amount) : amount, harm)
    return { ...damage, by: by?.id, halved: saved || undefined, whole: saved || damage.resisted ? amount : undefined }
  }
  return together([...struck.map((target) => dealt(target, false)), ...halved.map((target) => dealt(target, true))])
}

export function healing({ by }: Doing, amount: number, targets: readonly Combatant[]): CoreEvent[] {
  const living = targets.filter((each) => !isPastHealing(each))
  // With hit points unknown, being down was recorded, so getting up must be too.
  const risen = idsOf(living.filter((each) => amount > 0 && each.status === 'down' && hpOf(each) === undefined))
  const rising: CoreEvent[] = risen.length > 0 ? [{ type: 'StatusChanged', targets: risen, status: 'up' }] : []
  return living.length > 0 ? [{ type: 'Healed', targets: idsOf(living), amount, by: by?.id }, ...rising] : []
}

/** The round of the first turn that can still be taken from them. */
function nextTurnOf(fight: CoreFight, target: Combatant, by?: Combatant): number {
  const { id, side } = target
  const wasPassedOver = !hasTurnLeft(fight, target) && placeOf(fight, target) < (currentPlace(fight) ?? 0)
  const hasHadIt = fight.acted[id] || fight.swings[id] || fight.owed.includes(id) || id === by?.id
  const isOver = fight.stage === 'acting' && (hasHadIt || wasPassedOver || side !== (fight.surprise ?? side))
  return fight.round + (isOver ? 1 : 0)
}

/** A round of being unable to act costs exactly one turn, so it ends as the round after the last such turn begins. */
export const endingAfterTurns = ({ fight, by }: Doing, target: Combatant, rounds: number, on: string): Ending => ({
  round: nextTurnOf(fight, target, by) + rounds,
  on,
  atStart: true,
})

/** Sunder rolls its duration, once for all of them. */
export function affecting(
  doing: Doing,
  { name, called, does, lasts }: Effect,
  targets: readonly Combatant[],
): CoreEvent[] {
  const { fight, by, chance } = doing
  const on = by?.id ?? targets[0]?.id
  if (on === undefined || targets.length === 0) return []
  const roll = lasts && rollNotation(lasts.dice, unseenDice(chance))
  const rounds = roll && Math.max(1, roll.total) * ROUNDS_IN[lasts.unit]
  function endingFor(target: Combatant, on: string): Ending | undefined {
    if (!rounds) return undefined
    if (stopsTurns({ does }, target) || does.everyOtherRound || does.cannotAttack)
      return endingAfterTurns(doing, target, rounds, on)
    // One that ticks does so once for each of its rounds, and ends with the last.
    return { round: fight.round + rounds, on, atStart: does.harm || does.healing ? true : undefined }
  }
  const sideFor = (target: Combatant): Combatant['side'] =>
    by && by !== target && by.side !== target.side ? by.side : otherSide(ownSideOf(target))
  return together(
    targets.map((target) => ({
      type: 'ConditionGained',
      targets: [target.id],
      by: by?.id,
      rounds,
      roll: roll?.faces.length ? roll : undefined,
      condition: {
        name,
        called,
        does,
        by: does.harm || does.endsWithCauser ? by?.id : undefined,
        ends: endingFor(target, on),
        losesRound: does.everyOtherRound ? nextTurnOf(fight, target, by) : undefined,
        side: does.changesSide ? sideFor(target) : undefined,
      },
    })),
  )
}

/** A killing stroke. On one that can rise from such a blow, it only takes the hit points that are left. */
export function slaying(target: Combatant, by: string, { kinds }: Harm, status = fallenStatus(target)): CoreEvent {
  const hp = hpOf(target)
  const isFinal = !risesAgain(target) || regenerationOf(target)?.except.some((kind) => kinds.includes(kind))
  if (!isFinal && hp !== undefined) return { type: 'DamageDealt', targets: [target.id], amount: hp, by, slays: true }
  return { type: 'StatusChanged', targets: [target.id], status, by }
}

type Drained = Extract<CoreEvent, { type: 'LevelDrained' }>

/** Each level takes its share of the maximum, rounded down. Undefined while their level is unknown. */
export function drainOf(
  { fight, game, by }: Omit<Doing, 'chance'>,
  target: Combatant,
  drains: number,
): Drained | undefined {
  const level = levelOf(target)
  if (level === undefined) return undefined
  const levels = Math.min(drains, level)
  let left = target.maxHp ?? 0
  for (let from = level; from > level - levels; from--)
    left = Math.max(Math.min(1, left), left - Math.floor(left / from))
  const lost = game.levelLoss?.(target, level - levels, fight.settings)
  return { type: 'LevelDrained', target: target.id, by: by?.id, levels, hp: (target.maxHp ?? 0) - left, ...lost }
}

/** All of an outcome but its damage and its healing, which have dice to be entered. */
export function befalling(
  doing: Doing,
  { effect, kills, drains }: Outcome,
  targets: readonly Combatant[],
): CoreEvent[] {
  if (targets.length === 0) return []
  const events = effect ? affecting(doing, effect, targets) : []
  if (drains) events.push(...targets.map((target) => drainOf(doing, target, drains) ?? refuseForMissing(target, 'hd')))
  if (kills) events.push({ type: 'StatusChanged', targets: idsOf(targets), status: 'dead', by: doing.by?.id })
  return events
}

/** What is left of an amount of damage for one who saves. */
export const halfOf = (amount: number): number => Math.floor(amount / 2)

/** The level that a drain leaves, if their level is known. */
export function levelAfterDrain(target: Combatant, drains: number): number | undefined {
  const level = levelOf(target)
  return level === undefined ? undefined : Math.max(0, level - drains)
}
