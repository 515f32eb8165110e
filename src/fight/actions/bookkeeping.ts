import * as v from 'valibot'
import { coreAction } from '../action'
import * as input from '../inputs'

const ANY_TIME = { when: 'anyTime', aside: true } as const

/** Notes and figures, which can be entered even once the fight has ended. */
export const BOOKKEEPING_ACTIONS = {
  Rename: coreAction({
    fields: { name: input.name },
    ...ANY_TIME,
    rules: ({ command }) => [{ type: 'FightRenamed', name: command.name }],
  }),

  WriteNote: coreAction({
    fields: { text: input.text('note', 'Write the note first.') },
    ...ANY_TIME,
    rules: ({ command }) => [{ type: 'NoteWritten', text: command.text }],
  }),

  EnterTreasure: coreAction({
    fields: { xp: input.xp },
    ...ANY_TIME,
    rules: ({ command }) => [{ type: 'TreasureEntered', xp: command.xp }],
  }),

  ValueFoes: coreAction({
    fields: { ids: input.ids, xp: input.xp },
    ...ANY_TIME,
    rules: ({ command: { ids, xp } }) => [{ type: 'CombatantsEdited', ids, changes: { set: { xp } } }],
  }),

  SetShare: coreAction({
    fields: { ids: input.ids, share: input.share },
    ...ANY_TIME,
    rules: ({ command }) => [{ type: 'ShareSet', ids: command.ids, share: command.share }],
  }),

  KeepMoment: coreAction({
    fields: { seq: input.place, kept: v.boolean() },
    ...ANY_TIME,
    rules: ({ command }) => [{ type: 'MomentKept', seq: command.seq, kept: command.kept }],
  }),
}
