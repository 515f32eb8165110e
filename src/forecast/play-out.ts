import type { Mode } from '../engine/runner'
import { Runner } from '../engine/runner'
import { wantedName } from '../fight/checks'
import type { Side } from '../fight/combatant'
import { type Combatant, isMonster, SIDES, takesTurns } from '../fight/combatant'
import { statusOf } from '../fight/derived'
import { abilitiesOf, mayRise } from '../fight/effects/abilities'
import { effectThat } from '../fight/effects/in-force'
import type { Chance } from '../fight/game-rules'
import { listOf, type Unit, unitsOf } from '../fight/names'
import { isWaiting } from '../fight/turns'
import type { Tactics } from '../games/kit/tactics'
import { isInIt } from '../games/kit/tactics'
import type { Command, Fight } from '../games/registry'
import { wholeGameOf } from '../games/whole-games'
import { copyOf } from '../log/copy'
import type { Power } from '../rules/abilities/ability'
import type { Settings } from '../rules/settings'
import { advanceByKnownRoutes } from './known-routes'

/** A fight still going after this many more rounds is stopped. */
export const MOST_ROUNDS = 100
/** Chained Counters between two who cannot fall would never reach the next round. */
const MOST_COMMANDS_A_ROUND = 20_000

/** A character's spell whose uses are not counted would otherwise be cast every round. */
const withUsesCounted = (someone: Combatant): Combatant['abilities'] =>
  someone.abilities?.map((ability) =>
    ability.kind === 'action' && !isMonster(someone) ? { ...ability, uses: ability.uses ?? 1 } : ability,
  )

/** Sunder must keep everyone's hit points here. */
export function readied(fight: Fight, settings: Partial<Settings> = {}): Fight {
  return {
    ...fight,
    settings: { ...fight.settings, ...settings },
    roster: fight.roster.map((someone) => ({ ...someone, ownHp: undefined, abilities: withUsesCounted(someone) })),
  }
}

/** Healing, rising or an effect's end may bring back someone who is out of it now. */
const mayYetFight = (fight: Fight, someone: Combatant): boolean =>
  isInIt(fight, someone) ||
  (takesTurns(someone) &&
    (mayRise(someone) ||
      (statusOf(someone) === 'up' && !effectThat('outOfFight', someone)) ||
      (statusOf(someone) === 'down' &&
        fight.roster.some((other) => abilitiesOf(other, 'action').some(({ healing }) => healing)))))

const turnsOnHd = ({ perLevel, missiles, turning, pool, mostHd, drains }: Power): boolean =>
  !!(perLevel || missiles || turning || pool || mostHd || drains)

/** Why this fight cannot be forecast: a side with nobody on it, or numbers that nobody has given. */
export function obstaclesTo(fight: Fight): { text: string; members?: Unit['members'] }[] {
  const able = fight.roster.filter((someone) => isInIt(fight, someone))
  const needsLevels = fight.roster.some((someone) => abilitiesOf(someone, 'action').some(turnsOnHd))
  const absent = SIDES.filter((side) => !able.some((someone) => someone.side === side))
  const lacking = unitsOf(fight.roster.filter((someone) => mayYetFight(fight, someone))).flatMap(
    ({ name, members }) => {
      const lacks = members.flatMap((each) => [
        each.maxHp === undefined && 'max hp',
        ...wholeGameOf(fight).player.missingNumbers(each, fight),
        each.hd === undefined && needsLevels && wantedName(each, 'hd'),
      ])
      const named = [...new Set(lacks.filter((each) => each !== false))]
      return named.length > 0 ? [{ text: `${name}: ${listOf(named)}`, members }] : []
    },
  )
  return [
    ...absent.map((side) => ({ text: side === 'party' ? 'Nobody in the party can act' : 'No foe can act' })),
    ...lacking,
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
  fight.roster.some((someone) => someone.side === side && (isInIt(fight, someone) || isWaiting(fight, someone)))

export interface Outcome {
  fight: Fight
  unending: boolean
}

/** Plays a copy of the fight to its end, by the same charts and rules as real play. */
export function playOut(start: Fight, tactics: Tactics, chance: Chance, heard?: (command: Command) => void): Outcome {
  const runner = new Runner(copyOf(start), IN_PLACE, chance)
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
    runner.carryOut(runner.actionFor(command), command)
  }
  return { fight, unending: false }
}
