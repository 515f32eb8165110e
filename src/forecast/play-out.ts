import { type Apply, advance } from '../engine/advance'
import type { Side } from '../fight/combatant'
import { SIDES } from '../fight/combatant'
import { listOf, mentionAll, type Unit, unitsOf } from '../fight/names'
import { copyOf } from '../fight/state'
import { isWaiting } from '../fight/turns'
import { D20_PLAYER } from '../games/d20/player'
import type { Chance } from '../games/game'
import { HEARTBREAKER_PLAYER } from '../games/heartbreaker/player'
import type { Player, Tactics } from '../games/kit/tactics'
import { isInIt } from '../games/kit/tactics'
import { type Command, evolve, type Fight } from '../games/registry'
import { USUAL_DAMAGE } from '../rules/d20'
import type { Settings } from '../rules/settings'

const PLAYERS: Record<Settings['game'], Player> = { d20: D20_PLAYER, heartbreaker: HEARTBREAKER_PLAYER }

export const playerFor = ({ settings }: Fight): Player => PLAYERS[settings.game]

/** A fight still going after this many more rounds is stopped. */
export const MOST_ROUNDS = 100
/** Chained Counters between two who cannot fall would never reach the next round. */
const MOST_COMMANDS_A_ROUND = 20_000

/** Sunder must keep everyone's hit points here, and the tactics say whether morale is checked. */
export function readied(fight: Fight, tactics: Tactics, settings: Partial<Settings> = {}): Fight {
  return {
    ...fight,
    settings: { ...fight.settings, ...settings, moraleReminders: tactics.morale === 'used' },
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
      ...playerFor(fight).lacks(fight, each),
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
export function assumptionsFor({ roster, settings }: Fight): string[] {
  const able = roster.filter(isInIt)
  const unarmed = settings.game === 'd20' ? able.filter(({ attacks }) => !attacks?.some(({ damage }) => damage)) : []
  const ownHp = able.filter(({ ownHp }) => ownHp)
  return [
    ...(unarmed.length > 0
      ? [`No damage dice are listed for ${mentionAll(unarmed)}, so they deal the usual ${USUAL_DAMAGE}.`]
      : []),
    ...(ownHp.length > 0 ? [`For ${mentionAll(ownHp)}, hp are the maximum less the damage counted here.`] : []),
  ]
}

const inPlace: Apply = (fight, event) => {
  evolve(fight, event)
  return fight
}

/** Someone put out in a simultaneous step still has their blow to strike. */
const fightsOn = (fight: Fight, side: Side): boolean =>
  fight.roster.some((someone) => someone.side === side && (isInIt(someone) || isWaiting(fight, someone)))

export interface Outcome {
  fight: Fight
  unending: boolean
}

/** Plays a copy of the fight to its end, by the same `decide` and `evolve` as real play. */
export function playOut(start: Fight, tactics: Tactics, chance: Chance, heard?: (command: Command) => void): Outcome {
  const fight = copyOf(start)
  const { next } = playerFor(fight)
  let [round, commands] = [fight.round, 0]
  while (fight.open || (fightsOn(fight, 'party') && fightsOn(fight, 'foes'))) {
    if (fight.round !== round) [round, commands] = [fight.round, 0]
    if (round - start.round >= MOST_ROUNDS || commands++ > MOST_COMMANDS_A_ROUND) return { fight, unending: true }
    const command = next(fight, tactics, chance.roll)
    heard?.(command)
    advance(fight, command, chance, inPlace)
  }
  return { fight, unending: false }
}
