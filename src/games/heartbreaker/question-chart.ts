import { setup } from 'xstate'
import type { ChartTypes } from '../../fight/chart-context'
import { recorded } from '../../fight/chart-context'
import { lastOf } from '../../log/by-type'
import { finishes } from '../kit/questions'
import type { HeartbreakerEvent } from './events'

/** A Counter leads back to the dice, so a chain of them is a loop and not a stack. */
export const HEARTBREAKER_QUESTION_CHART = setup({
  types: {} as ChartTypes<HeartbreakerEvent>,
  guards: {
    finishes,
    poolIsRolled: ({ event }) => recorded(event, 'PoolRolled'),
    critIsOpen: ({ event }) => recorded(event, 'DieKept') && !recorded(event, 'BlowLanded'),
    counterIsOffered: ({ event }) => recorded(event, 'CounterOffered'),
    nameIsOffered: ({ event }) => recorded(event, 'NameOffered'),
    gearMayFail: ({ event }) => !!lastOf(event.facts, 'GearNicked')?.checks,
    counterBegins: ({ event }) => recorded(event, 'BlowBegan'),
    woundIsUnplaced: ({ event }) =>
      !!lastOf(event.facts, 'CalledShotRolled')?.wounded && !recorded(event, 'WoundLocated'),
    nerveBreaks({ event }) {
      const test = lastOf(event.facts, 'HirelingTested')
      return !!test?.atStake && !test.passed
    },
  },
}).createMachine({
  id: 'question',
  context: ({ input }) => input,
  initial: 'none',
  on: { acted: { guard: 'finishes', target: '.none' } },
  states: {
    none: {
      on: {
        acted: [
          { guard: 'poolIsRolled', target: 'keep' },
          { guard: 'critIsOpen', target: 'crit' },
          { guard: 'counterIsOffered', target: 'counter' },
          { guard: 'nameIsOffered', target: 'name' },
          { guard: 'woundIsUnplaced', target: 'wound' },
          { guard: 'nerveBreaks', target: 'nerve' },
        ],
      },
    },
    dice: {
      on: {
        acted: [
          { guard: 'poolIsRolled', target: 'keep' },
          { guard: 'critIsOpen', target: 'crit' },
          { guard: 'counterIsOffered', target: 'counter' },
          { guard: 'nameIsOffered', target: 'name' },
        ],
      },
    },
    // Sunder rolls the crit of a pool that it rolled, so this never leads to `crit`.
    keep: {
      on: {
        acted: [
          { guard: 'counterIsOffered', target: 'counter' },
          { guard: 'nameIsOffered', target: 'name' },
        ],
      },
    },
    crit: {
      on: {
        acted: [
          { guard: 'counterIsOffered', target: 'counter' },
          { guard: 'nameIsOffered', target: 'name' },
        ],
      },
    },
    counter: {
      on: {
        acted: [
          { guard: 'gearMayFail', target: 'quality' },
          { guard: 'counterBegins', target: 'dice' },
        ],
      },
    },
    quality: {
      on: { acted: { guard: 'counterBegins', target: 'dice' } },
    },
    name: {},
    wound: {},
    nerve: {},
  },
})
