import type { Combatant } from '../fight/combatant'
import { hpOf } from '../fight/derived'
import { renaming } from '../fight/inflection'
import { type Members, nameOf } from '../fight/names'
import type { Edits, Patch } from '../fight/patch'
import type { GameForm } from '../games/kit/form'
import type { Filling, FormText } from '../games/kit/form-reading'
import { FormReading } from '../games/kit/form-reading'
import type { FormContext } from '../games/kit/sheet-fields'
import { wholeGameOf } from '../games/whole-games'
import { LIMITS } from '../rules/limits'
import { fail, type Result } from '../rules/result'
import type { Settings } from '../rules/settings'
import { parseText, parseWhole } from '../rules/typed-text'
import { hpUnder, shownIn, showsHp } from './following'
import { parseHpList, readFields } from './sheet-form'

/** The sheet that the form starts from. For a group it is the first member's. */
export const sheetToEdit = (members: Members, settings: Settings): Combatant =>
  wholeGameOf({ settings }).form.tapped?.opened(members) ?? members[0]

/** What one member of a group makes of changes that are meant for all of them. */
function forMember(member: Combatant, patch: Patch, { tapped }: GameForm): Patch {
  const { maxHp: most } = patch
  const hp = hpOf(member)
  const keepsHp = most !== undefined && hp !== undefined && member.maxHp !== undefined
  return {
    ...(tapped?.forMember(patch, member) ?? patch),
    ...(keepsHp && { damage: most - hpUnder(most, { hp, most: member.maxHp ?? hp }) }),
  }
}

function damageShown(reading: FormReading, typed: FormText, most: number | undefined): number | undefined {
  if (!showsHp(typed)) return reading.take('taken', parseWhole(typed.taken || '0', 0, LIMITS.amount))
  const hp = most === undefined ? undefined : reading.take('hp', parseWhole(typed.hp ?? '', 0, most))
  return most === undefined || hp === undefined ? undefined : most - hp
}

/** Two of one name could not be told apart on the board, or in the log. */
function namesake(members: Members, edits: Edits, roster: readonly Combatant[]): Combatant | undefined {
  const names = members.map((member) => nameOf({ ...member, ...edits[member.id] }).toLowerCase())
  return roster.find((other) => !(other.id in edits) && names.includes(nameOf(other).toLowerCase()))
}

/**
 * What the form shows, as each member's changes. Only fields that were touched are in them, so that a group can be
 * edited without making its members alike. `tapped` is what was set by taps.
 */
export function readEdit(
  filling: Filling & { tapped: Patch },
  context: FormContext,
  members: Members,
  roster: readonly Combatant[],
): Result<Edits, FormText> {
  const [first, second] = members
  const typed = shownIn(filling, context)
  const differs = (key: string): boolean => (typed[key] ?? '') !== (filling.opened[key] ?? '')
  // Typing what the first of a group already has gives it to the rest.
  const touched = (key: string): boolean => differs(key) || (!!second && key in filling.entered)
  const reading = new FormReading()
  const { patch } = reading
  readFields(reading, typed, context, touched)
  if (differs('name')) Object.assign(patch, renaming(first, reading.name(typed.name), !!second))
  if (differs('label')) patch.label = reading.take('label', parseText(typed.label ?? '', 'name')) || undefined
  if (touched('maxHp')) patch.maxHp = reading.take('maxHp', parseHpList(typed.maxHp ?? '', 1))?.[0]
  const after = { ...first, ...patch }
  if (!second && ['hp', 'taken', 'maxHp', 'ownHp'].some(differs))
    patch.damage = damageShown(reading, typed, after.maxHp)
  const { form } = wholeGameOf(context)
  const all = { ...patch, ...(form.tapped?.stored(filling.tapped, { before: first, after }) ?? filling.tapped) }
  const edits = Object.fromEntries(members.map((member) => [member.id, second ? forMember(member, all, form) : all]))
  const taken = (differs('name') || differs('label')) && namesake(members, edits, roster)
  if (taken) reading.take(differs('label') ? 'label' : 'name', fail(`Someone else is ${nameOf(taken)}.`))
  return reading.outcome(edits)
}
