import { checkedText, requireCombatant, rollOrUseFaces } from '../../fight/checks'
import { type Combatant, isUp } from '../../fight/combatant'
import { freshGear, STATIONS, sixesIn, USUAL_MORALE_DICE } from '../../rules/heartbreaker'
import type { Deciders } from '../game'
import type { Happening, HeartbreakerEvent } from './events'
import type { HeartbreakerFight } from './state'

export type HirelingCommand =
  /** Without `passed`, Sunder rolls. */
  | { type: 'TestHireling'; hireling: string; atStake?: boolean; passed?: boolean }
  | { type: 'BreakHireling'; how: 'fled' | 'surrendered' }
  | { type: 'PostHireling'; hireling: string; holdsBack: boolean }
  | { type: 'ThrowGear'; hireling: string; target: string; item: 'spear' | 'shield' }
  /** Answers whose die it was: with no hireling, the employer's own. */
  | { type: 'ClaimDie'; hireling?: string; name?: string }
  | { type: 'NameHireling'; hireling: string; name?: string }

export const addsDie = (fight: HeartbreakerFight, someone: Combatant): boolean =>
  someone.role === 'hireling' &&
  isUp(someone) &&
  !someone.holdsBack &&
  (STATIONS[someone.hireling ?? 'mercenary'].fights || !!fight.forward[someone.id])

export const hirelingsFighting = (fight: HeartbreakerFight, employer: Combatant): Combatant[] =>
  fight.roster.filter(
    (someone) => someone.employer === employer.id && someone.side === employer.side && addsDie(fight, someone),
  )

/** Those who obeyed with their life at stake, and are still here. */
export const boundToFlee = (fight: HeartbreakerFight): Combatant[] =>
  fight.roster.filter((someone) => fight.forward[someone.id] === 'flees' && isUp(someone))

export const moraleDiceOf = ({ moraleDice }: Combatant): number => moraleDice ?? USUAL_MORALE_DICE

function named(fight: HeartbreakerFight, hireling: string, typed: string | undefined): HeartbreakerEvent[] {
  const name = checkedText(typed, 'name')
  const earned: HeartbreakerEvent = { type: 'NameEarned', hireling: requireCombatant(fight, hireling).id, name }
  return name ? [earned] : [earned, { type: 'NamePutOff', hirelings: [hireling] }]
}

export const HIRELING_DECIDERS: Deciders<HeartbreakerFight, HirelingCommand, HeartbreakerEvent> = {
  TestHireling({ hireling, atStake, passed: said }, fight, chance) {
    const dice = moraleDiceOf(requireCombatant(fight, hireling))
    const roll = said === undefined ? rollOrUseFaces(dice, 6, undefined, chance.roll) : undefined
    const passed = roll ? sixesIn(roll.faces) > 0 : !!said
    const tested: Happening = { type: 'HirelingTested', hireling, atStake: atStake || undefined, passed, dice, roll }
    return passed || atStake ? [tested] : [tested, { type: 'StatusChanged', targets: [hireling], status: 'fled' }]
  },
  BreakHireling: ({ how }, { open }) => [
    { type: 'StatusChanged', targets: open ? [open.actor] : [], status: how },
    { type: 'ActionFinished' },
  ],
  PostHireling: ({ hireling, holdsBack }, fight) => [
    { type: 'HirelingPosted', hireling: requireCombatant(fight, hireling).id, holdsBack },
  ],
  ThrowGear({ hireling, target, item }, fight) {
    const thrownBy = requireCombatant(fight, hireling).id
    const { id: actor, weapon, spares = [] } = requireCombatant(fight, target)
    if (item === 'shield') return [{ type: 'ShieldThrown', actor, thrownBy }]
    return [
      {
        type: 'WeaponDrawn',
        actor,
        weapon: freshGear('spear'),
        spares: weapon ? [...spares, weapon] : spares,
        thrownBy,
      },
    ]
  },
  ClaimDie: ({ hireling, name }, fight) => [
    ...(hireling === undefined ? [] : named(fight, hireling, name)),
    { type: 'ActionFinished' },
  ],
  NameHireling: ({ hireling, name }, fight) => named(fight, hireling, name),
}
