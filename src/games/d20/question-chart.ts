import * as v from 'valibot'
import { setup } from 'xstate'
import type { ChartEvent, ChartTypes } from '../../fight/chart-context'
import { recorded } from '../../fight/chart-context'
import type { CoreFight } from '../../fight/state'
import { lastOf } from '../../log/by-type'
import type { Maneuver } from '../../rules/gates'
import { finishes, riderIsOwed } from '../kit/questions'
import type { D20, D20Event } from './events'
import { ManeuverRolled } from './events'

/** The maneuver just rolled, or the one whose price has just been paid. */
function maneuverIn(event: ChartEvent<D20Event>, { question }: CoreFight): D20<'ManeuverRolled'> | undefined {
  const about = question?.about
  return (
    lastOf(event.facts, 'ManeuverRolled') ??
    (recorded(event, 'CostPaid') && v.is(ManeuverRolled, about) ? about : undefined)
  )
}

export const D20_QUESTION_CHART = setup({
  types: {} as ChartTypes<D20Event>,
  guards: {
    finishes,
    riderIsOwed,
    volleyWaits: ({ context, event }) =>
      !recorded(event, 'ActionAbandoned') && !!Object(context.fight.question?.about).volley,
    shieldIsOffered: ({ event }) => !!lastOf(event.facts, 'ManeuverRolled')?.shieldOffered,
    lands({ event, context }, kind: Maneuver) {
      const maneuver = maneuverIn(event, context.fight)
      return maneuver?.kind === kind && maneuver.successes > 0
    },
    volleyBegins: ({ event }) => recorded(event, 'VolleyBegan'),
    nerveBreaks: ({ event }) => lastOf(event.facts, 'MoraleChecked')?.held === false,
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
          { guard: 'shieldIsOffered', target: 'shield' },
          { guard: { type: 'lands', params: 'maim' }, target: 'damage' },
          { guard: { type: 'lands', params: 'kill' }, target: 'fate' },
          { guard: 'volleyBegins', target: 'hits' },
          { guard: 'nerveBreaks', target: 'rout' },
        ],
      },
    },
    shield: {
      on: {
        acted: [
          { guard: { type: 'lands', params: 'maim' }, target: 'damage' },
          { guard: { type: 'lands', params: 'kill' }, target: 'fate' },
        ],
      },
    },
    damage: {},
    fate: {},
    hits: {},
    rout: {},
    rider: {
      on: {
        acted: [{ guard: 'riderIsOwed' }, { guard: 'volleyWaits', target: 'hits' }, { target: 'none' }],
      },
    },
  },
})
