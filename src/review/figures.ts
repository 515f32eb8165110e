import { FIGHT, stepThrough } from '../engine/fight-log'
import type { Side } from '../fight/combatant'
import { type Combatant, isMonster } from '../fight/combatant'
import { mayRise } from '../fight/effects/abilities'
import { keepsRoundMoving } from '../fight/events'
import { hasFallen, signedHpOf } from '../fight/health'
import { nameOf } from '../fight/names'
import { find, findAll, idsOf, isFoe } from '../fight/state'
import { titleOfFight } from '../fight/title'
import type { Counts, Scored, Scoring } from '../games/kit/scoring'
import { chanceIfKnown, luck, NO_COUNTS } from '../games/kit/scoring'
import type { Fight, FightEvent } from '../games/registry'
import { reviewOf } from '../games/whole-games'
import { lookUpIfAny } from '../log/by-type'
import type { EffectiveEntry } from '../log/history'
import { d20Chance } from '../rules/d20'
import { sumOf } from '../rules/dice'
import { namedIn } from './cast'
import { type Experience, experienceOf, totalExperience } from './experience'

const COUNTS = Object.keys(NO_COUNTS).filter((key): key is keyof Counts => key in NO_COUNTS)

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

const CORE_SCORING: Scoring<FightEvent> = {
  DamageDealt: ({ targets, amount, by }) => [
    [by, { dealt: amount * targets.length }],
    ...targets.map((id): Scored => [id, { taken: amount }]),
  ],
  EffectTicked: ({ target, by, how, amount }) =>
    how === 'harms'
      ? [
          [by, { dealt: amount }],
          [target, { taken: amount }],
        ]
      : [],
  // A save that is only ticked is recorded when it succeeds and not when it fails, so it says nothing of luck.
  SaveMade: ({ target, need, roll, saved }) => [[target, luck(roll && chanceIfKnown(need, d20Chance), saved)]],
  Injured: ({ targets, injury }) => targets.map((id) => [id, { wounds: injury.kind === 'maim' ? 0 : 1 }]),
}

export function scoresFor(event: FightEvent, fight: Fight, earlier: readonly FightEvent[]): Scored[] {
  const scoring: Scoring<FightEvent> = reviewOf(event)?.scoring ?? CORE_SCORING
  return lookUpIfAny(scoring, event.type, event, { fight, earlier }) ?? []
}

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
    const tally = tallies.get(key) ?? { ...NO_COUNTS, key, name: '', side: member ? 'party' : 'foes' }
    tallies.set(key, tally)
    tally.name = member ? nameOf(someone) : (someone.group?.name ?? someone.name)
    return tally
  }
  /** Credit for a kill goes to whoever struck the blow, and is lost if the victim gets up. */
  const felledBy = new Map<string, Tally>()
  const byAction = new Map<string, FightEvent[]>()
  for (const { event, entry, apply } of stepThrough(history.effective, fight)) {
    const earlier = byAction.get(entry.action) ?? []
    byAction.set(entry.action, [...earlier, event])
    for (const [id, counts] of scoresFor(event, fight, earlier)) {
      const someone = find(fight, id)
      if (someone) addTo(tallyOf(someone), counts)
    }
    const named = keepsRoundMoving(event) && event.type !== 'EffectTicked' ? [] : namedIn(event)
    const standing = idsOf(findAll(fight, named).filter((someone) => !hasFallen(someone)))
    const striker = 'by' in event ? find(fight, event.by) : undefined
    apply()
    for (const someone of findAll(fight, named)) {
      if (!hasFallen(someone)) felledBy.delete(someone.id)
      else if (striker && standing.includes(someone.id) && areEnemies(state, striker, someone))
        felledBy.set(someone.id, tallyOf(striker))
      const tally = tallyOf(someone)
      const hp = signedHpOf(someone)
      const call = hp === undefined ? undefined : { hp, of: someone.maxHp ?? hp, fight: titleOfFight(state) }
      if (tally.side === 'party' && !isMonster(someone) && someone.damage > 0 && isCloser(call, tally.lowest))
        tally.lowest = call
    }
  }
  for (const [id, tally] of felledBy) if (!findAll(state, [id]).some(mayRise)) tally.kills++
  const rounds = Math.max(state.roundsFought, state.surprise ? 1 : 0)
  return { fights: 1, rounds, tallies: [...tallies.values()], experience: experienceOf(state) }
}

/** The figures of a game session or a campaign, from those of its fights, oldest first. */
export function combined(all: readonly Figures[]): Figures {
  const tallies = new Map<string, Tally>()
  for (const tally of all.flatMap((figures) => figures.tallies)) {
    const sum = tallies.get(tally.key) ?? { ...tally, ...NO_COUNTS }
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
