import * as v from 'valibot'
import { refuse } from '../../log/refusal'
import { coreAction } from '../action'
import { requireAll } from '../checks'
import { otherSide, SIDES } from '../combatant'
import * as input from '../inputs'
import { canKeepOrder, sameOrder } from '../order'
import type { CoreFight, Step } from '../state'
import { idsOf } from '../state'
import { hasTurnLeft, isWaiting, placeOf } from '../turns'

/** Takes a slot out of its step and gives it one of its own, before the step now at `to`. */
function moved(order: readonly Step[], slot: string, to: number): Step[] {
  const score = order.find(({ slots }) => slots.includes(slot))?.score
  return order
    .map((step): Step => {
      const slots = step.slots.filter((each) => each !== slot)
      return { ...step, slots, tied: (step.tied && slots.length > 1) || undefined }
    })
    .toSpliced(to, 0, { slots: [slot], score })
    .filter(({ slots }) => slots.length > 0)
}

function placeOfSlot({ order }: CoreFight, slot: string): number {
  const place = order.findIndex(({ slots }) => slots.includes(slot))
  return place < 0 ? refuse('They have no place in the order yet.') : place
}

export const ORDER_ACTIONS = {
  CallInitiative: coreAction({
    fields: { first: v.picklist([...SIDES, 'tie']) },
    when: 'beforeRound',
    rules({ command: { first }, fight: { round } }) {
      const order: Step[] =
        first === 'tie'
          ? [{ slots: ['party', 'foes'], tied: true }]
          : [{ slots: [first] }, { slots: [otherSide(first)] }]
      return [{ type: 'InitiativeSettled', round, order, how: 'called' }]
    },
  }),

  GrantSurprise: coreAction({
    fields: { side: v.picklist(SIDES) },
    when: 'beforeFight',
    rules: ({ command: { side } }) => [
      { type: 'InitiativeSettled', round: 0, order: [{ slots: [side] }], how: 'called', surprise: side },
    ],
  }),

  KeepOrder: coreAction({
    fields: {},
    when: 'betweenRounds',
    check: ({ fight }) => canKeepOrder(fight) || refuse('There is no order to keep yet.'),
    rules: ({ fight }) => [sameOrder(fight)],
  }),

  Pass: coreAction({
    fields: { actors: input.ids },
    when: 'inRound',
    check({ command, fight }) {
      const waiting = requireAll(fight, command.actors).filter((actor) => isWaiting(fight, actor))
      return waiting.length > 0 ? waiting : refuse('It is not their turn.')
    },
    rules: ({ checked: waiting }) => [{ type: 'TurnEnded', actors: idsOf(waiting), passed: true }],
  }),

  Delay: coreAction({
    fields: { slot: input.id },
    when: 'inRound',
    check({ command, fight }) {
      const from = placeOfSlot(fight, command.slot)
      if ((fight.order[from]?.slots.length ?? 0) > 1) return from
      const toCome = fight.roster
        .filter((someone) => hasTurnLeft(fight, someone))
        .map((someone) => placeOf(fight, someone))
      const next = Math.min(...toCome.filter((place) => place > from && place < fight.order.length))
      return next < Infinity ? next : refuse('Nobody is left to wait for.')
    },
    rules: ({ command: { slot }, fight, checked: waitsFor }) => [
      { type: 'OrderChanged', slot, order: moved(fight.order, slot, waitsFor + 1), how: 'delayed' },
    ],
  }),

  Reorder: coreAction({
    fields: { slot: input.id, towards: v.picklist(['earlier', 'later']) },
    when: 'inRound',
    check({ command: { slot, towards }, fight }) {
      const from = placeOfSlot(fight, slot)
      const reach = (fight.order[from]?.slots.length ?? 0) > 1 ? 0 : 1
      const to = towards === 'earlier' ? from - reach : from + reach + 1
      if (to < 0 || to > fight.order.length) refuse(`They are already ${towards === 'earlier' ? 'first' : 'last'}.`)
      return to
    },
    rules: ({ command: { slot }, fight, checked: to }) => [
      { type: 'OrderChanged', slot, order: moved(fight.order, slot, to), how: 'moved' },
    ],
  }),
}
