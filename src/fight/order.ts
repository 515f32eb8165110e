import type { CoreDeciders, Slot } from '../games/game'
import { spendTurns } from './acting'
import { refuse, requireCombatant } from './checks'
import { otherSide, type Side } from './combatant'
import type { CoreEvent } from './events'
import type { CoreFight, Step } from './state'
import { hasTurnLeft, placeOf } from './turns'

export type OrderCommand =
  | { type: 'CallInitiative'; first: Side | 'tie' }
  | { type: 'GrantSurprise'; side: Side }
  | { type: 'KeepOrder' }
  | { type: 'Pass'; actors: string[] }
  | { type: 'Delay'; slot: string }
  | { type: 'Reorder'; slot: string; towards: 'earlier' | 'later' }

type Rolled = Extract<CoreEvent, { type: 'InitiativeRolled' }>

export const canKeepOrder = (fight: CoreFight): boolean => fight.stage === 'initiative' && !fight.surprise

/** Those with no score yet: before the round, everyone who has not rolled; during it, the latecomers. */
export function unrolled(fight: CoreFight, slots: readonly Slot[]): Slot[] {
  if (fight.stage !== 'acting') return slots.filter(({ key }) => fight.scores[key] === undefined)
  const late = fight.roster.filter((someone) => !fight.surprise && placeOf(fight, someone) === fight.order.length)
  return slots.filter(({ key }) => late.some((someone) => key === someone.id || key === someone.group?.id))
}

/** Puts a slot before the first step it beats, or into the step it ties with. Hand-made changes stay as they are. */
function placed(order: readonly Step[], slot: string, score: number, tiesAreSimultaneous: boolean): Step[] {
  const tie = order.find((step) => step.score === score)
  if (tie)
    return order.map((step) =>
      step === tie ? { ...step, slots: [...step.slots, slot], tied: tiesAreSimultaneous || undefined } : step,
    )
  const beaten = order.findIndex((step) => step.score !== undefined && step.score < score)
  return order.toSpliced(beaten < 0 ? order.length : beaten, 0, { slots: [slot], score })
}

/** The rolls, and the order they settle once the last one is in. `fixed` are places that nobody rolls for. */
export function withOrder(
  fight: CoreFight,
  slots: readonly Slot[],
  rolls: Rolled[],
  { tiesAreSimultaneous, fixed = [] }: { tiesAreSimultaneous: boolean; fixed?: Step[] },
): CoreEvent[] {
  if (fight.stage === 'acting') {
    let { order } = fight
    return rolls.flatMap((roll) => {
      order = placed(order, roll.slot, roll.score, tiesAreSimultaneous)
      return [roll, { type: 'OrderChanged', slot: roll.slot, order, how: 'late' }]
    })
  }
  let order = fixed
  for (const { key } of slots) {
    const score = rolls.find(({ slot }) => slot === key)?.score ?? fight.scores[key]
    if (score === undefined) return rolls
    order = placed(order, key, score, tiesAreSimultaneous)
  }
  return [...rolls, { type: 'InitiativeSettled', round: fight.round, order, how: 'rolled' }]
}

/** The slots that a roll is for: the one named, or all that have none. */
export function slotsToRoll(fight: CoreFight, slots: readonly Slot[], named: string | undefined): Slot[] {
  const open = unrolled(fight, slots)
  if (named === undefined) return open
  // Before the round begins, a die entered wrongly can simply be entered again.
  return [
    (fight.stage === 'acting' ? open : slots).find(({ key }) => key === named) ?? refuse('They have no roll to make.'),
  ]
}

/** Takes a slot out of its step and gives it one of its own, before the step now at `to`. */
function moved(order: readonly Step[], slot: string, to: number): Step[] {
  const score = order.find(({ slots }) => slots.includes(slot))?.score
  return order
    .map((step): Step => {
      const slots = step.slots.filter((each) => each !== slot)
      return { ...step, slots, tied: (step.tied && slots.length > 1) || undefined }
    })
    .toSpliced(to, 0, { slots: [slot], score })
    .filter(({ slots }) => slots.length > 0)
}

function placeOfSlot({ order }: CoreFight, slot: string): number {
  const place = order.findIndex(({ slots }) => slots.includes(slot))
  return place < 0 ? refuse('They have no place in the order yet.') : place
}

export const ORDER_DECIDERS: CoreDeciders<OrderCommand> = {
  CallInitiative({ first }, { round }) {
    const order: Step[] =
      first === 'tie' ? [{ slots: ['party', 'foes'], tied: true }] : [{ slots: [first] }, { slots: [otherSide(first)] }]
    return [{ type: 'InitiativeSettled', round, order, how: 'called' }]
  },
  GrantSurprise: ({ side }) => [
    { type: 'InitiativeSettled', round: 0, order: [{ slots: [side] }], how: 'called', surprise: side },
  ],
  KeepOrder(_, fight) {
    if (!canKeepOrder(fight)) refuse('There is no order to keep yet.')
    return [{ type: 'InitiativeSettled', round: fight.round, order: fight.order, how: 'kept' }]
  },
  Pass({ actors }, fight) {
    const [ended] = spendTurns(
      fight,
      actors.map((id) => requireCombatant(fight, id)),
    )
    return ended?.type === 'TurnEnded' ? [{ ...ended, passed: true }] : refuse('It is not their turn.')
  },
  Delay({ slot }, fight) {
    const from = placeOfSlot(fight, slot)
    const toCome = fight.roster
      .filter((someone) => hasTurnLeft(fight, someone))
      .map((someone) => placeOf(fight, someone))
    const next = Math.min(...toCome.filter((place) => place > from && place < fight.order.length))
    const shared = (fight.order[from]?.slots.length ?? 0) > 1
    if (!shared && next === Infinity) refuse('Nobody is left to wait for.')
    return [{ type: 'OrderChanged', slot, order: moved(fight.order, slot, (shared ? from : next) + 1), how: 'delayed' }]
  },
  Reorder({ slot, towards }, fight) {
    const from = placeOfSlot(fight, slot)
    const reach = (fight.order[from]?.slots.length ?? 0) > 1 ? 0 : 1
    const to = towards === 'earlier' ? from - reach : from + reach + 1
    if (to < 0 || to > fight.order.length) refuse(`They are already ${towards === 'earlier' ? 'first' : 'last'}.`)
    return [{ type: 'OrderChanged', slot, order: moved(fight.order, slot, to), how: 'moved' }]
  },
}
