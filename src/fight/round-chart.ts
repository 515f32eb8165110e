import { and, setup } from 'xstate'
import type { Moment } from './action'
import type { ChartContext, CommandPlayed } from './chart-context'
import type { CoreEvent } from './events'
import { sameOrder } from './order'
import { idsOf } from './state'
import { canAct } from './turns'
import { anyoneHasTurnLeft, anyoneIsWaiting, expiries, nextStep, outOfAttacks } from './upkeep'

/** The round, as every game plays it. The tags of a state say which actions it allows. */
export const ROUND_CHART = setup({
  types: {} as { context: ChartContext; input: ChartContext; events: CoreEvent | CommandPlayed; tags: Moment },
  guards: {
    mayMoveOn: ({ event, context }) => event.type === 'played' && !context.playing.fight.question,
    keepsOrder: ({
      context: {
        playing: { fight, game },
      },
    }) => game.keepsOrder(fight) && !fight.surprise && fight.roster.some(canAct),
    // After an aside, such as an edit or a change of rules, someone left with no attack keeps the turn until they pass.
    attacksAreSpent: ({ event, context: { playing } }) =>
      event.type === 'played' && !event.aside && outOfAttacks(playing.fight, playing.game).length > 0,
    nobodyIsWaiting: ({ context }) => !anyoneIsWaiting(context.playing.fight),
    anyoneHasTurnLeft: ({ context }) => anyoneHasTurnLeft(context.playing.fight),
    endedInSetup: ({ context }) => context.playing.fight.endedIn === 'setup',
    endedInInitiative: ({ context }) => context.playing.fight.endedIn === 'initiative',
  },
  actions: {
    keepOrder: ({ context: { playing } }) => playing.recordAutomatic([sameOrder(playing.fight)]),
    expireEffects: ({ context: { playing } }) => playing.recordAutomatic(expiries(playing.fight)),
    beginStep: ({ context: { playing } }) => playing.recordAutomatic(nextStep(playing.fight)),
    endSpentTurns: ({ context: { playing } }) =>
      playing.recordAutomatic([{ type: 'TurnEnded', actors: idsOf(outOfAttacks(playing.fight, playing.game)) }]),
    beginRound: ({ context: { playing } }) =>
      playing.recordAutomatic([{ type: 'RoundBegan', round: playing.fight.round + 1 }]),
  },
}).createMachine({
  id: 'stage',
  context: ({ input }) => input,
  tags: 'anyTime',
  initial: 'setup',
  on: { FightEnded: '.ended' },
  states: {
    setup: {
      tags: ['inPlay', 'beforeFight', 'beforeRound'],
      on: { InitiativeSettled: 'round' },
    },
    initiative: {
      tags: ['inPlay', 'betweenRounds', 'beforeRound'],
      on: { InitiativeSettled: 'round' },
      always: { guard: and(['mayMoveOn', 'keepsOrder']), actions: 'keepOrder', target: 'round' },
    },
    round: {
      tags: ['inPlay', 'inRound'],
      initial: 'stepStart',
      states: {
        stepStart: {
          entry: ['expireEffects', 'beginStep'],
          always: 'acting',
        },
        acting: {
          always: [
            { guard: and(['mayMoveOn', 'attacksAreSpent']), actions: 'endSpentTurns', target: 'turnEnd' },
            { guard: and(['mayMoveOn', 'nobodyIsWaiting']), target: 'stepEnd' },
          ],
        },
        turnEnd: { always: 'acting' },
        stepEnd: {
          always: [{ guard: 'anyoneHasTurnLeft', target: 'stepStart' }, { target: '#stage.roundEnd' }],
        },
      },
    },
    roundEnd: {
      entry: 'expireEffects',
      // Someone who has just woken still has this round's turn.
      always: [{ guard: 'anyoneHasTurnLeft', target: 'round' }, { target: 'roundStart' }],
    },
    roundStart: {
      entry: 'beginRound',
      always: 'initiative',
    },
    ended: {
      tags: 'afterFight',
      on: {
        FightReopened: [
          { guard: 'endedInSetup', target: 'setup' },
          { guard: 'endedInInitiative', target: 'initiative' },
          { target: 'round.acting' },
        ],
      },
    },
  },
})
