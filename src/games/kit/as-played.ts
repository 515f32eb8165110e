import type * as v from 'valibot'
import type { Affect, Effect } from '../../fight/actions/effects'
import { hpOf } from '../../fight/derived'
import type { CoreEvent } from '../../fight/events'
import type { CoreFight } from '../../fight/state'
import { findAll } from '../../fight/state'
import type { Typed } from '../../log/by-type'
import { allOf } from '../../log/by-type'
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

function effectAsPlayed(fight: CoreFight, played: Played): Effect | undefined {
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
export function affectAsPlayed(fight: CoreFight, played: Played): Affect | undefined {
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
