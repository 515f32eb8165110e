import { assertEvent, assign, setup } from 'xstate'
import type { QuestionChartTypes, QuestionDefinitions } from '../kit/questions'
import type { HeartbreakerCommand } from './actions'
import { bestDie } from './blow'
import type { HeartbreakerEvent } from './events'
import type { HeartbreakerFight, HeartbreakerSubjects } from './state'

export const HEARTBREAKER_QUESTIONS: QuestionDefinitions<HeartbreakerFight, HeartbreakerCommand, HeartbreakerSubjects> =
  {
    dice: { ifLeft: () => ({ type: 'ThrowDice', withoutAsking: true }), ifLeftText: 'Sunder rolls the dice' },
    keep: {
      ifLeft: (blow, fight) => ({ type: 'KeepDie', place: bestDie(fight, blow) }),
      ifLeftText: 'the best die is kept',
    },
    crit: { ifLeft: () => ({ type: 'RollCrit' }), ifLeftText: 'Sunder rolls the crit' },
    counter: { ifLeft: () => ({ type: 'AnswerCounter', taken: false }), ifLeftText: 'there is no Counter' },
    quality: { ifLeft: () => ({ type: 'CheckQuality' }), ifLeftText: 'Sunder rolls its quality' },
    name: { ifLeft: () => ({ type: 'PutOffNaming' }), ifLeftText: 'nobody is named yet' },
    wound: { ifLeft: () => ({ type: 'LeaveWoundUnplaced' }), ifLeftText: 'the wound’s place is unknown' },
    nerve: { ifLeft: () => ({ type: 'BreakHireling', how: 'fled' }), ifLeftText: 'they rout' },
  }

/** A Counter leads back to the dice, so a chain of them is a loop and not a stack. */
export const HEARTBREAKER_QUESTION_CHART = setup({
  types: {} as QuestionChartTypes<HeartbreakerEvent, HeartbreakerSubjects>,
  guards: {
    isCrit: ({ event }) => event.type === 'DieKept' && event.crit,
    mayFail: ({ event }) => event.type === 'GearNicked' && !!event.checks,
    isWounded: ({ event }) => event.type === 'CalledShotRolled' && event.wounded,
    nerveBreaks: ({ event }) => event.type === 'HirelingTested' && !event.passed && !!event.atStake,
  },
  actions: {
    beginBlow: assign(({ event }) => {
      assertEvent(event, 'BlowBegan')
      return { about: { ...event, critRolls: [] }, involves: [event.actor, event.target] }
    }),
    addToBlow: assign(({ event, context: { about } }) => {
      assertEvent(event, ['PoolRolled', 'DieKept', 'CritRolled'])
      if (about?.type !== 'BlowBegan') return {}
      if (event.type === 'CritRolled') return { about: { ...about, critRolls: [...about.critRolls, event.face] } }
      return { about: event.type === 'PoolRolled' ? { ...about, pool: event } : { ...about, kept: event } }
    }),
    offerCounter: assign(({ event }) => {
      assertEvent(event, 'CounterOffered')
      return { about: event, involves: [event.actor, event.target] }
    }),
    offerName: assign(({ event }) => {
      assertEvent(event, 'NameOffered')
      return { about: event, involves: [event.actor, ...event.hirelings] }
    }),
  },
}).createMachine({
  id: 'question',
  context: ({ input }) => input,
  initial: 'none',
  on: { ActionFinished: '.none', ActionAbandoned: '.none' },
  states: {
    none: {
      on: {
        BlowBegan: { target: 'dice', actions: 'beginBlow' },
        CalledShotRolled: {
          guard: 'isWounded',
          target: 'wound',
          actions: assign(({ event }) => ({ about: event, involves: [event.actor] })),
        },
        HirelingTested: {
          guard: 'nerveBreaks',
          target: 'nerve',
          actions: assign(({ event }) => ({ about: event, involves: [event.hireling] })),
        },
      },
    },
    dice: {
      on: {
        PoolRolled: { target: 'keep', actions: 'addToBlow' },
        DieKept: { guard: 'isCrit', target: 'crit', actions: 'addToBlow' },
        CounterOffered: { target: 'counter', actions: 'offerCounter' },
        NameOffered: { target: 'name', actions: 'offerName' },
      },
    },
    keep: {
      on: {
        DieKept: { guard: 'isCrit', target: 'crit', actions: 'addToBlow' },
        CounterOffered: { target: 'counter', actions: 'offerCounter' },
        NameOffered: { target: 'name', actions: 'offerName' },
      },
    },
    crit: {
      on: {
        CritRolled: { actions: 'addToBlow' },
        CounterOffered: { target: 'counter', actions: 'offerCounter' },
        NameOffered: { target: 'name', actions: 'offerName' },
      },
    },
    counter: {
      on: {
        GearNicked: {
          guard: 'mayFail',
          target: 'quality',
          actions: assign(({ event, context: { about } }) =>
            about?.type === 'CounterOffered' ? { about: { ...event, counter: about } } : {},
          ),
        },
        BlowBegan: { target: 'dice', actions: 'beginBlow' },
      },
    },
    quality: {
      on: { BlowBegan: { target: 'dice', actions: 'beginBlow' } },
    },
    name: {},
    wound: {},
    nerve: {},
  },
})
