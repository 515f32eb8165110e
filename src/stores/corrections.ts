import { type Correction, Corrections, correct, latestCorrection } from '../engine/correct'
import { parseFields } from '../fight/inputs'
import { undo } from '../log/journal'
import { type Refusal, refuse } from '../log/refusal'
import type { Result } from '../rules/result'
import type { FightStore } from './fight-store'

// These stand apart from the store, so that a fight opens without their script.

/** `chosen` are those whom the referee has picked to act. */
export const applyCorrections = (
  store: FightStore,
  corrections: readonly Correction[],
  chosen?: string[],
): Result<void, Refusal> =>
  store.revise((journal, world) => {
    const command = { type: 'Correct', corrections }
    return correct(journal, parseFields(Corrections, command).corrections, world, chosen)
  })

/** Takes back the latest correction, and leaves any notes that were entered since. */
export const undoCorrection = (store: FightStore): Result<void, Refusal> =>
  store.revise((journal, world) =>
    undo(journal, world, latestCorrection(journal) ?? refuse('There is no correction to undo.')),
  )
