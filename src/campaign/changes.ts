import { dequal } from 'dequal/lite'
import type { Combatant } from '../fight/combatant'
import { hpOf } from '../fight/derived'
import { type Changes, changesFor, type Patch } from '../fight/patch'
import { plain } from '../log/entry'
import { goesItemByItem, rebased } from '../log/merging/rebase'
import type { CampaignEvent, Carried } from './campaign'
import type { Encounter } from './prepared/encounter'

/** Changes as the patch that would make them. */
export const patchIn = (changes: Changes | undefined): Patch => ({
  ...changes?.set,
  ...Object.fromEntries(changes?.cleared?.map((key) => [key, undefined]) ?? []),
})

/** The changes that turn one sheet into another. */
export const changesBetween = (from: Combatant, to: Combatant): Changes | undefined =>
  changesFor(from, { ...Object.fromEntries(Object.keys(from).map((key) => [key, undefined])), ...to })

/** The event for an edit. It says what any list was, so that another device's changes to other items will stand. */
export function editOf(member: Combatant, changes: Changes | undefined): CampaignEvent[] {
  const had: Record<string, unknown> = member
  const lists = Object.keys(patchIn(changes))
    .filter(goesItemByItem)
    .map((key) => [key, had[key] ?? []])
  const was = lists.length > 0 ? Object.fromEntries(lists) : undefined
  return changes ? [{ type: 'CharactersEdited', ids: [member.id], changes, was }] : []
}

/** The event that changes those fields of an encounter that really differ. */
export function editOfEncounter(encounter: Encounter, wanted: Partial<Encounter>): CampaignEvent[] {
  const { id, combatants, dice } = encounter
  const had: Record<string, unknown> = encounter
  const changed = Object.entries(wanted).filter(([key, value]) => !dequal(had[key], value))
  const set = Object.fromEntries(changed.filter(([, value]) => value !== undefined))
  const unset = changed.filter(([, value]) => value === undefined).map(([key]) => key)
  const was = changed.some(([key]) => key === 'combatants' || key === 'dice') ? { combatants, dice } : undefined
  return changed.length > 0 ? [{ type: 'EncounterEdited', encounter: id, set, unset, was }] : []
}

/**
 * Someone's damage once a fight has taken them from `before` to `after`. Its wounds and healing count from the hit
 * points that they have, which another fight or a rest may have changed. Someone whom it left at 0 hp is at 0.
 */
export function damageAfter(member: Combatant, before: Combatant, after: Combatant, earlier?: Carried): number {
  const [wasFallen, isFallen] = [hpOf(before) === 0, hpOf(after) === 0]
  if (isFallen && !wasFallen) return Math.max(after.damage, member.maxHp ?? 0)
  const healed = before.damage - after.damage
  if (healed > 0 && earlier?.spared && earlier.handed) {
    // A wound that never landed is not there to be taken back.
    const landed = before.damage - earlier.handed.damage - earlier.spared
    return Math.max(0, member.damage - Math.max(healed - earlier.spared, Math.min(healed, landed), 0))
  }
  if (wasFallen && !isFallen && hpOf(member) === 0) return after.damage
  return Math.max(0, member.damage - healed)
}

/** A sheet with what a fight and the campaign have each done to it, unless they have set one field in different ways. */
export function withBothChanges(
  base: Combatant | undefined,
  inFight: Combatant,
  inCampaign: Combatant | undefined,
  earlier?: Carried,
): Combatant | undefined {
  if (!base || !inCampaign) return undefined
  const was: Record<string, unknown> = base
  const has: Record<string, unknown> = inCampaign
  const news = Object.entries(patchIn(changesBetween(base, inFight))).filter(([key]) => key !== 'damage')
  const isAtOdds = ([key, value]: [string, unknown]): boolean =>
    !goesItemByItem(key) && !dequal(has[key], was[key]) && !dequal(has[key], value)
  if (news.some(isAtOdds)) return undefined
  return plain({
    ...inCampaign,
    ...Object.fromEntries(news.map(([key, value]) => [key, rebased<unknown>(key, was[key], value, has[key])])),
    damage: damageAfter(inCampaign, base, inFight, earlier),
  })
}
