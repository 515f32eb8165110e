import type * as v from 'valibot'
import { type Combatant, type Condition, takesTurns } from '../../fight/combatant'
import { hpOf, statusOf } from '../../fight/derived'
import { hasFallen, putsOut } from '../../fight/health'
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
  reach: {
    label: 'In reach of the other side',
    choices: {
      all: 'everyone',
      six: 'six a side',
      four: 'four a side',
      three: 'three a side, as in a corridor',
      two: 'two a side, as in a doorway',
      one: 'one a side',
    },
  },
  actions: { label: 'The party’s spells and actions', choices: { used: 'are used', saved: 'are saved for later' } },
  blasts: {
    label: 'A breath or a blast catches',
    choices: { half: 'half of the other side', all: 'all of it', one: 'just one' },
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
  reach: 'all',
  actions: 'used',
  blasts: 'half',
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

/** One who is helpless or in flight for this many rounds or more is counted out. */
const LONGEST_WAIT = 6

/** Able to fight now, or once a short sleep or the like has run out. */
export function isInIt({ round }: CoreFight, someone: Combatant): boolean {
  if (!takesTurns(someone)) return false
  if (statusOf(someone) !== 'up') return !!someone.statusEnds && !hasFallen({ ...someone, status: 'up' })
  const passes = ({ ends }: Condition): boolean => !!ends && ends.round - round < LONGEST_WAIT
  return someone.conditions.every((each) => !(putsOut(each) || each.does?.cannotAttack) || passes(each))
}

const IN_REACH: Record<Tactics['reach'], number> = { all: Infinity, six: 6, four: 4, three: 3, two: 2, one: 1 }

/** Of some who are on one side, those whom the other can reach. The stoutest stand in front. */
function frontOf(some: Combatant[], { reach }: Tactics): Combatant[] {
  if (some.length <= IN_REACH[reach]) return some
  return some.toSorted((a, b) => (b.maxHp ?? 0) - (a.maxHp ?? 0)).slice(0, IN_REACH[reach])
}

export const isInFront = ({ roster }: CoreFight, actor: Combatant, tactics: Tactics): boolean =>
  tactics.reach === 'all' ||
  frontOf(
    roster.filter((someone) => someone === actor || (someone.side === actor.side && canAct(someone))),
    tactics,
  ).includes(actor)

/** Those who can hit back are dealt with before any sleepers. */
export function standingAgainst(fight: CoreFight, actor: Combatant): Combatant[] {
  const able = fight.roster.filter((someone) => someone.side !== actor.side && canAct(someone))
  return able.length > 0
    ? able
    : fight.roster.filter(
        (someone) => someone.side !== actor.side && isInIt(fight, someone) && someone.status !== 'fled',
      )
}

export const withinReach = (fight: CoreFight, actor: Combatant, tactics: Tactics): Combatant[] =>
  frontOf(standingAgainst(fight, actor), tactics)

/** Those whom the weapon can hurt or, failing any, all of them. */
export function worthAttacking(foes: Combatant[], canHurt: (foe: Combatant) => boolean): Combatant[] {
  const hurtable = foes.filter((foe) => !foe.abilities || canHurt(foe))
  return hurtable.length > 0 ? hurtable : foes
}

interface Tactic {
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
  missingNumbers(someone: Combatant, fight: State): (string | false)[]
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
