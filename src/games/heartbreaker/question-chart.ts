import { setup } from 'xstate'
import type { ChartTypes } from '../../fight/chart-context'
import { recorded } from '../../fight/chart-context'
import { find } from '../../fight/state'
import { lastOf } from '../../log/by-type'
import { finishes, riderIsOwed } from '../kit/questions'
import { canCounter } from './blow'
import type { HeartbreakerEvent } from './events'

/** A Counter leads back to the dice, so a chain of them is a loop and not a stack. */
export const HEARTBREAKER_QUESTION_CHART = setup({
  types: {} as ChartTypes<HeartbreakerEvent>,
  guards: {
    finishes,
    riderIsOwed,
    counterWaits({ context: { fight }, event }) {
      const someone = find(fight, Object(fight.question?.about).counter?.actor)
      return !recorded(event, 'ActionAbandoned') && !!someone && canCounter(someone)
    },
    poolIsRolled: ({ event }) => recorded(event, 'PoolRolled'),
    critIsOpen: ({ event }) => recorded(event, 'DieKept') && !recorded(event, 'BlowLanded'),
    // A rider comes first, since it may leave nobody to Counter.
    counterIsOffered: (args) => recorded(args.event, 'CounterOffered') && !riderIsOwed(args),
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
  on: {
    acted: [
      { guard: 'riderIsOwed', target: '.rider' },
      { guard: 'finishes', target: '.none' },
    ],
  },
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
    rider: {
      on: {
        acted: [{ guard: 'riderIsOwed' }, { guard: 'counterWaits', target: 'counter' }, { target: 'none' }],
      },
    },
  },
})
