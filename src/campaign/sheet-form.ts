import type { Wishes } from '../fight/core/changes'
import { type Combatant, hpOf, type Side } from '../fight/core/combatant'
import { type Recruits, renaming } from '../fight/core/muster'
import { SHIELD_AC } from '../rules/d20'
import { LIMITS } from '../rules/limits'
import { fail, ok, type Result } from '../rules/result'
import { type FormContext, fieldsFor, parseText, parseWhole } from './sheet-fields'

/** A form's contents, or its complaints, by field. */
export type Typed = Partial<Record<string, string>>

export function typedFrom(sheet: Wishes, context: FormContext): Typed {
  const { name = '', label = '', maxHp, ownHp, damage = 0 } = sheet
  const kept = maxHp !== undefined && !ownHp
  return {
    ...Object.fromEntries(fieldsFor(context).map(([key, field]) => [key, field.show(sheet, context)])),
    name,
    label,
    maxHp: `${maxHp ?? ''}`,
    hp: kept ? `${Math.max(0, maxHp - damage)}` : '',
    taken: `${damage}`,
  }
}

/** Gathers values, and a complaint for each field that has one. */
export class Reading {
  readonly errors: Typed = {}
  readonly wishes: Wishes = {}

  take<Value>(key: string, result: Result<Value>): Value | undefined {
    if (result.ok) return result.value
    this.errors[key] = result.error
    return undefined
  }

  fields(typed: Typed, context: FormContext, wanted: (key: string) => boolean): void {
    for (const [key, field] of fieldsFor(context))
      if (wanted(key)) Object.assign(this.wishes, this.take(key, field.read(typed[key] ?? '', context)))
  }

  name(text = ''): string {
    return this.take('name', text.trim() === '' ? fail('Give a name.') : parseText(text, 'name')) ?? ''
  }

  outcome<Value>(value: Value): Result<Value, Typed> {
    return Object.keys(this.errors).length > 0 ? fail(this.errors) : ok(value)
  }
}

/** The fields that can be read so far, for showing what the blank ones will come to. */
export function readSoFar(typed: Typed, context: FormContext): Wishes {
  const reading = new Reading()
  reading.fields(typed, context, () => true)
  return reading.wishes
}

export function parseHpList(text: string, count?: number): Result<number[]> {
  const each = text
    .split(/[,;\s]+/)
    .filter(Boolean)
    .map((word) => parseWhole(word, 1, LIMITS.amount))
  const hp = each.flatMap((read) => (read.ok ? read.value : []))
  if (hp.length < each.length) return fail('Hit points are whole numbers from 1 to 99,999.')
  return hp.length <= 1 || hp.length === count || count === undefined
    ? ok(hp)
    : fail(count > 1 ? `Give one number, or ${count}.` : 'Give one number.')
}

/** A monster with hit dice and no hit points typed has them rolled. */
export function readRecruits(typed: Typed, context: FormContext, side: Side, room: number): Result<Recruits, Typed> {
  const reading = new Reading()
  reading.fields(typed, context, () => true)
  const name = reading.name(typed.name)
  const asked = parseWhole(typed.count?.trim() || '1', 1, Number.MAX_SAFE_INTEGER)
  const crowded = fail(`A fight holds at most ${LIMITS.combatants} combatants: there is room for ${room} more.`)
  const count = reading.take(
    'count',
    !asked.ok ? fail('Enter a whole number, 1 or more.') : asked.value > room ? crowded : asked,
  )
  const hp = reading.take('maxHp', parseHpList(typed.maxHp ?? '', count ?? 1))
  const rolls = context.role !== 'character' && context.role !== 'hireling' && !reading.wishes.ownHp
  const sheet = { ...reading.wishes, name, side, role: context.role }
  return reading.outcome({ sheet, count, hp: hp?.length ? hp : rolls ? 'roll' : undefined })
}

/** Only the fields that were touched, so that a whole group can be edited without making its members alike. */
export function readEdit(
  typed: Typed,
  context: FormContext,
  someone: Combatant,
  wholeGroup = false,
): Result<Wishes, Typed> {
  const was = typedFrom(someone, context)
  const touched = (key: string): boolean => (typed[key] ?? '') !== (was[key] ?? '')
  const reading = new Reading()
  const { wishes } = reading
  reading.fields(typed, context, touched)
  if (touched('name')) Object.assign(wishes, renaming(someone, reading.name(typed.name), wholeGroup))
  if (touched('label')) wishes.label = reading.take('label', parseText(typed.label ?? '', 'name')) || undefined
  if (touched('maxHp')) wishes.maxHp = reading.take('maxHp', parseHpList(typed.maxHp ?? '', 1))?.[0]
  const after = { ...someone, ...wishes }
  if (hpOf(after) === undefined) {
    if (touched('taken')) wishes.damage = reading.take('taken', parseWhole(typed.taken || '0', 0, LIMITS.amount))
  } else if (touched('hp')) {
    const most = after.maxHp ?? 0
    wishes.damage = most - (reading.take('hp', parseWhole(typed.hp || `${most}`, 0, most)) ?? 0)
  }
  // Taking up or dropping a shield moves AC with it, unless AC was typed as well.
  if (touched('shield') && !touched('ac') && someone.ac !== undefined)
    wishes.ac = someone.ac + (wishes.shield ? SHIELD_AC : -SHIELD_AC)
  return reading.outcome(wishes)
}
