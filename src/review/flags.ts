import { dequal } from 'dequal/lite'
import type { FightJournal } from '../engine/fight-log'
import { FIGHT, stepThrough } from '../engine/fight-log'
import type { Combatant } from '../fight/combatant'
import { hpOf, statusOf } from '../fight/derived'
import { isDeadForGood, mayRise } from '../fight/effects/abilities'
import { effectThat } from '../fight/effects/in-force'
import { regrowthDue, type Tick } from '../fight/effects/ticks'
import { keepsRoundMoving } from '../fight/events'
import { hasFallen, isPastHealing, isUp, whyOut } from '../fight/health'
import { capitalised, mention } from '../fight/names'
import { find, findAll } from '../fight/state'
import type { Fight, FightEvent } from '../games/registry'
import { reviewOf, wholeGameOf } from '../games/whole-games'
import { type EffectiveEntry, historyOf } from '../log/history'
import { namedIn } from './cast'

const NOT_THERE = 'It involves someone who was not in the fight.'

function unable(fight: Fight, id: string): string | undefined {
  const actor = find(fight, id)
  if (!actor) return undefined
  const why = whyOut(actor) ?? effectThat('cannotAct', actor)?.name
  return !why || fight.owed.includes(id) ? undefined : `${capitalised(mention(actor))} was ${why} by then.`
}

/** The gate that is closed to an event, unless the referee had set that very one aside. */
function closedTo(fight: Fight, event: FightEvent, actor: Combatant, target: Combatant): string | undefined {
  if (hasFallen(target) && !mayRise(target)) return `${capitalised(mention(target))} was already ${statusOf(target)}.`
  const objection = reviewOf(event)?.objectionTo?.(fight, event, actor, target)
  if ('setAside' in event && dequal(event.setAside, objection)) return undefined
  const reason = wholeGameOf(fight).explain(objection, fight)?.reason
  // Format 1 kept no code, and its words are all there is to go by.
  return 'overrode' in event && event.overrode === reason ? undefined : reason
}

/** Why a tick would not happen, or not for that much. */
function misfitOf(fight: Fight, { target, name, how, amount }: Tick): string | undefined {
  const someone = find(fight, target)
  if (!someone) return NOT_THERE
  const who = capitalised(mention(someone))
  if (how !== 'regrows') {
    if (isDeadForGood(someone)) return `${who} was dead by then.`
    return someone.conditions.some((each) => each.name === name) ? undefined : `${who} was not ${name} by then.`
  }
  const due = regrowthDue(someone, fight.round)
  return due === amount ? undefined : `${who} would have regained ${due} hp, not ${amount}.`
}

/** Why what was recorded of someone's hit points no longer follows from them. */
function staleHpIn(fight: Fight, event: FightEvent): string | undefined {
  const said = (ids: string[], isStale: (someone: Combatant) => boolean, words: string): string | undefined => {
    const someone = findAll(fight, ids).find(isStale)
    return someone && `${capitalised(mention(someone))} ${words} by then.`
  }
  if (event.type === 'Healed') return said(event.targets, isPastHealing, 'was dead')
  if (event.type === 'RisingTimed') return said([event.target], (someone) => !mayRise(someone), 'was not rising')
  if (event.type !== 'AbilityUsed' || event.hp === undefined) return undefined
  return said([event.actor], (someone) => isUp(someone) && hpOf(someone) !== event.hp, `did not have ${event.hp} hp`)
}

/** Why an event would not be allowed, in the fight just before it. */
function faultIn(fight: Fight, event: FightEvent): string | undefined {
  if (event.type === 'EffectTicked') return misfitOf(fight, event)
  if (event.type === 'RiderSettled') return undefined
  if (keepsRoundMoving(event) || event.type === 'CombatantsJoined') return undefined
  const isKnown = (id: string): boolean =>
    !!find(fight, id) || (event.type === 'CombatantsEdited' && fight.removed.some((gone) => gone.id === id))
  if (!namedIn(event).every(isKnown)) return NOT_THERE
  if ('actors' in event) return event.actors.map((id) => unable(fight, id)).find(Boolean)
  const actor = 'actor' in event ? find(fight, event.actor) : undefined
  const target = 'target' in event ? find(fight, event.target) : undefined
  if (!actor) return undefined
  const gamesFault = reviewOf(event)?.faultIn?.(fight, event, actor)
  if (!target && event.type !== 'DeedDone' && event.type !== 'AbilityUsed') return gamesFault
  return unable(fight, actor.id) ?? (target && closedTo(fight, event, actor, target)) ?? gamesFault
}

function objectionsIn(entries: readonly EffectiveEntry<FightEvent>[]): Map<string, string[]> {
  const fight = FIGHT.initial()
  const objections = new Map<string, string[]>()
  for (const {
    event,
    entry: { action },
    apply,
  } of stepThrough(entries, fight)) {
    const fault = faultIn(fight, event) ?? staleHpIn(fight, event)
    if (fault) objections.set(action, [...(objections.get(action) ?? []), fault])
    apply()
  }
  return objections
}

/** The actions that were allowed as played and are not with the corrections, each with the reason. */
export function flagsOf({ entries, history }: FightJournal): Map<string, string> {
  if (!history.effective.some(({ corrects }) => corrects)) return new Map()
  const asPlayed = objectionsIn(historyOf(entries, FIGHT.outlasts, { corrections: false }).effective)
  return new Map(
    [...objectionsIn(history.effective)].flatMap(([action, objections]) => {
      const fresh = objections.find((objection) => !asPlayed.get(action)?.includes(objection))
      return fresh ? [[action, fresh] as const] : []
    }),
  )
}
