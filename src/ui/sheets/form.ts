import { createSignal } from 'solid-js'
import type { FormContext } from '../../campaign/sheet-fields'
import type { Typed } from '../../campaign/sheet-form'
import type { Result } from '../../rules/result'
import type { Form } from './SheetFields'

function revealError(): void {
  const wrong = document.querySelector('dialog[open] [aria-invalid="true"]')
  wrong?.closest('details')?.setAttribute('open', '')
  // Opening the details scrolls to them, and this has to come after.
  setTimeout(() => wrong?.scrollIntoView({ block: 'nearest' }), 50)
}

/** Holds what was typed. Nothing is handed on until every field reads. */
export function createForm<Value>(
  context: () => FormContext,
  initial: Typed,
  read: (typed: Typed) => Result<Value, Typed>,
  done: (value: Value) => void,
): Form {
  const [typed, setTyped] = createSignal(initial)
  const [errors, setErrors] = createSignal<Typed>({})
  return {
    get context() {
      return context()
    },
    get typed() {
      return typed()
    },
    get errors() {
      return errors()
    },
    type(key, text) {
      const flag = key === 'className' ? 'fighter' : 'npcFighter'
      const namesFighter = (key === 'className' || key === 'npcClass') && /^\s*fighter\s*$/i.test(text)
      setTyped({ ...typed(), [key]: text, ...(namesFighter && { [flag]: 'on' }) })
      setErrors({ ...errors(), [key]: undefined })
    },
    submit() {
      const result = read(typed())
      if (result.ok) return done(result.value)
      setErrors(result.error)
      revealError()
    },
  }
}
