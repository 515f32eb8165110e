import { type Combatant, takesTurns } from './combatant'
import { statusOf } from './derived'
import { mayRise } from './effects/abilities'
import { effectThat, sitsOut, stopsTurns } from './effects/in-force'
import { isUp } from './health'
import type { CoreFight, Step } from './state'

/** The slot of the step after all others, where anyone without a place in the order acts. */
export const LATE = 'late'

const placesByOrder = new WeakMap<readonly Step[], Map<string, number>>()

function placesIn(order: readonly Step[]): Map<string, number> {
  let places = placesByOrder.get(order)
  if (!places) {
    places = new Map(order.flatMap(({ slots }, place) => slots.map((slot) => [slot, place])))
    placesByOrder.set(order, places)
  }
  return places
}

/** Their own place if they have one, else their group's, else their side's, else last. */
export function placeOf({ order }: CoreFight, someone: Combatant): number {
  const places = placesIn(order)
  return places.get(someone.id) ?? places.get(someone.group?.id ?? '') ?? places.get(someone.side) ?? order.length
}

export function currentPlace({ order, current, stage }: CoreFight): number | undefined {
  if (stage === 'ended' || current === undefined) return undefined
  return placesIn(order).get(current) ?? order.length
}

export const canAct = (someone: Combatant): boolean =>
  takesTurns(someone) && statusOf(someone) === 'up' && !someone.conditions.some((each) => stopsTurns(each, someone))

/** Whether they have a turn still to come this round. */
export function hasTurnLeft(fight: CoreFight, someone: Combatant): boolean {
  if (fight.acted[someone.id] || (fight.surprise && someone.side !== fight.surprise)) return false
  if (canAct(someone) && !sitsOut(someone, fight.round)) return true
  // Running or yielding is itself what they did with a simultaneous step.
  return fight.owed.includes(someone.id) && statusOf(someone) !== 'fled' && statusOf(someone) !== 'surrendered'
}

export const isWaiting = (fight: CoreFight, someone: Combatant): boolean =>
  hasTurnLeft(fight, someone) && placeOf(fight, someone) === currentPlace(fight)

/** Everyone whose turn it is. */
export const waitingIn = (fight: CoreFight): Combatant[] => fight.roster.filter((someone) => isWaiting(fight, someone))

/** Everyone with a turn still to come, in the order it will come. */
export function queueOf(fight: CoreFight): Combatant[] {
  const now = currentPlace(fight)
  if (now === undefined) return []
  const rank = (someone: Combatant): number => (placeOf(fight, someone) === now ? -1 : placeOf(fight, someone))
  return fight.roster.filter((someone) => hasTurnLeft(fight, someone)).sort((a, b) => rank(a) - rank(b))
}

/** Still on the field to be struck. A runaway is, until the next round's initiative is settled. */
export function isTargetable(fight: CoreFight, someone: Combatant): boolean {
  const status = statusOf(someone)
  if (status === 'fled') return (fight.fledIn[someone.id] ?? -1) >= fight.roundsFought
  return (status !== 'dead' && status !== 'down') || mayRise(someone)
}

export const opponentsOf = (fight: CoreFight, actor: Combatant): Combatant[] =>
  fight.roster.filter((someone) => someone.side !== actor.side && isTargetable(fight, someone))

/** Someone to aim at when the referee has named nobody: one who is still fighting, if there is any. */
export function anyOpponentOf(fight: CoreFight, actor: Combatant): Combatant | undefined {
  const opponents = opponentsOf(fight, actor)
  return opponents.find(isUp) ?? opponents[0]
}

/** One who is only stunned or stuck, or who will rise again, is not yet beaten. */
export const fightsOn = (someone: Combatant): boolean =>
  (takesTurns(someone) && isUp(someone) && !effectThat('cannotAttack', someone)) || mayRise(someone)

/** True once there have been foes and none of them fights on. */
export const foesAreBeaten = (fight: CoreFight): boolean =>
  (fight.stage !== 'setup' || fight.roster.some(({ side }) => side === 'foes')) &&
  !fight.roster.some((someone) => someone.side === 'foes' && (fightsOn(someone) || isWaiting(fight, someone)))
