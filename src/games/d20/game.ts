import { isMonster } from '../../fight/combatant'
import { saveOf } from '../../rules/d20'
import type { Deciders, Game, Phases } from '../game'
import { ATTACK_DECIDERS, type AttackCommands } from './attack'
import type { D20Event } from './events'
import { INITIATIVE_DECIDERS, type InitiativeCommand, slotsOf } from './initiative'
import { MANEUVER_DECIDERS, type ManeuverCommand } from './maneuver'
import { NERVE_DECIDERS, type NerveCommand } from './nerve'
import type { D20Fight } from './state'
import { hasSwings } from './swings'
import { VOLLEY_DECIDERS, type VolleyCommand } from './volley'

export type D20Command = AttackCommands | VolleyCommand | ManeuverCommand | NerveCommand | InitiativeCommand

export const D20_DECIDERS: Deciders<D20Fight, D20Command, D20Event> = {
  ...ATTACK_DECIDERS,
  ...VOLLEY_DECIDERS,
  ...MANEUVER_DECIDERS,
  ...NERVE_DECIDERS,
  ...INITIATIVE_DECIDERS,
}

export type D20Step = 'shield' | 'damage' | 'fate' | 'hits' | 'rout'

export const D20_PHASES: Phases<D20Command, D20Event, D20Step> = {
  actions: ['Attack', 'BeginVolley', 'TryManeuver', 'TryStunt', 'Recover', 'CheckMorale'],
  asides: ['TickThreats', 'WaiveMorale', 'Save'],
  initiative: ['RollInitiative'],
  opening: { ManeuverRolled: ['shield', 'damage', 'fate'], VolleyBegan: ['hits'], MoraleChecked: ['rout'] },
  questions: {
    shield: { answers: ['ChooseShield'], leadsOn: { CostPaid: ['damage', 'fate'] } },
    damage: { answers: ['DealDamage'] },
    fate: { answers: ['ChooseFate'] },
    hits: { answers: ['EnterHit', 'RollVolley', 'EndVolley'] },
    rout: { answers: ['Rout'] },
  },
}

export const D20_GAME: Game<D20Fight> = {
  // Parts and causes belong to the Heartbreaker: here a giant dies at 0 hp, heart or no heart.
  enlist: (block) => ({ ...block, parts: undefined, cause: undefined }),
  slots: slotsOf,
  hasSwings,
  saveOf: (someone) => saveOf(someone, isMonster(someone)),
  keepsOrder: () => false,
}
