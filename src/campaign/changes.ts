import { dequal } from 'dequal/lite'
import type { Combatant } from '../fight/combatant'
import { type Changes, changesFor, type Patch } from '../fight/patch'
import { plain } from '../log/entry'
import { goesItemByItem } from '../log/merging/rebase'
import type { CampaignEvent } from './campaign'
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

/** A sheet with the changes that two others have made to it, unless they have changed one field in different ways. */
export function withBothChanges(base: Combatant | undefined, one: Combatant, other?: Combatant): Combatant | undefined {
  if (!base || !other) return undefined
  const first = patchIn(changesBetween(base, one))
  const second: Record<string, unknown> = patchIn(changesBetween(base, other))
  const areAtOdds = Object.entries(first).some(([key, value]) => key in second && !dequal(second[key], value))
  return areAtOdds ? undefined : plain({ ...other, ...first })
}
