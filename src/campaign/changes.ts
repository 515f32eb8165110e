import type { Combatant } from '../fight/combatant'
import { type Changes, changesFor, type Patch } from '../fight/patch'

/** Changes as the patch that would make them. */
export const patchIn = (changes: Changes | undefined): Patch => ({
  ...changes?.set,
  ...Object.fromEntries(changes?.cleared?.map((key) => [key, undefined]) ?? []),
})

/** The changes that turn one sheet into another. */
export const changesBetween = (from: Combatant, to: Combatant): Changes | undefined =>
  changesFor(from, { ...Object.fromEntries(Object.keys(from).map((key) => [key, undefined])), ...to })
