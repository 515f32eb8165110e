import type { Affect, Effect } from '../../fight/actions/effects'
import { hpOf } from '../../fight/combatant'
import { find, findAll } from '../../fight/state'
import { aimAt, type Stance } from '../d20/aim'
import type { AttackCommand } from '../d20/attack'
import type { D20 } from '../d20/events'
import { prospectOf, type Ruling } from '../d20/stakes'
import { stanceIn } from '../d20/volley'
import type { Command, Fight, FightEvent } from '../registry'

// Reads an action back into what was entered for it, so that a correction opens as it was played.
// `fight` is the rehearsal, and `played` are the action's events.

type Of<Type extends FightEvent['type']> = Extract<FightEvent, { type: Type }>

export const allOf = <Type extends FightEvent['type']>(events: readonly FightEvent[], type: Type): Of<Type>[] =>
  events.filter((event): event is Of<Type> => event.type === type)

/** Each blow as it was entered: before any bonus that Sunder added, and whether it was said to drop its target. */
function blowsIn(played: readonly FightEvent[]): { damage: number; target?: string; fells: boolean }[] {
  return played.flatMap((event, place) => {
    if (event.type !== 'DamageDealt') return []
    const fells = played[place + 1]?.type === 'StatusChanged'
    return [{ damage: event.amount - (event.bonus ?? 0), target: event.targets[0], fells }]
  })
}

export function weaponAsPlayed(fight: Fight, actor: string | undefined, name: string | undefined): number | undefined {
  const place = find(fight, actor)?.attacks?.findIndex((attack) => attack.name === name) ?? -1
  return place < 0 ? undefined : place
}

export function attackAsPlayed(fight: Fight, made: D20<'AttackMade'>, played: readonly FightEvent[]): AttackCommand {
  const { actor, target, hit, adjusted, stepped, edge, roll } = made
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
    faces: roll?.faces,
    weapon: weaponAsPlayed(fight, actor, made.weapon),
    missile: !!made.missile,
    edge: edge === usualEdge ? undefined : (edge ?? 'none'),
  }
}

export const volleyAsPlayed = (fight: Fight, volley: D20<'VolleyBegan'>): Stance => ({
  ...stanceIn(volley),
  weapon: weaponAsPlayed(fight, volley.actors[0], volley.weapon),
})

/** The referee's say is recorded only in the working of a maneuver, and only in the number needed for a stunt. */
export function rulingAsPlayed(fight: Fight, event: D20<'ManeuverRolled' | 'StuntAttempted'>): Ruling {
  if (event.type === 'ManeuverRolled') {
    const says = (words: string): boolean => event.working.includes(words)
    return {
      vulnerable: says('vulnerable'),
      resistant: says('resistant'),
      need: says('set to') ? event.need : undefined,
    }
  }
  const [actor, target] = [find(fight, event.actor), find(fight, event.target)]
  return actor && target && prospectOf(fight, actor, target)?.need === event.need ? {} : { need: event.need }
}

function effectAsPlayed(fight: Fight, played: readonly FightEvent[]): Effect | undefined {
  const rounds = (ends?: { round: number }): number | undefined => ends && ends.round - fight.round
  const full = allOf(played, 'DamageDealt').find(({ halved }) => !halved)
  const halved = allOf(played, 'DamageDealt').find(({ halved }) => halved)
  const dealt = full?.amount ?? halved?.whole ?? (halved && halved.amount * 2)
  const anySaved = allOf(played, 'SaveMade').some(({ saved }) => saved)
  if (dealt !== undefined) return { kind: 'damage', amount: dealt, onSave: anySaved && !halved ? 'none' : 'half' }
  const [healed] = allOf(played, 'Healed')
  const [status] = allOf(played, 'StatusChanged')
  // Healing stands up those whose hp are unknown. A status heals those whose hp are 0.
  const onlyRose = !status || findAll(fight, status.targets).every((each) => hpOf(each) === undefined)
  if (healed && onlyRose) return { kind: 'healing', amount: healed.amount }
  if (status) return { kind: 'status', status: status.status, rounds: rounds(status.ends) }
  const [gained] = allOf(played, 'ConditionGained')
  if (gained) return { kind: 'condition', name: gained.condition.name, rounds: rounds(gained.condition.ends) }
  if (allOf(played, 'StaggerChanged')[0]?.staggered) return { kind: 'staggered' }
  if (allOf(played, 'Injured').length > 0) return { kind: 'maimed' }
  // Where everyone saved, the log does not say from what.
  return anySaved ? { kind: 'damage', amount: 0, onSave: 'none' } : undefined
}

/** Damage, healing, a status or a condition. */
export function affectAsPlayed(fight: Fight, played: readonly FightEvent[]): Affect | undefined {
  const effect = effectAsPlayed(fight, played)
  if (!effect || allOf(played, 'CombatantsJoined').length > 0) return undefined
  const [deed] = allOf(played, 'DeedDone')
  const saves = allOf(played, 'SaveMade')
  const touched = [
    ...played.flatMap((event) => ('targets' in event ? event.targets : [])),
    ...saves.map(({ target }) => target),
  ]
  const saved = saves.filter((save) => save.saved).map(({ target }) => target)
  return { type: 'Affect', actor: deed?.actor, note: deed?.note, targets: [...new Set(touched)], saved, effect }
}

/** The answer that the open question was given. `soFar` are the rehearsal's events, for one that is asked again and again. */
export function answerAsPlayed(
  fight: Fight,
  played: readonly FightEvent[],
  soFar: readonly FightEvent[],
): Command | undefined {
  const next = <Type extends FightEvent['type']>(type: Type): Of<Type> | undefined =>
    allOf(played, type)[allOf(soFar, type).length]
  const status = next('StatusChanged')?.status
  switch (fight.open?.step) {
    case 'shield':
      return next('CostPaid') && { type: 'ChooseShield', sunder: !!next('ShieldSundered') }
    case 'damage': {
      const [blow] = blowsIn(played)
      return blow && { type: 'DealDamage', damage: blow.damage, fells: blow.fells }
    }
    case 'fate':
      return status === 'dead' || status === 'incapacitated' ? { type: 'ChooseFate', fate: status } : undefined
    case 'hits': {
      const blow = blowsIn(played)[fight.volley?.hits ?? 0]
      // A hit on the first target follows the volley, if the correction has turned that on someone else.
      const turned = blow?.target !== allOf(played, 'VolleyBegan')[0]?.target
      return blow ? { type: 'EnterHit', ...blow, target: turned ? blow.target : undefined } : { type: 'EndVolley' }
    }
    case 'rout':
      if (allOf(played, 'MoraleChecked')[0]?.held) return undefined
      return { type: 'Rout', how: status === 'fled' || status === 'surrendered' ? status : 'fight on' }
    case 'dice': {
      const die = next('DieKept')
      return die && { type: 'ThrowDice', faces: { kept: die.kept, locator: die.locator } }
    }
    case 'crit': {
      const crit = next('CritRolled')
      return crit && { type: 'RollCrit', face: crit.face }
    }
    case 'counter': {
      const answer = next('CounterAnswered')
      return answer && { type: 'AnswerCounter', taken: answer.taken }
    }
    case 'quality': {
      const check = next('QualityChecked')
      return check && { type: 'CheckQuality', ...(check.roll ? { face: check.roll.total } : { held: check.held }) }
    }
    case 'name': {
      const earned = next('NameEarned')
      if (next('NamePutOff') && !earned) return { type: 'Abandon' }
      return allOf(played, 'NameOffered')[0] && { type: 'ClaimDie', hireling: earned?.hireling, name: earned?.name }
    }
    case 'wound': {
      const located = next('WoundLocated')
      if (located) return { type: 'LocateWound', face: located.roll.total }
      return allOf(played, 'QuestionLeft')[0] && { type: 'Abandon' }
    }
    case 'nerve':
      return status === 'fled' || status === 'surrendered' ? { type: 'BreakHireling', how: status } : undefined
    default:
      return undefined
  }
}
