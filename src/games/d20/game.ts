import { isMonster } from '../../fight/combatant'
import { saveOf } from '../../rules/d20'
import type { Game } from '../game'
import type { D20Command } from './actions'
import { D20_ACTIONS } from './actions'
import type { D20Event } from './events'
import { D20_EVENTS } from './events'
import { D20_EVOLVERS } from './evolve'
import { slotsOf } from './initiative'
import { explain } from './objections'
import { D20_PLAYER } from './player'
import { D20_QUESTION_CHART } from './question-chart'
import { D20_QUESTIONS } from './questions'
import { D20_REVIEW } from './review'
import { D20_SHEET } from './sheet'
import type { D20Fight, D20Subjects } from './state'
import { D20_SUBJECTS, initialD20 } from './state'
import { hasSwings } from './swings'

/** Lethal Fighters and Majestic, on a host of the Swords & Wizardry kind. */
export const D20_GAME: Game<D20Fight, D20Event, D20Command, D20Subjects> = {
  name: 'd20',
  since: 1,
  events: D20_EVENTS,
  initial: initialD20,
  evolvers: D20_EVOLVERS,
  actions: D20_ACTIONS,
  subjects: D20_SUBJECTS,
  questions: D20_QUESTIONS,
  questionChart: D20_QUESTION_CHART,
  sheet: D20_SHEET,
  review: D20_REVIEW,
  player: D20_PLAYER,
  explain,
  // Here a giant dies at 0 hp, heart or no heart, and nothing brings it back.
  enlist: (block) => ({ ...block, parts: undefined, cause: undefined }),
  slots: slotsOf,
  hasSwings,
  saveOf: (someone) => saveOf(someone, isMonster(someone)),
  keepsOrder: () => false,
}
