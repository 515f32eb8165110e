import { isMonster } from '../../fight/combatant'
import { saveOf } from '../../rules/d20'
import type { GameInPlay } from '../game'
import type { D20Command } from './actions'
import { D20_ACTIONS } from './actions'
import type { D20Event } from './events'
import { slotsOf } from './initiative'
import { levelLoss } from './level-loss'
import { D20_LOG } from './log'
import { explain } from './objections'
import { D20_QUESTION_CHART } from './question-chart'
import { D20_QUESTIONS } from './questions'
import { D20_SENTENCES } from './sentences'
import { D20_SHEET } from './sheet'
import type { D20Fight, D20Subjects } from './state'
import { hasSwings } from './swings'

export const D20_IN_PLAY: GameInPlay<D20Fight, D20Event, D20Command, D20Subjects> = {
  ...D20_LOG,
  actions: D20_ACTIONS,
  questions: D20_QUESTIONS,
  questionChart: D20_QUESTION_CHART,
  sheet: D20_SHEET,
  sentences: D20_SENTENCES,
  hurts: ['CostPaid'],
  explain,
  // Here a giant dies at 0 hp, heart or no heart, and nothing brings it back.
  enlist: (block) => ({ ...block, parts: undefined, cause: undefined }),
  slots: slotsOf,
  hasSwings,
  saveOf: (someone, { host }, against) => saveOf(someone, isMonster(someone), host, against),
  levelLoss,
  keepsOrder: () => false,
}
