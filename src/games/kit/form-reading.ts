import type { Patch } from '../../fight/patch'
import { LIMITS } from '../../rules/limits'
import type { Result } from '../../rules/result'
import { fail, ok } from '../../rules/result'
import { parseText, parseWhole } from '../../rules/typed-text'

/** A form's contents, or its complaints, by field. */
export type FormText = Partial<Record<string, string>>

/** Gathers values, and a complaint for each field that has one. */
export class FormReading {
  readonly errors: FormText = {}
  readonly patch: Patch = {}

  take<Value>(key: string, result: Result<Value>): Value | undefined {
    if (result.ok) return result.value
    this.errors[key] = result.error
    return undefined
  }

  name(text = ''): string {
    return this.take('name', text.trim() === '' ? fail('Give a name.') : parseText(text, 'name')) ?? ''
  }

  outcome<Value>(value: Value): Result<Value, FormText> {
    return Object.keys(this.errors).length > 0 ? fail(this.errors) : ok(value)
  }
}

/** A form as it was opened, and what has been entered in it since. */
export interface Filling {
  opened: FormText
  entered: FormText
}

export function numberIn(text: string | undefined): number | undefined {
  const read = parseWhole(text ?? '', -LIMITS.amount, LIMITS.amount)
  return read.ok ? read.value : undefined
}

/** Whether a field that had something in it now has something else. */
export const wasChanged = ({ opened, entered }: Filling, key: string): boolean =>
  !!opened[key] && (entered[key] ?? opened[key])?.trim() !== opened[key]
