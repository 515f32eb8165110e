import type { Side } from '../fight/combatant'
import { type Combatant, hasFallen, hpOf, isMonster } from '../fight/combatant'
import { TURN_EVENTS } from '../fight/events'
import { nameOf, unitIdOf } from '../fight/names'
import { find, findAll, idsOf, isFoe } from '../fight/state'
import { evolve, FIGHT, type Fight, type FightEvent } from '../games/registry'
import type { ByType, Handlers } from '../log/by-type'
import type { EffectiveEntry } from '../log/history'
import { d20Chance, moraleChance } from '../rules/d20'
import { sumOf } from '../rules/dice'
import type { Maneuver } from '../rules/gates'
import { poolChance } from '../rules/heartbreaker'
import { dieChance } from '../rules/lethal'
import { namedIn } from './cast'
import { type Experience, experienceOf, totalExperience } from './experience'

const NOTHING = {
  /** As rolled, whether or not the target had that many hit points left. */
  dealt: 0,
  taken: 0,
  kills: 0,
  attacks: 0,
  hits: 0,
  maneuvers: 0,
  maims: 0,
  killingBlows: 0,
  thresholdsPaid: 0,
  hpPaid: 0,
  shields: 0,
  crits: 0,
  counters: 0,
  wounds: 0,
  /** Over the rolls whose odds were known: the successes promised, and those that came. */
  promised: 0,
  succeeded: 0,
}
export type Counts = typeof NOTHING
const COUNTS = Object.keys(NOTHING).filter((key): key is keyof Counts => key in NOTHING)

/** One member of the party, or all foes of one name. */
export interface Tally extends Counts {
  key: string
  name: string
  side: Side
  /** A member's closest call, where their hit points are known. */
  lowest?: { hp: number; of: number; fight: string }
}

export interface Figures {
  fights: number
  rounds: number
  tallies: Tally[]
  experience: Experience
}

type Scored = [id: string | undefined, counts: Partial<Counts>]

const luck = (chance: number | undefined, succeeded: boolean | number): Partial<Counts> =>
  chance === undefined ? {} : { promised: chance, succeeded: Number(succeeded) }

const known = (figure: number | undefined, chanceOf: (figure: number) => number): number | undefined =>
  figure === undefined ? undefined : chanceOf(figure)

const unitMember = (fight: Fight, unit: string): string | undefined =>
  fight.roster.find((someone) => unitIdOf(someone) === unit)?.id

const landed = (kind: Maneuver, worked: boolean): Partial<Counts> => ({
  maneuvers: 1,
  [kind === 'maim' ? 'maims' : 'killingBlows']: Number(worked),
})

/** What each event adds to whose figures, given the fight just before it. */
const SCORING: Partial<Handlers<ByType<FightEvent>, [Fight], Scored[]>> = {
  DamageDealt: ({ targets, amount, by }) => [
    [by, { dealt: amount * targets.length }],
    ...targets.map((id): Scored => [id, { taken: amount }]),
  ],
  // A save that is only ticked is recorded when it succeeds and not when it fails, so it says nothing of luck.
  SaveMade: ({ target, need, roll, saved }) => [[target, luck(roll && known(need, d20Chance), saved)]],
  Injured: ({ targets, injury }) => targets.map((id) => [id, { wounds: injury.kind === 'maim' ? 0 : 1 }]),
  AttackMade: ({ actor, hit, need, edge }) => [
    [
      actor,
      {
        attacks: 1,
        hits: Number(hit),
        ...luck(
          known(need, (face) => d20Chance(face, edge)),
          hit,
        ),
      },
    ],
  ],
  VolleyBegan: ({ actors, attacks, aims, ...first }) =>
    Array.from({ length: attacks }, (_, place) => {
      const { need, edge } = aims?.[place % actors.length] ?? first
      const chance = known(need, (face) => d20Chance(face, edge))
      return [actors[place % actors.length], { attacks: 1, ...luck(chance, false) }]
    }),
  VolleyHit: ({ actor }, { volley }) => [[actor, { hits: 1, succeeded: volley?.need === undefined ? 0 : 1 }]],
  StuntAttempted: ({ actor, need, worked }) => [[actor, luck(known(need, dieChance), worked)]],
  ManeuverRolled: ({ actor, kind, need, successes }) => [
    [actor, { ...landed(kind, successes > 0), ...luck(2 * dieChance(need), successes) }],
  ],
  ShieldSundered: ({ actor }) => [[actor, { shields: 1 }]],
  CostPaid: ({ actor, steps, amount }) => [[actor, { thresholdsPaid: steps, hpPaid: amount ?? 0 }]],
  MoraleChecked: ({ unit, score, held }, fight) => [[unitMember(fight, unit), luck(moraleChance(score), held)]],
  DexTested: ({ slot, dice, passed }, fight) => [[unitMember(fight, slot), luck(known(dice, poolChance), passed)]],
  BlowLanded: ({ actor }, { blow }) => [[actor, { attacks: 1, hits: 1, crits: Number(!!blow?.kept?.crit) }]],
  PartStruck: ({ target, amount, by }) => [
    [by, { dealt: amount }],
    [target, { taken: amount }],
  ],
  CounterAnswered: ({ actor, taken }) => [[actor, { counters: Number(taken) }]],
  CalledShotRolled: ({ actor, kind, dice, worked }) => [
    [actor, { ...landed(kind, worked), ...luck(known(dice, poolChance), worked) }],
  ],
  HirelingTested: ({ hireling, dice, passed }) => [[hireling, luck(poolChance(dice), passed)]],
}

const scoresFor = <Type extends FightEvent['type']>(
  type: Type,
  event: ByType<FightEvent>[Type],
  fight: Fight,
): Scored[] => SCORING[type]?.(event, fight) ?? []

function addTo(tally: Counts, counts: Partial<Counts>): void {
  for (const key of COUNTS) tally[key] += counts[key] ?? 0
}

const isCloser = (call: Tally['lowest'], than: Tally['lowest']): boolean =>
  !!call && (!than || call.hp / call.of < than.hp / than.of)

/** Downing an ally is no kill, whether by a stray spell or under a charm. */
const areEnemies = (fight: Fight, one: Combatant, other: Combatant): boolean =>
  one.side !== other.side && (isFoe(fight, one) || isFoe(fight, other))

export function figuresOf({
  history,
  state,
}: {
  history: { effective: readonly EffectiveEntry<FightEvent>[] }
  state: Fight
}): Figures {
  const fight = FIGHT.initial()
  const tallies = new Map<string, Tally>()
  const tallyOf = (someone: Combatant): Tally => {
    const member = !isFoe(state, someone)
    const key = member ? someone.id : someone.name.toLowerCase()
    const tally = tallies.get(key) ?? { ...NOTHING, key, name: '', side: member ? 'party' : 'foes' }
    tallies.set(key, tally)
    tally.name = member ? nameOf(someone) : (someone.group?.name ?? someone.name)
    return tally
  }
  /** Credit for a kill goes to whoever struck the blow, and is lost if the victim gets up. */
  const felledBy = new Map<string, Tally>()
  for (const event of history.effective.flatMap(({ events }) => events)) {
    for (const [id, counts] of scoresFor(event.type, event, fight)) {
      const someone = find(fight, id)
      if (someone) addTo(tallyOf(someone), counts)
    }
    const named = TURN_EVENTS.has(event.type) ? [] : namedIn(event)
    const standing = idsOf(findAll(fight, named).filter((someone) => !hasFallen(someone)))
    const striker = 'by' in event ? find(fight, event.by) : undefined
    evolve(fight, event)
    for (const someone of findAll(fight, named)) {
      if (!hasFallen(someone)) felledBy.delete(someone.id)
      else if (striker && standing.includes(someone.id) && areEnemies(state, striker, someone))
        felledBy.set(someone.id, tallyOf(striker))
      const tally = tallyOf(someone)
      const hp = hpOf(someone)
      const call = hp === undefined ? undefined : { hp, of: someone.maxHp ?? hp, fight: state.name }
      if (tally.side === 'party' && !isMonster(someone) && someone.damage > 0 && isCloser(call, tally.lowest))
        tally.lowest = call
    }
  }
  for (const tally of felledBy.values()) tally.kills++
  const rounds = Math.max(state.roundsFought, state.surprise ? 1 : 0)
  return { fights: 1, rounds, tallies: [...tallies.values()], experience: experienceOf(state) }
}

/** The figures of a game session or a campaign, from those of its fights, oldest first. */
export function combined(all: readonly Figures[]): Figures {
  const tallies = new Map<string, Tally>()
  for (const tally of all.flatMap((figures) => figures.tallies)) {
    const sum = tallies.get(tally.key) ?? { ...tally, ...NOTHING }
    tallies.set(tally.key, sum)
    addTo(sum, tally)
    sum.name = tally.name
    if (isCloser(tally.lowest, sum.lowest)) sum.lowest = tally.lowest
  }
  return {
    fights: all.length,
    rounds: sumOf(all.map(({ rounds }) => rounds)),
    tallies: [...tallies.values()],
    experience: totalExperience(all.map(({ experience }) => experience)),
  }
}

export const closestCalls = ({ tallies }: Figures): (Tally & Required<Pick<Tally, 'lowest'>>)[] =>
  tallies
    .flatMap(({ lowest, ...tally }) => (lowest ? [{ ...tally, lowest }] : []))
    .sort((a, b) => a.lowest.hp / a.lowest.of - b.lowest.hp / b.lowest.of)
