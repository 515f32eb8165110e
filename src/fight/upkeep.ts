import type { Combatant, Condition, Ending } from './combatant'
import type { CoreEvent } from './events'
import type { GameRules } from './game-rules'
import { isUp } from './health'
import { type CoreFight, find, idsOf } from './state'
import { hasTurnLeft, isWaiting, LATE, placeOf } from './turns'

// What the round's chart asks of a fight, and the events that it records by itself.

/** Whether they have begun attacking, and have no attack left. */
export const isOutOfAttacks = <State extends CoreFight>(
  fight: State,
  game: GameRules<State>,
  someone: Combatant,
): boolean => !!fight.swings[someone.id] && hasTurnLeft(fight, someone) && !game.hasSwings(fight, someone)

const anyoneIsWaiting = (fight: CoreFight): boolean => fight.roster.some((someone) => isWaiting(fight, someone))

/** The earliest step with anyone left in it, so that a latecomer is never skipped. Infinity at the round's end. */
export const nextPlace = (fight: CoreFight): number =>
  Math.min(...fight.roster.filter((someone) => hasTurnLeft(fight, someone)).map((someone) => placeOf(fight, someone)))

/** Nothing if nobody is left, or if an effect running out has woken someone in the step that seemed over. */
export function nextStep(fight: CoreFight): CoreEvent[] {
  const next = nextPlace(fight)
  if (next === Infinity || anyoneIsWaiting(fight)) return []
  const step = fight.order[next]
  const inIt = (someone: Combatant): boolean => hasTurnLeft(fight, someone) && placeOf(fight, someone) === next
  return [
    {
      type: 'StepBegan',
      slot: step?.slots[0] ?? LATE,
      together: step?.tied ? idsOf(fight.roster.filter(inIt)) : undefined,
    },
  ]
}

/** Whether whoever kept it up is out of the fight. */
function hasLostCauser(fight: CoreFight, { does, by }: Condition): boolean {
  const causer = does?.endsWithCauser && find(fight, by)
  return !!does?.endsWithCauser && by !== undefined && !(causer && isUp(causer))
}

/** Before any place in a round's order. */
export const ROUND_START = -1

/** Effects whose causer's turn has come by the place `reached` in the order, or would have come had they been there to take it. */
export function expiries(fight: CoreFight, reached: number): CoreEvent[] {
  const isDue = (ends: Ending | undefined): boolean => {
    if (!ends || ends.round > fight.round) return false
    if (ends.atStart) return true
    const causer = find(fight, ends.on)
    return ends.round < fight.round || (causer ? placeOf(fight, causer) : Infinity) <= reached
  }
  const due = new Map<string | undefined, Combatant[]>()
  const add = (name: string | undefined, someone: Combatant): void =>
    void due.set(name, [...(due.get(name) ?? []), someone])
  for (const someone of fight.roster) {
    if (isDue(someone.statusEnds)) add(undefined, someone)
    for (const each of someone.conditions) if (isDue(each.ends) || hasLostCauser(fight, each)) add(each.name, someone)
  }
  return [...due].map(([condition, targets]) => ({ type: 'EffectExpired', targets: idsOf(targets), condition }))
}
