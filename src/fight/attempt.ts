import { Refusal } from '../log/refusal'
import type { Result } from '../rules/result'
import { fail, ok } from '../rules/result'

/** The outcome of work that may be refused. Any other error is a fault, and is thrown on. */
export function unlessRefused<Value>(work: () => Value): Result<Value, Refusal> {
  try {
    return ok(work())
  } catch (error) {
    if (error instanceof Refusal) return fail(error)
    throw error
  }
}
