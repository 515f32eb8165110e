import type { Mode } from '../engine/runner'
import { Runner } from '../engine/runner'
import type { Side } from '../fight/combatant'
import { SIDES } from '../fight/combatant'
import type { Chance } from '../fight/game-rules'
import { listOf, mentionAll, type Unit, unitsOf } from '../fight/names'
import { isWaiting } from '../fight/turns'
import type { Tactics } from '../games/kit/tactics'
import { isInIt } from '../games/kit/tactics'
import type { Command, Fight } from '../games/registry'
import { wholeGameOf } from '../games/whole-games'
import { copyOf } from '../log/copy'
import type { Settings } from '../rules/settings'
import { advanceByKnownRoutes } from './known-routes'

/** A fight still going after this many more rounds is stopped. */
export const MOST_ROUNDS = 100
/** Chained Counters between two who cannot fall would never reach the next round. */
const MOST_COMMANDS_A_ROUND = 20_000

/** Sunder must keep everyone's hit points here. */
export function readied(fight: Fight, settings: Partial<Settings> = {}): Fight {
  return {
    ...fight,
    settings: { ...fight.settings, ...settings },
    roster: fight.roster.map((someone) => ({ ...someone, ownHp: undefined })),
  }
}

/** Why this fight cannot be forecast: a side with nobody on it, or numbers that nobody has given. */
export function obstaclesTo(fight: Fight): { text: string; members?: Unit['members'] }[] {
  const able = fight.roster.filter(isInIt)
  const absent = SIDES.filter((side) => !able.some((someone) => someone.side === side))
  const lacking = unitsOf(able).flatMap(({ name, members }) => {
    const lacks = members.flatMap((each) => [
      each.maxHp === undefined && 'max hp',
      ...wholeGameOf(fight).player.missingNumbers(each),
    ])
    const named = [...new Set(lacks.filter((each) => each !== false))]
    return named.length > 0 ? [{ text: `${name}: ${listOf(named)}`, members }] : []
  })
  return [
    ...absent.map((side) => ({ text: side === 'party' ? 'Nobody in the party can act' : 'No foe can act' })),
    ...lacking,
  ]
}

/** What the forecast takes from the rules' defaults, to be said beside its result. */
export function assumptionsFor(fight: Fight): string[] {
  const able = fight.roster.filter(isInIt)
  const ownHp = able.filter(({ ownHp }) => ownHp)
  return [
    ...(wholeGameOf(fight).player.assumptions?.(able) ?? []),
    ...(ownHp.length > 0 ? [`For ${mentionAll(ownHp)}, hp are the maximum less the damage counted here.`] : []),
  ]
}

/** Nothing in a forecast is stored, so nothing is checked, and one copy of the fight is changed. */
const IN_PLACE: Mode = {
  advance: advanceByKnownRoutes,
  accept: (event) => event,
  change(fight, recipe) {
    recipe(fight)
    return fight
  },
}

/** Someone put out in a simultaneous step still has their blow to strike. */
const fightsOn = (fight: Fight, side: Side): boolean =>
  fight.roster.some((someone) => someone.side === side && (isInIt(someone) || isWaiting(fight, someone)))

export interface Outcome {
  fight: Fight
  unending: boolean
}

/** Plays a copy of the fight to its end, by the same charts and rules as real play. */
export function playOut(start: Fight, tactics: Tactics, chance: Chance, heard?: (command: Command) => void): Outcome {
  const runner = new Runner(copyOf(start), IN_PLACE)
  const { fight } = runner
  const { next, answers } = wholeGameOf(runner.fight).player
  let [round, commands] = [fight.round, 0]
  while (fight.question || (fightsOn(fight, 'party') && fightsOn(fight, 'foes'))) {
    if (fight.round !== round) [round, commands] = [fight.round, 0]
    if (round - start.round >= MOST_ROUNDS || commands++ > MOST_COMMANDS_A_ROUND) return { fight, unending: true }
    const { question } = fight
    const command =
      (question && answers[question.name]?.(question.about, fight, tactics)) ?? next(fight, tactics, chance.roll)
    heard?.(command)
    runner.carryOut(runner.actionFor(command), command, chance)
  }
  return { fight, unending: false }
}
