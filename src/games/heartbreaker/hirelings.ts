import * as v from 'valibot'
import { requireCombatant, requirePair } from '../../fight/checks'
import type { Combatant } from '../../fight/combatant'
import { isUp } from '../../fight/health'
import * as input from '../../fight/inputs'
import { rollOrUseFaces } from '../../fight/rolling'
import { find } from '../../fight/state'
import { freshGear, STATIONS, sixesIn, USUAL_MORALE_DICE } from '../../rules/heartbreaker'
import type { Happening, HeartbreakerEvent } from './events'
import type { HeartbreakerFight } from './state'
import { action, answer } from './state'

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

/** A bearer carries spears and shields to throw to their employer. */
export const throwsGearTo = (fight: HeartbreakerFight, { hireling, employer }: Combatant): Combatant | undefined =>
  hireling === 'bearer' ? find(fight, employer) : undefined

function named(hireling: string, name: string | undefined): HeartbreakerEvent[] {
  const earned: HeartbreakerEvent = { type: 'NameEarned', hireling, name }
  return name ? [earned] : [earned, { type: 'NamePutOff', hirelings: [hireling] }]
}

export const HIRELING_ACTIONS = {
  /** Without `passed`, Sunder rolls. */
  TestHireling: action({
    fields: { hireling: input.id, atStake: input.flag, passed: input.flag },
    when: 'inPlay',
    check: ({ command, fight }) => requireCombatant(fight, command.hireling),
    rules({ command: { hireling, atStake, passed: said }, chance, checked }) {
      const dice = moraleDiceOf(checked)
      const roll = said === undefined ? rollOrUseFaces(dice, 6, undefined, chance.roll) : undefined
      const passed = roll ? sixesIn(roll.faces) > 0 : !!said
      const tested: Happening = { type: 'HirelingTested', hireling, atStake: atStake || undefined, passed, dice, roll }
      return passed || atStake ? [tested] : [tested, { type: 'StatusChanged', targets: [hireling], status: 'fled' }]
    },
  }),

  BreakHireling: answer('nerve', {
    fields: { how: v.picklist(['fled', 'surrendered']) },
    rules: ({ command, about }) => [
      { type: 'StatusChanged', targets: [about.hireling], status: command.how },
      { type: 'ActionFinished' },
    ],
  }),

  PostHireling: action({
    fields: { hireling: input.id, holdsBack: v.boolean() },
    when: 'inPlay',
    aside: true,
    check: ({ command, fight }) => requireCombatant(fight, command.hireling),
    rules: ({ command: { hireling, holdsBack } }) => [{ type: 'HirelingPosted', hireling, holdsBack }],
  }),

  ThrowGear: action({
    fields: { hireling: input.id, target: input.id, item: v.picklist(['spear', 'shield']) },
    when: 'inPlay',
    aside: true,
    check: ({ command: { hireling, target }, fight }) => requirePair(fight, { actor: hireling, target }).target,
    rules({ command: { hireling: thrownBy, item }, checked: { id: actor, weapon, spares = [] } }) {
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
  }),

  /** Answers whose die it was: with no hireling, the employer's own. */
  ClaimDie: answer('name', {
    fields: { hireling: v.optional(input.id), name: input.optionalText('name') },
    check: ({ command, fight }) =>
      command.hireling === undefined ? undefined : requireCombatant(fight, command.hireling),
    rules: ({ command, checked: hireling }) => [
      ...(hireling ? named(hireling.id, command.name) : []),
      { type: 'ActionFinished' },
    ],
  }),

  /** An exploding crit on a die that is known to be theirs has earned the name. Anything less is for the referee, later. */
  PutOffNaming: answer('name', {
    fields: {},
    rules({ about: { hirelings, known, why } }) {
      // An ordinary kill that nobody has claimed marks none of several.
      if (!known && hirelings.length > 1 && why !== 'exploding crit') return [{ type: 'ActionFinished' }]
      const earners = known && why === 'exploding crit' ? hirelings : []
      return [
        ...earners.map((hireling): Happening => ({ type: 'NameEarned', hireling })),
        { type: 'NamePutOff', hirelings },
        { type: 'ActionFinished' },
      ]
    },
  }),

  NameHireling: action({
    fields: { hireling: input.id, name: input.optionalText('name') },
    when: 'inPlay',
    aside: true,
    check: ({ command, fight }) => requireCombatant(fight, command.hireling),
    rules: ({ command }) => named(command.hireling, command.name),
  }),
}
