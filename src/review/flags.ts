import type { FightJournal } from '../engine/play'
import { type Combatant, hasFallen, hpOf, isUp, statusOf } from '../fight/combatant'
import { TURN_EVENTS } from '../fight/events'
import { capitalised, mention } from '../fight/names'
import { find } from '../fight/state'
import type { D20 } from '../games/d20/events'
import { canSunder, closedGate, prospectOf } from '../games/d20/stakes'
import { whyNoSwing } from '../games/d20/swings'
import { barred, sizeUp } from '../games/heartbreaker/called-shot'
import { outOfReach } from '../games/heartbreaker/reach'
import { evolve, FIGHT, type Fight, type FightEvent } from '../games/registry'
import { type EffectiveEntry, historyOf } from '../log/history'
import { namedIn } from './cast'
import { priceDue } from './prices'

function unable(fight: Fight, id: string): string | undefined {
  const actor = find(fight, id)
  if (!actor) return undefined
  return isUp(actor) || fight.owed.includes(id)
    ? undefined
    : `${capitalised(mention(actor))} was ${statusOf(actor)} by then.`
}

function byTheRules(fight: Fight, event: FightEvent, actor: Combatant, target: Combatant): string | undefined {
  if (hasFallen(target)) return `${capitalised(mention(target))} was already ${statusOf(target)}.`
  const part = target.parts?.find(({ name }) => 'part' in event && name === event.part)
  if (event.type === 'AttackMade') return whyNoSwing(fight, actor, target, !!event.missile)
  if (event.type === 'BlowBegan' && !event.counter) return outOfReach(actor, target, part)?.reason
  const band = event.type === 'ManeuverRolled' && prospectOf(fight, actor, target)?.band
  if (band) return closedGate(fight, event.kind, actor, target, band)?.reason
  const size = event.type === 'CalledShotRolled' && sizeUp(actor, target, part)?.size
  return size ? barred(event.kind, actor, target, size, part)?.reason : undefined
}

function wrongPrice(fight: Fight, paid: D20<'CostPaid'>, fighter: Combatant): string | undefined {
  const [hp, due] = [hpOf(fighter), priceDue(fight, paid)]
  if (hp === undefined || due === undefined) return undefined
  const left = Math.max(0, hp - (paid.amount ?? 0))
  return `The price no longer fits: from ${hp} hp the rules leave ${mention(fighter)} at ${hp - due}, not ${left}.`
}

/** Why an event would not be allowed, in the fight just before it. */
function objectionTo(fight: Fight, event: FightEvent): string | undefined {
  if (TURN_EVENTS.has(event.type) || event.type === 'CombatantsJoined') return undefined
  const isKnown = (id: string): boolean =>
    !!find(fight, id) || (event.type === 'CombatantsEdited' && fight.removed.some((gone) => gone.id === id))
  if (!namedIn(event).every(isKnown)) return 'It involves someone who was not in the fight.'
  const actor = 'actor' in event ? find(fight, event.actor) : undefined
  const target = 'target' in event ? find(fight, event.target) : undefined
  if (event.type === 'VolleyBegan') return event.actors.map((id) => unable(fight, id)).find(Boolean)
  if (!actor) return undefined
  if (event.type === 'ShieldSundered' && !canSunder(actor)) return 'There was no shield to sunder.'
  if (event.type === 'CostPaid') return wrongPrice(fight, event, actor)
  if (!target && event.type !== 'DeedDone') return undefined
  return unable(fight, actor.id) ?? (target && byTheRules(fight, event, actor, target))
}

function objectionsIn(effective: readonly EffectiveEntry<FightEvent>[]): Map<string, string[]> {
  const fight = FIGHT.initial()
  const objections = new Map<string, string[]>()
  for (const { action, events } of effective)
    for (const event of events) {
      const objection = objectionTo(fight, event)
      const overridden = 'overrode' in event && event.overrode === objection
      if (objection && !overridden) objections.set(action, [...(objections.get(action) ?? []), objection])
      evolve(fight, event)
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
