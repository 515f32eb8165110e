import { find } from '../../fight/state'
import { allOf, lastOf } from '../../log/by-type'
import type { Modifier } from '../../rules/lethal'
import type { AnswersAsPlayed, Played } from '../kit/as-played'
import { riderAsPlayed } from '../kit/as-played'
import type { D20Command } from './actions'
import type { Stance } from './aim'
import { aimAt } from './aim'
import type { AttackCommand } from './attack'
import type { D20, D20Event } from './events'
import type { Ruling } from './stakes'
import { prospectOf } from './stakes'
import type { D20Fight, D20Subjects } from './state'
import { stanceIn } from './volley'

/** Each blow as it was entered: before any bonus that Sunder added, and whether it was said to drop its target. */
function blowsIn(played: Played<D20Event>): { damage: number; target?: string; fells: boolean }[] {
  return played.flatMap((event, place) => {
    if (event.type !== 'DamageDealt' || !event.cause) return []
    const fells = played[place + 1]?.type === 'StatusChanged'
    return [{ damage: event.whole ?? event.amount - (event.bonus ?? 0), target: event.targets[0], fells }]
  })
}

export function weaponAsPlayed(
  fight: D20Fight,
  actor: string | undefined,
  name: string | undefined,
): number | undefined {
  const place = find(fight, actor)?.attacks?.findIndex((attack) => attack.name === name) ?? -1
  return place < 0 ? undefined : place
}

export function attackAsPlayed(fight: D20Fight, made: D20<'AttackMade'>, played: Played<D20Event>): AttackCommand {
  const { actor, target, hit, adjusted, stepped, edge, roll, using, kinds, regardless } = made
  const [attacker, victim] = [find(fight, actor), find(fight, target)]
  const usualEdge = attacker && victim && aimAt(fight, attacker, victim).edge
  return {
    type: 'Attack',
    ...blowsIn(played)[0],
    actor,
    target,
    hit,
    adjusted,
    stepped,
    using,
    kinds,
    regardless,
    faces: roll?.faces,
    weapon: weaponAsPlayed(fight, actor, made.weapon),
    missile: !!made.missile,
    edge: edge === usualEdge ? undefined : (edge ?? 'none'),
  }
}

export const volleyAsPlayed = (fight: D20Fight, volley: D20<'VolleyBegan'>): Stance => ({
  ...stanceIn(volley),
  weapon: weaponAsPlayed(fight, volley.actors[0], volley.weapon),
})

/** The referee's say is recorded in the terms of a maneuver, and only in the number needed for a stunt. */
export function rulingAsPlayed(fight: D20Fight, event: D20<'ManeuverRolled' | 'StuntAttempted'>): Ruling {
  if (event.type === 'ManeuverRolled') {
    const { terms, working, need } = event
    // Format 1 kept only the words.
    const has = (code: Modifier): boolean =>
      terms ? terms.modifiers.some((each) => each.code === code) : working.includes(code)
    return {
      vulnerable: has('vulnerable'),
      resistant: has('resistant'),
      need: terms?.ruled || working.includes('set to') ? need : undefined,
    }
  }
  const [actor, target] = [find(fight, event.actor), find(fight, event.target)]
  return actor && target && prospectOf(fight, actor, target)?.need === event.need ? {} : { need: event.need }
}

export const D20_ANSWERS_AS_PLAYED: AnswersAsPlayed<D20Event, D20Command, D20Subjects> = {
  shield: ({ next }) => next('CostPaid') && { type: 'ChooseShield', sunder: !!next('ShieldSundered') },
  damage({ played }) {
    const [blow] = blowsIn(played)
    return blow && { type: 'DealDamage', damage: blow.damage, fells: blow.fells }
  },
  fate({ next }) {
    const fate = next('DamageDealt')?.slays ? 'dead' : next('StatusChanged')?.status
    return fate === 'dead' || fate === 'incapacitated' ? { type: 'ChooseFate', fate } : undefined
  },
  hits({ about, played }) {
    const blow = blowsIn(played)[about.hits]
    // A hit on the first target follows the volley, if the correction has turned that on someone else.
    const turned = blow?.target !== lastOf(played, 'VolleyBegan')?.target
    const weapon = allOf(played, 'VolleyHit')[about.hits]?.weapon
    return blow
      ? { type: 'EnterHit', ...blow, weapon, target: turned ? blow.target : undefined }
      : { type: 'EndVolley' }
  },
  rider: ({ played, next }) => riderAsPlayed(played, next('RiderSettled')),
  rout({ played, next }) {
    if (lastOf(played, 'MoraleChecked')?.held) return undefined
    const how = next('StatusChanged')?.status
    return { type: 'Rout', how: how === 'fled' || how === 'surrendered' ? how : 'fight on' }
  },
}
