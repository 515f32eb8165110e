import { assign, setup } from 'xstate'
import { idsOf } from '../../fight/state'
import type { QuestionChartTypes, QuestionDefinitions } from '../kit/questions'
import type { D20Command } from './actions'
import type { D20Event } from './events'
import { membersOf } from './nerve'
import type { D20Fight, D20Subjects } from './state'

export const D20_QUESTIONS: QuestionDefinitions<D20Fight, D20Command, D20Subjects> = {
  shield: { ifLeft: () => ({ type: 'ChooseShield', sunder: false }), ifLeftText: 'the shield is kept' },
  damage: { ifLeft: () => ({ type: 'ForgoDamage' }), ifLeftText: 'no damage is dealt' },
  fate: { ifLeft: () => ({ type: 'ChooseFate', fate: 'dead' }), ifLeftText: 'the blow kills' },
  hits: { ifLeft: () => ({ type: 'EndVolley' }), ifLeftText: 'the rest miss' },
  rout: { ifLeft: () => ({ type: 'Rout', how: 'fled' }), ifLeftText: 'they run', secret: true },
}

export const D20_QUESTION_CHART = setup({
  types: {} as QuestionChartTypes<D20Event, D20Subjects>,
  guards: {
    shieldIsOffered: ({ context: { about } }) => about?.type === 'ManeuverRolled' && !!about.shieldOffered,
    maims: ({ context: { about } }) => about?.type === 'ManeuverRolled' && about.successes > 0 && about.kind === 'maim',
    kills: ({ context: { about } }) => about?.type === 'ManeuverRolled' && about.successes > 0 && about.kind === 'kill',
    nerveBreaks: ({ event }) => event.type === 'MoraleChecked' && !event.held,
  },
}).createMachine({
  id: 'question',
  context: ({ input }) => input,
  initial: 'none',
  on: { ActionFinished: '.none', ActionAbandoned: '.none' },
  states: {
    none: {
      on: {
        ManeuverRolled: {
          target: 'maneuverRolled',
          actions: assign(({ event }) => ({ about: event, involves: [event.actor, event.target] })),
        },
        VolleyBegan: {
          target: 'hits',
          actions: assign(({ event }) => ({
            about: { ...event, hits: 0, misses: 0 },
            involves: [...event.actors, event.target],
          })),
        },
        MoraleChecked: {
          guard: 'nerveBreaks',
          target: 'rout',
          actions: assign(({ event, context }) => ({
            about: event,
            involves: idsOf(membersOf(context.playing.fight, event.unit)).slice(0, 1),
          })),
        },
      },
    },
    maneuverRolled: {
      always: [{ guard: 'shieldIsOffered', target: 'shield' }, { target: 'pricePaid' }],
    },
    shield: {
      on: { CostPaid: 'pricePaid' },
    },
    pricePaid: {
      always: [{ guard: 'maims', target: 'damage' }, { guard: 'kills', target: 'fate' }, { target: 'none' }],
    },
    damage: {},
    fate: {},
    hits: {
      on: {
        VolleyHit: {
          actions: assign(({ event, context: { about } }) =>
            about?.type === 'VolleyBegan' ? { about: { ...about, target: event.target, hits: about.hits + 1 } } : {},
          ),
        },
        VolleyRolled: {
          actions: assign(({ event, context: { about } }) =>
            about?.type === 'VolleyBegan' ? { about: { ...about, misses: about.misses + (event.misses ?? 0) } } : {},
          ),
        },
      },
    },
    rout: {},
  },
})
