import * as v from 'valibot'
import type { Typed } from '../../log/by-type'
import { Rider } from '../../rules/abilities/ability'
import { sumOf } from '../../rules/dice'
import { folded } from '../../rules/spelling'
import type { Combatant } from '../combatant'
import { hasFallen } from '../health'
import { type CoreFight, find } from '../state'
import { abilitiesOf } from './abilities'
import { type Damage, isImmuneTo } from './resistance'

/** A rider that is waiting to be settled. */
const Owed = v.object({ actor: v.string(), target: v.string(), weapon: v.string(), rider: Rider })
type Owed = v.InferOutput<typeof Owed>

/** What a game's question about riders is about. The first is being asked, and the rest wait. */
export const RidersOwed = v.object({ owed: v.tupleWithRest([Owed], Owed) })
export type RidersOwed = v.InferOutput<typeof RidersOwed>

/** " claw " for "Claws", and " sword 1 " for "sword +1". */
const wordsOf = (name: string): string => ` ${folded(name)} `.replaceAll('s ', ' ')

/** A rider on "sword" follows a "silver sword" and a "sword +1". */
export const ridesOn = ({ on }: Rider, weapon = ''): boolean =>
  on === undefined || wordsOf(weapon).includes(wordsOf(on))

const isHit = (fact: Typed & Partial<Omit<Damage, 'type'>>): fact is Damage =>
  fact.type === 'DamageDealt' && fact.weapon !== undefined && fact.resisted !== 'immune'

/** Whether this round's hits on the target make a whole set of the rider's attacks. */
function allHaveHit(fight: CoreFight, actor: Combatant, target: string, rider: Rider): boolean {
  const set = sumOf(
    (actor.attacks ?? []).map(({ name, count, instead }) => (ridesOn(rider, name) && !instead ? count : 0)),
  )
  const hits = fight.landed[actor.id]?.filter((hit) => hit.target === target && ridesOn(rider, hit.weapon)) ?? []
  return hits.length % Math.max(1, set) === 0
}

/** There is nothing to ask of the fallen or the immune, nor of one who already has the effect that is all it gives. */
function stillMatters(fight: CoreFight, { actor, target: id, rider }: Owed): boolean {
  const target = find(fight, id)
  if (!target || !find(fight, actor) || hasFallen(target) || isImmuneTo(target, rider)) return false
  const { effect, damage, kills, drains } = rider
  return !!(damage || kills || drains) || (!!effect && !target.conditions.some(({ name }) => name === effect.name))
}

/** What the hits among these facts, which have been applied, leave to be settled. */
function ridersAfter(fight: CoreFight, facts: readonly Typed[]): Owed[] {
  const hits = facts.filter(isHit)
  return hits.flatMap(({ by, targets: [target = ''], weapon = '' }, place) => {
    const actor = find(fight, by)
    if (!actor) return []
    const isLastOfSet = (rider: Rider): boolean =>
      !hits
        .slice(place + 1)
        .some((later) => later.by === by && later.targets[0] === target && ridesOn(rider, later.weapon)) &&
      allHaveHit(fight, actor, target, rider)
    return abilitiesOf(actor, 'rider')
      .filter((rider) => ridesOn(rider, weapon) && (!rider.allHit || isLastOfSet(rider)))
      .map((rider) => ({ actor: actor.id, target, weapon, rider }))
  })
}

/** The riders still to be asked about, once these facts have been applied. */
export function ridersOwed(fight: CoreFight, facts: readonly Typed[]): RidersOwed | undefined {
  const about = fight.question?.name === 'rider' && fight.question.about
  const waiting = about && v.is(RidersOwed, about) ? about.owed.slice(1) : ridersAfter(fight, facts)
  const [first, ...rest] = waiting.filter((owed) => stillMatters(fight, owed))
  return first && { owed: [first, ...rest] }
}
