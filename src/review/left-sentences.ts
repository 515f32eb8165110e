import type { CoreFight } from '../fight/state'
import { gameOf } from '../games/registry'

/** What comes of leaving a question, in a few words. */
export const ifLeftText = (fight: CoreFight, question: string): string =>
  gameOf(fight).questions[question]?.ifLeftText ?? 'it is settled'
