import type { Side } from '../fight/combatant'
import type { Recruits } from '../fight/muster'
import type { Patch } from '../fight/patch'
import { type FormContext, fieldsFor, parseText, parseWhole } from '../games/kit/sheet-fields'
import { LIMITS } from '../rules/limits'
import { fail, ok, type Result } from '../rules/result'

/** A form's contents, or its complaints, by field. */
export type FormText = Partial<Record<string, string>>

export function typedFrom(sheet: Patch, context: FormContext): FormText {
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
export class FormReading {
  readonly errors: FormText = {}
  readonly patch: Patch = {}

  take<Value>(key: string, result: Result<Value>): Value | undefined {
    if (result.ok) return result.value
    this.errors[key] = result.error
    return undefined
  }

  fields(typed: FormText, context: FormContext, wanted: (key: string) => boolean): void {
    for (const [key, field] of fieldsFor(context))
      if (wanted(key)) Object.assign(this.patch, this.take(key, field.read(typed[key] ?? '', context)))
  }

  name(text = ''): string {
    return this.take('name', text.trim() === '' ? fail('Give a name.') : parseText(text, 'name')) ?? ''
  }

  outcome<Value>(value: Value): Result<Value, FormText> {
    return Object.keys(this.errors).length > 0 ? fail(this.errors) : ok(value)
  }
}

/** The fields that can be read so far, for showing what the blank ones will come to. */
export function readSoFar(typed: FormText, context: FormContext): Patch {
  const reading = new FormReading()
  reading.fields(typed, context, () => true)
  return reading.patch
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
export function readRecruits(
  typed: FormText,
  context: FormContext,
  side: Side,
  room: number,
): Result<Recruits, FormText> {
  const reading = new FormReading()
  reading.fields(typed, context, () => true)
  const name = reading.name(typed.name)
  const asked = parseWhole(typed.count?.trim() || '1', 1, Number.MAX_SAFE_INTEGER)
  const crowded = fail(`A fight holds at most ${LIMITS.combatants} combatants: there is room for ${room} more.`)
  const count = reading.take(
    'count',
    !asked.ok ? fail('Enter a whole number, 1 or more.') : asked.value > room ? crowded : asked,
  )
  const hp = reading.take('maxHp', parseHpList(typed.maxHp ?? '', count ?? 1))
  const rolls = context.role !== 'character' && context.role !== 'hireling' && !reading.patch.ownHp
  const sheet = { ...reading.patch, name, side, role: context.role }
  return reading.outcome({ sheet, count, hp: hp?.length ? hp : rolls ? 'roll' : undefined })
}
