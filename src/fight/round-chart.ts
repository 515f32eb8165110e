import { and, setup, stateIn } from 'xstate'
import type { Stage } from '../log/phase'
import type { Moment } from './action'
import type { ChartContext, ChartEvent, ChartTypes } from './chart-context'
import { recorded } from './chart-context'
import type { Combatant } from './combatant'
import { recordTicks } from './effects/ticks'
import { sameOrder } from './order'
import { idsOf } from './state'
import { canAct, hasTurnLeft, isWaiting } from './turns'
import { expiries, isOutOfAttacks, nextPlace, nextStep, ROUND_START } from './upkeep'

/** After an aside, such as an edit or a change of rules, someone left with no attack keeps the turn until they pass. */
const isSpent = ({ fight, game }: ChartContext, event: ChartEvent, someone: Combatant): boolean =>
  event.type === 'acted' && isOutOfAttacks(fight, game, someone)

/** The round, as every game plays it. The tags of a state say which actions it allows. */
export const ROUND_CHART = setup({
  types: {} as ChartTypes & { tags: Moment },
  guards: {
    initiativeIsSettled: ({ event }) => recorded(event, 'InitiativeSettled'),
    fightEnds: ({ event }) => recorded(event, 'FightEnded'),
    reopensIn: ({ event, context }, stage: Stage) =>
      recorded(event, 'FightReopened') && context.fight.endedIn === stage,
    noQuestion: stateIn('#question.none'),
    orderIsKept: ({ context: { fight, game } }) =>
      game.keepsOrder(fight) && !fight.surprise && fight.roster.some(canAct),
    stepIsOver: ({ context, event }) =>
      context.fight.roster.every((someone) => !isWaiting(context.fight, someone) || isSpent(context, event, someone)),
    anyoneHasTurnLeft: ({ context: { fight } }) => fight.roster.some((someone) => hasTurnLeft(fight, someone)),
  },
  actions: {
    reach: ({ context }, stage: Stage) => context.reach({ stage }),
    keepOrder: ({ context }) => context.recordAutomatic([sameOrder(context.fight)]),
    expireEffects: ({ context }) => context.recordAutomatic(expiries(context.fight, nextPlace(context.fight))),
    expireTheRest: ({ context }) => context.recordAutomatic(expiries(context.fight, Infinity)),
    beginStep: ({ context }) => context.recordAutomatic(nextStep(context.fight)),
    endSpentTurns({ context, event }) {
      const actors = idsOf(context.fight.roster.filter((someone) => isSpent(context, event, someone)))
      if (actors.length > 0) context.recordAutomatic([{ type: 'TurnEnded', actors }])
    },
    beginRound: ({ context }) => context.recordAutomatic([{ type: 'RoundBegan', round: context.fight.round + 1 }]),
    tickEffects: ({ context }) => recordTicks(context),
    expireAtStart: ({ context }) => context.recordAutomatic(expiries(context.fight, ROUND_START)),
  },
}).createMachine({
  id: 'stage',
  context: ({ input }) => input,
  tags: 'anyTime',
  initial: 'setup',
  on: { acted: { guard: 'fightEnds', target: '.ended' } },
  states: {
    setup: {
      tags: ['inPlay', 'beforeFight', 'beforeRound'],
      entry: { type: 'reach', params: 'setup' },
      on: { acted: { guard: 'initiativeIsSettled', target: 'round' } },
    },
    initiative: {
      tags: ['inPlay', 'betweenRounds', 'beforeRound'],
      entry: { type: 'reach', params: 'initiative' },
      on: { acted: { guard: 'initiativeIsSettled', target: 'round' } },
      always: { guard: and(['noQuestion', 'orderIsKept']), actions: 'keepOrder', target: 'round' },
    },
    round: {
      tags: ['inPlay', 'inRound'],
      entry: { type: 'reach', params: 'acting' },
      initial: 'stepStart',
      states: {
        stepStart: {
          entry: ['expireEffects', 'beginStep'],
          always: 'acting',
        },
        acting: {
          always: [
            { guard: and(['noQuestion', 'stepIsOver']), target: 'stepEnd' },
            { guard: 'noQuestion', actions: 'endSpentTurns' },
          ],
        },
        stepEnd: {
          entry: 'endSpentTurns',
          always: [{ guard: 'anyoneHasTurnLeft', target: 'stepStart' }, { target: '#stage.roundEnd' }],
        },
      },
    },
    roundEnd: {
      entry: 'expireTheRest',
      // Someone whose format 1 sleep has just ended still has this round's turn, so this can be entered twice in a round.
      always: [{ guard: 'anyoneHasTurnLeft', target: 'round' }, { target: 'roundStart' }],
    },
    roundStart: {
      entry: ['beginRound', 'tickEffects', 'expireAtStart'],
      always: 'initiative',
    },
    ended: {
      tags: 'afterFight',
      entry: { type: 'reach', params: 'ended' },
      on: {
        acted: [
          { guard: { type: 'reopensIn', params: 'setup' }, target: 'setup' },
          { guard: { type: 'reopensIn', params: 'initiative' }, target: 'initiative' },
          { guard: { type: 'reopensIn', params: 'acting' }, target: 'round.acting' },
        ],
      },
    },
  },
})
