import type { CoreDeciders } from '../../games/game'
import { ORDER_DECIDERS, type OrderCommand } from '../order'
import { TABLE_DECIDERS, type TableCommand } from './bookkeeping'
import { EFFECT_DECIDERS, type EffectCommand } from './effects'
import { ROSTER_DECIDERS, type RosterCommand } from './roster'

export type CoreCommand = RosterCommand | EffectCommand | OrderCommand | TableCommand

export const CORE_DECIDERS: CoreDeciders<CoreCommand> = {
  ...ROSTER_DECIDERS,
  ...EFFECT_DECIDERS,
  ...ORDER_DECIDERS,
  ...TABLE_DECIDERS,
}

/** Allowed even once the fight has ended. */
export const BOOKKEEPING = [
  'Rename',
  'WriteNote',
  'EnterTreasure',
  'ValueFoes',
  'SetShare',
  'KeepMoment',
  'ChooseCopy',
] as const satisfies CoreCommand['type'][]

/** Allowed at any time in a fight, without disturbing an open question. */
export const ASIDES = [
  'Add',
  'Reinforce',
  'BringFromParty',
  'RefreshParty',
  'Edit',
  'EditEach',
  'Remove',
  'Affect',
  'Unstagger',
  'LiftCondition',
  'NoteInjury',
  'HealInjury',
  'MarkCasting',
  'ChangeSettings',
  'RollDice',
] as const satisfies CoreCommand['type'][]
