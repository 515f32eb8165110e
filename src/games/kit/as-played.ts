import type * as v from 'valibot'
import type { UseAbility } from '../../fight/actions/abilities'
import type { Affect, Change } from '../../fight/actions/effects'
import type { RiderCommand } from '../../fight/actions/riders'
import { hpOf } from '../../fight/derived'
import { resistanceOf } from '../../fight/effects/resistance'
import type { CoreEvent } from '../../fight/events'
import type { CoreFight } from '../../fight/state'
import { findAll } from '../../fight/state'
import type { Typed } from '../../log/by-type'
import { allOf } from '../../log/by-type'
import { durationOf } from '../../rules/abilities/effect'
import type { Subjects } from './questions'

// Reads an action back into what was entered for it, so that a correction opens as it was played.
// `fight` is the rehearsal, and `played` are the action's events.

export type Played<Event = never> = readonly (Event | CoreEvent)[]

/** For each question, the answer that it was given. `next` finds the first event of a type that the rehearsal has yet to repeat. */
export type AnswersAsPlayed<Event extends Typed, Command, Each extends Subjects> = {
  [Name in keyof Each]: (given: {
    about: v.InferOutput<Each[Name]>
    played: Played<Event>
    next<Type extends (Event | CoreEvent)['type']>(type: Type): Extract<Event | CoreEvent, { type: Type }> | undefined
  }) => Command | undefined
}

function changeAsPlayed(fight: CoreFight, played: Played): Change | undefined {
  const rounds = (ends?: { round: number }): number | undefined => ends && ends.round - fight.round
  const damage = allOf(played, 'DamageDealt')
  const full = damage.find(({ halved }) => !halved)
  const halved = damage.find(({ halved }) => halved)
  const dealt = full?.whole ?? full?.amount ?? halved?.whole ?? (halved && halved.amount * 2)
  const anySaved = allOf(played, 'SaveMade').some(({ saved }) => saved)
  if (dealt !== undefined) {
    const kinds = damage[0]?.kinds
    const regardless =
      kinds &&
      damage.some(
        ({ targets, resisted }) => !resisted && findAll(fight, targets).some((each) => resistanceOf(each, { kinds })),
      )
    return { kind: 'damage', amount: dealt, onSave: anySaved && !halved ? 'none' : 'half', kinds, regardless }
  }
  const [healed] = allOf(played, 'Healed')
  const [status] = allOf(played, 'StatusChanged')
  // Healing stands up those whose hp are unknown. A status heals those whose hp are 0.
  const onlyRose = !status || findAll(fight, status.targets).every((each) => hpOf(each) === undefined)
  if (healed && onlyRose) return { kind: 'healing', amount: healed.amount }
  if (status) return { kind: 'status', status: status.status, rounds: status.rounds ?? rounds(status.ends) }
  const [gained] = allOf(played, 'ConditionGained')
  if (gained?.condition.does) {
    const { name, called, does } = gained.condition
    const lasts = gained.rounds ? durationOf(gained.rounds) : undefined
    return { kind: 'effect', effect: { name, called, does, lasts } }
  }
  if (gained) return { kind: 'condition', name: gained.condition.name, rounds: rounds(gained.condition.ends) }
  if (allOf(played, 'StaggerChanged')[0]?.staggered) return { kind: 'staggered' }
  if (allOf(played, 'Injured').length > 0) return { kind: 'maimed' }
  // Where everyone saved, the log does not say from what.
  return anySaved ? { kind: 'damage', amount: 0, onSave: 'none' } : undefined
}

/** Damage, healing or an effect. */
export function affectAsPlayed(fight: CoreFight, played: Played): Affect | undefined {
  const effect = changeAsPlayed(fight, played)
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

export function useAsPlayed(played: Played<Typed>, used: Extract<CoreEvent, { type: 'AbilityUsed' }>): UseAbility {
  const { actor, power, targets, totals, regardless, missed } = used
  const saved = played.flatMap((event) => ('saved' in event && event.saved ? event.target : []))
  return { type: 'UseAbility', actor, power, targets, totals, saved, regardless, missed }
}

/** `settled` is the next rider that the rehearsal has yet to repeat. */
export function riderAsPlayed(
  played: Played<Typed>,
  settled: Extract<CoreEvent, { type: 'RiderSettled' }> | undefined,
): RiderCommand | undefined {
  if (!settled) return undefined
  if (settled.waived) return { type: 'WaiveRider' }
  const answer: RiderCommand = { type: 'SettleRider' }
  for (const event of played.slice(played.indexOf(settled) + 1)) {
    if (event.type === 'RiderSettled' || ('cause' in event && event.cause)) break
    if ('saved' in event) answer.saved = event.saved
    if ('amount' in event && 'targets' in event) answer.damage = ('whole' in event && event.whole) || event.amount
    if ('status' in event && event.status === 'dead') answer.dies = true
  }
  return answer
}
