import { refuse } from '../log/refusal'
import type { CoreEvent } from './events'
import type { Slot } from './game-rules'
import type { Unit } from './names'
import { distinctUnitsOf } from './names'
import type { CoreFight, Step } from './state'
import { currentPlace, hasTurnLeft, placeOf } from './turns'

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
    let order = [...fight.order]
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

export const sameOrder = ({ round, order }: CoreFight): CoreEvent => ({
  type: 'InitiativeSettled',
  round,
  order: [...order],
  how: 'kept',
})

/** A unit's place in this round's order. */
export interface PlaceInOrder {
  unit: Unit
  score?: number
  now: boolean
  done: boolean
  tied?: boolean
}

/** Empty when the order is by side. */
export function placesOf(fight: CoreFight): PlaceInOrder[] {
  if (fight.stage !== 'acting') return []
  const units = distinctUnitsOf(fight.roster, fight.roster)
  return fight.order.flatMap(({ slots, score, tied }, place) =>
    units
      .filter(({ id }) => slots.includes(id))
      .map((unit) => ({
        unit,
        score,
        tied,
        now: place === currentPlace(fight),
        done: !unit.members.some((each) => hasTurnLeft(fight, each)),
      })),
  )
}
