import type * as v from 'valibot'
import { type Combatant, takesTurns } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import { hasFallen } from '../../fight/health'
import type { CoreFight } from '../../fight/state'
import { canAct } from '../../fight/turns'
import type { Roller } from '../../rules/dice'
import type { Settings } from '../../rules/settings'
import type { Subjects } from './questions'

/** How both sides fight. Each choice is keyed by its value, with the words that show it. The first is the default. */
export const TACTICS = {
  partyAttacks: {
    label: 'The party attacks',
    choices: {
      weakest: 'the foe with the fewest hp',
      strongest: 'the foe with the most hp',
      anyone: 'any foe, at random',
    },
  },
  foesAttack: {
    label: 'Foes attack',
    choices: {
      anyone: 'anyone, at random',
      strongest: 'whoever has the most hp',
      weakest: 'whoever has the fewest hp',
    },
  },
  boldness: {
    label: 'Fighters try to maim or kill',
    choices: {
      careful: 'a tough foe, if the price is bearable',
      bold: 'a tough foe, whatever the price',
      never: 'never',
    },
  },
} as const

/** A game's own tactic is at its first choice while it is absent. */
export type Tactics = { [Key in keyof typeof TACTICS]: keyof (typeof TACTICS)[Key]['choices'] } & Partial<
  Record<string, string>
>

export const USUAL_TACTICS: Tactics = {
  partyAttacks: 'weakest',
  foesAttack: 'anyone',
  boldness: 'careful',
}

/** A foe with no more hit points than this is not worth a maneuver. */
export const TOUGH_ABOVE = 8

export const isTough = (foe: Combatant): boolean => (hpOf(foe) ?? 0) > TOUGH_ABOVE

export function pickTarget(
  actor: Combatant,
  among: readonly Combatant[],
  tactics: Tactics,
  roll: Roller,
): Combatant | undefined {
  const aim = actor.side === 'party' ? tactics.partyAttacks : tactics.foesAttack
  if (aim === 'anyone') return among.length > 1 ? among[roll(among.length) - 1] : among[0]
  const worth = (someone: Combatant): number => (hpOf(someone) ?? 0) * (aim === 'weakest' ? -1 : 1)
  return among.reduce<Combatant | undefined>(
    (best, each) => (!best || worth(each) > worth(best) ? each : best),
    undefined,
  )
}

/** Able to act now, or once a timed sleep or the like has run out. */
export const isInIt = (someone: Combatant): boolean =>
  canAct(someone) || (!!someone.statusEnds && takesTurns(someone) && !hasFallen({ ...someone, status: 'up' }))

/** Those who can hit back are dealt with before any sleepers. */
export function standingAgainst({ roster }: CoreFight, actor: Combatant): Combatant[] {
  const able = roster.filter((someone) => someone.side !== actor.side && canAct(someone))
  return able.length > 0
    ? able
    : roster.filter((someone) => someone.side !== actor.side && isInIt(someone) && someone.status !== 'fled')
}

export interface Tactic {
  label: string
  choices: Record<string, string>
}

/** One row of a comparison of rules, under its table's caption. */
export interface RuleVariant {
  caption: string
  label: string
  settings: Partial<Settings>
}

/** One game's way of playing itself. */
export interface Player<State extends CoreFight, Command, Each extends Subjects> {
  /** The numbers that someone cannot be played without, by what a sheet calls them. */
  missingNumbers(someone: Combatant): (string | false)[]
  /** What to do while no question is open. */
  next(fight: State, tactics: Tactics, roll: Roller): Command
  answers: { [Name in keyof Each]: (about: v.InferOutput<Each[Name]>, fight: State, tactics: Tactics) => Command }
  /** Beside those that every game has. */
  tactics?: Record<string, Tactic>
  /** Ends the sentence "A price is bearable if". */
  bearable: string
  leavesOut: string
  /** What is taken from the rules' defaults for those who are in the fight, in sentences. */
  assumptions?(able: readonly Combatant[]): string[]
  rulesCompared?: RuleVariant[]
}
