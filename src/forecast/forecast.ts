import { type Combatant, type Side, takesTurns } from '../fight/combatant'
import { hpOf } from '../fight/derived'
import { effectThat } from '../fight/effects/in-force'
import { hasFallen } from '../fight/health'
import { nameOf } from '../fight/names'
import { findAll, idsOf } from '../fight/state'
import type { Tactics } from '../games/kit/tactics'
import { isInIt } from '../games/kit/tactics'
import type { Fight } from '../games/registry'
import { sumOf } from '../rules/dice'
import { seededRoller } from '../rules/seeded-dice'
import type { Settings } from '../rules/settings'
import type { Outcome } from './play-out'
import { playOut, readied } from './play-out'

export const FIGHTS = 1000

export interface Job {
  fight: Fight
  tactics: Tactics
  /** One forecast is made under each. */
  variants: Partial<Settings>[]
  fights: number
  seed: number
}

/** Counts over the fights played so far. */
export interface Forecast {
  fights: number
  won: number
  anyDown: number
  allDown: number
  unending: number
  down: { name: string; times: number }[]
  /** For each fight. */
  rounds: number[]
  hpLost: number[]
  /** The party's hit points at the start. */
  hp: number
}

function tally(forecast: Forecast, start: Fight, party: readonly Combatant[], { fight, unending }: Outcome): void {
  const after = findAll(fight, idsOf(party))
  const standing = (side: Side): boolean =>
    fight.roster.some((someone) => someone.side === side && isInIt(fight, someone))
  const isLost = !unending && standing('foes')
  // The helpless are at the mercy of whoever holds the field.
  const fallen = after.map(
    (someone) =>
      hasFallen(someone) || !!effectThat('outOfFight', someone) || (isLost && !!effectThat('helpless', someone)),
  )
  forecast.fights++
  if (unending) forecast.unending++
  else if (standing('party') && !standing('foes')) forecast.won++
  if (fallen.includes(true)) forecast.anyDown++
  if (!fallen.includes(false)) forecast.allDown++
  for (const [place, each] of forecast.down.entries()) if (fallen[place]) each.times++
  forecast.rounds.push(Math.max(1, fight.roundsFought - start.round + 1))
  forecast.hpLost.push(forecast.hp - sumOf(after.map((someone) => hpOf(someone) ?? 0)))
}

/** Yields after each fight under every variant, so that all sharpen together. The same seed gives the same result. */
export function* forecasts({ fight, tactics, variants, fights, seed }: Job): Generator<Forecast[]> {
  const runs = variants.map((settings) => {
    const start = readied(fight, settings)
    const party = start.roster.filter(
      (someone) =>
        someone.side === 'party' &&
        (isInIt(start, someone) || (takesTurns(someone) && !!effectThat('helpless', someone) && !hasFallen(someone))),
    )
    const down = party.map((someone) => ({ name: nameOf(someone), times: 0 }))
    const hp = sumOf(party.map((someone) => hpOf(someone) ?? 0))
    const forecast: Forecast = {
      fights: 0,
      won: 0,
      anyDown: 0,
      allDown: 0,
      unending: 0,
      down,
      rounds: [],
      hpLost: [],
      hp,
    }
    return { start, party, forecast, chance: { roll: seededRoller(seed), newId: () => '' } }
  })
  for (let played = 0; played < fights; played++) {
    for (const { start, party, forecast, chance } of runs)
      tally(forecast, start, party, playOut(start, tactics, chance))
    yield runs.map(({ forecast }) => forecast)
  }
}
