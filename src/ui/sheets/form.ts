import { createMemo, createSignal } from 'solid-js'
import { shownIn } from '../../forms/following'
import type { Filling, FormText } from '../../games/kit/form-reading'
import type { FormContext } from '../../games/kit/sheet-fields'
import type { Result } from '../../rules/result'

export interface Form {
  context: FormContext
  opened: FormText
  typed: FormText
  errors: FormText
  isFilled: boolean
  /** What a field held before it followed another. */
  noteOn(key: string): string | undefined
  type(key: string, text: string): void
  submit(): void
}

function revealError(): void {
  const wrong = document.querySelector('dialog[open] [aria-invalid="true"]')
  wrong?.closest('details')?.setAttribute('open', '')
  // Opening the details scrolls to them, and this has to come after.
  setTimeout(() => wrong?.scrollIntoView({ block: 'nearest' }), 50)
}

/** Holds what was typed. Nothing is handed on until every field reads. */
export function createForm<Value>(
  context: () => FormContext,
  opened: FormText,
  read: (shown: FormText, filling: Filling) => Result<Value, FormText>,
  done: (value: Value) => void,
): Form {
  const [entered, setEntered] = createSignal<FormText>({})
  const [errors, setErrors] = createSignal<FormText>({})
  const typed = createMemo(() => shownIn({ opened, entered: entered() }, context()))
  return {
    opened,
    get context() {
      return context()
    },
    get typed() {
      return typed()
    },
    get errors() {
      return errors()
    },
    get isFilled() {
      return Object.keys(entered()).length > 0
    },
    noteOn: (key) =>
      opened[key] && !(key in entered()) && typed()[key] !== opened[key] ? `was ${opened[key]}` : undefined,
    type(key, text) {
      setEntered({ ...entered(), [key]: text })
      setErrors({ ...errors(), [key]: undefined })
    },
    submit() {
      const result = read(typed(), { opened, entered: entered() })
      if (result.ok) return done(result.value)
      setErrors(result.error)
      revealError()
    },
  }
}
