import { attacksOf, swingsMade } from '../../fight/routine'
import { opponentsOf } from '../../fight/turns'
import { armourForAc } from '../../rules/heartbreaker'
import type { Game } from '../game'
import type { HeartbreakerCommand } from './actions'
import { HEARTBREAKER_ACTIONS } from './actions'
import { dexSlots } from './dex'
import type { HeartbreakerEvent } from './events'
import { HEARTBREAKER_EVENTS } from './events'
import { HEARTBREAKER_EVOLVERS } from './evolve'
import { explain } from './objections'
import { HEARTBREAKER_PLAYER } from './player'
import { HEARTBREAKER_QUESTION_CHART } from './question-chart'
import { HEARTBREAKER_QUESTIONS } from './questions'
import { HEARTBREAKER_REVIEW } from './review'
import { HEARTBREAKER_SHEET } from './sheet'
import type { HeartbreakerFight, HeartbreakerSubjects } from './state'
import { HEARTBREAKER_SUBJECTS, initialHeartbreaker } from './state'

export const HEARTBREAKER_GAME: Game<HeartbreakerFight, HeartbreakerEvent, HeartbreakerCommand, HeartbreakerSubjects> =
  {
    name: 'heartbreaker',
    since: 1,
    events: HEARTBREAKER_EVENTS,
    eventsSince: { NamePutOff: 2 },
    initiativeEvents: ['DexTested'],
    initial: initialHeartbreaker,
    evolvers: HEARTBREAKER_EVOLVERS,
    actions: HEARTBREAKER_ACTIONS,
    subjects: HEARTBREAKER_SUBJECTS,
    questions: HEARTBREAKER_QUESTIONS,
    questionChart: HEARTBREAKER_QUESTION_CHART,
    sheet: HEARTBREAKER_SHEET,
    review: HEARTBREAKER_REVIEW,
    player: HEARTBREAKER_PLAYER,
    explain,
    enlist: (block) =>
      block.armour || block.ac === undefined ? block : { ...block, armour: armourForAc(block.ac), trained: true },
    slots: dexSlots,
    hasSwings: (fight, actor) =>
      swingsMade(fight, actor).length < attacksOf(actor).length && opponentsOf(fight, actor).length > 0,
    saveOf: () => undefined,
    keepsOrder: ({ settings }) => settings.dexTest === 'once',
  }
