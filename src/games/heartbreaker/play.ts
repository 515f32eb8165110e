import { swingsMade } from '../../fight/routine'
import { opponentsOf } from '../../fight/turns'
import { armourForAc } from '../../rules/heartbreaker'
import type { GameInPlay } from '../game'
import type { HeartbreakerCommand } from './actions'
import { HEARTBREAKER_ACTIONS } from './actions'
import { blowsInTurn } from './blow'
import { dexSlots } from './dex'
import type { HeartbreakerEvent } from './events'
import { HEARTBREAKER_LOG } from './log'
import { explain } from './objections'
import { HEARTBREAKER_QUESTION_CHART } from './question-chart'
import { HEARTBREAKER_QUESTIONS } from './questions'
import { HEARTBREAKER_SENTENCES } from './sentences'
import { HEARTBREAKER_SHEET } from './sheet'
import type { HeartbreakerFight, HeartbreakerSubjects } from './state'

export const HEARTBREAKER_IN_PLAY: GameInPlay<
  HeartbreakerFight,
  HeartbreakerEvent,
  HeartbreakerCommand,
  HeartbreakerSubjects
> = {
  ...HEARTBREAKER_LOG,
  actions: HEARTBREAKER_ACTIONS,
  questions: HEARTBREAKER_QUESTIONS,
  questionChart: HEARTBREAKER_QUESTION_CHART,
  sheet: HEARTBREAKER_SHEET,
  sentences: HEARTBREAKER_SENTENCES,
  hurts: ['PartStruck', 'PartRuined'],
  explain,
  enlist: (block) =>
    block.armour || block.ac === undefined ? block : { ...block, armour: armourForAc(block.ac), trained: true },
  slots: dexSlots,
  hasSwings: (fight, actor) =>
    swingsMade(fight, actor).length < blowsInTurn(fight, actor) && opponentsOf(fight, actor).length > 0,
  saveOf: () => undefined,
  keepsOrder: ({ settings }) => settings.dexTest === 'once',
}
