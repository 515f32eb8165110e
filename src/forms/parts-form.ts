import * as v from 'valibot'
import { FormReading, type FormText } from '../games/kit/form-reading'
import { makeDice, parseDice } from '../rules/dice'
import { fail, ok, type Result } from '../rules/result'
import { parseText, parseWhole } from '../rules/typed-text'

// A form that shows only the parts that have been added to it. Effects and abilities are both built on one.

export interface FormPart {
  /** Where its value goes: "uses", "save.against". */
  path: string
  label: string
  input: 'flag' | 'number' | 'text' | 'effect' | { one: readonly string[] } | { many: readonly string[] }
  read(text: string): Result<unknown>
  show?(value: unknown): string
  /** What it holds when it is added. */
  usual?: string
  hint?: string
  /** It is always on the form. */
  fixed?: boolean
  /** It means nothing without the part at this path, and is offered only beside it. */
  needs?: string
}

type Extras = Partial<FormPart>

export const flagPart = (path: string, label: string, extras?: Extras): FormPart => ({
  path,
  label,
  input: 'flag',
  read: () => ok(true),
  ...extras,
})

export const numberPart = (path: string, label: string, least: number, most: number, extras?: Extras): FormPart => ({
  path,
  label,
  input: 'number',
  usual: '1',
  read: (text) => parseWhole(text, least, most),
  ...extras,
})

export function readDice(text: string): Result<string> {
  const dice = parseDice(text)
  return dice.ok ? ok(makeDice(dice.value)) : dice
}

export const dicePart = (path: string, label: string, extras?: Extras): FormPart => ({
  path,
  label,
  input: 'text',
  usual: '1d6',
  read: readDice,
  ...extras,
})

export const textPart = (path: string, label: string, extras?: Extras): FormPart => ({
  path,
  label,
  input: 'text',
  read: (text) => (text.trim() === '' ? fail('Fill this in, or take it off.') : parseText(text, 'name')),
  ...extras,
})

export const choicePart = (path: string, label: string, one: readonly string[], extras?: Extras): FormPart => ({
  path,
  label,
  input: { one },
  usual: one[0],
  read: ok,
  ...extras,
})

/** Those ticked are held with commas between them. */
export const tickedIn = (text = ''): string[] => text.split(',').filter(Boolean)

export const ticksPart = (path: string, label: string, many: readonly string[], extras?: Extras): FormPart => ({
  path,
  label,
  input: { many },
  read: (text) => ok(tickedIn(text)),
  ...extras,
})

export const NAME_PART: FormPart = textPart('name', 'Name', {
  fixed: true,
  read: (text) => (text.trim() === '' ? fail('Give a name.') : parseText(text, 'name')),
})

const valueAt = (whole: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => Object(inner)[key], whole)

/** The text of each part that the thing has, and of the fixed ones. */
export function draftOf(whole: object, parts: readonly FormPart[]): FormText {
  return Object.fromEntries(
    parts.flatMap(({ path, show = String, fixed, usual = '' }) => {
      const value = valueAt(whole, path)
      if (value === undefined || value === false) return fixed ? [[path, usual]] : []
      return [[path, show(value)]]
    }),
  )
}

export const isOn = (draft: FormText, { path, needs }: FormPart): boolean =>
  draft[path] !== undefined && (!needs || draft[needs] !== undefined)

export const canBeAdded = (draft: FormText, { path, needs }: FormPart): boolean =>
  draft[path] === undefined && (!needs || draft[needs] !== undefined)

/** `start` holds whatever no part sets. */
export function readDraft<Whole>(
  draft: FormText,
  parts: readonly FormPart[],
  schema: v.GenericSchema<unknown, Whole>,
  start: object,
): Result<Whole, FormText> {
  const reading = new FormReading()
  const whole: Record<string, unknown> = { ...start }
  for (const part of parts.filter((each) => isOn(draft, each))) {
    const value = reading.take(part.path, part.read(draft[part.path] ?? ''))
    const [outer = '', inner] = part.path.split('.')
    whole[outer] = inner ? { ...Object(whole[outer]), [inner]: value } : value
  }
  const read = reading.outcome(whole)
  return read.ok ? ok(v.parse(schema, read.value)) : read
}
