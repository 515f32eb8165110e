import * as v from 'valibot'
import type { Action } from '../fight/action'
import type { CoreCommand } from '../fight/actions/all'
import { CORE_ACTIONS } from '../fight/actions/all'
import type { CoreEvent } from '../fight/events'
import { coreSchemaOf } from '../fight/events'
import type { CoreFight } from '../fight/state'
import { needsVersion2 } from '../fight/version'
import type { Typed } from '../log/by-type'
import type { EventSchema } from '../log/model'
import type { Settings } from '../rules/settings'
import type { D20Command } from './d20/actions'
import type { D20Event } from './d20/events'
import { D20_LOG } from './d20/log'
import type { D20State } from './d20/state'
import type { GameInPlay, GameLog } from './game'
import type { HeartbreakerCommand } from './heartbreaker/actions'
import type { HeartbreakerEvent } from './heartbreaker/events'
import { HEARTBREAKER_LOG } from './heartbreaker/log'
import type { HeartbreakerState } from './heartbreaker/state'
import type { Subjects } from './kit/questions'

// Apart from `whole-games.ts` and `seats.ts`, the one file in the engine that names a game.

export type FightEvent = CoreEvent | D20Event | HeartbreakerEvent
export type Command = CoreCommand | D20Command | HeartbreakerCommand
export type Fight = CoreFight & D20State & HeartbreakerState

export type FightAction = Action<Fight, FightEvent, object>

type AnySubjects = Record<string, v.GenericSchema>

/** A game as the engine holds it. The engine hands each only its own events, commands and questions. */
export interface AnyGame extends Omit<GameInPlay<Fight, FightEvent, Command, AnySubjects>, 'actions'> {
  actions: Partial<Record<string, FightAction>>
}
type AnyLog = GameLog<Fight, FightEvent, AnySubjects>

const logs = new Map<string, AnyLog>()
const logsByEvent = new Map<string, AnyLog>()
const inPlay = new Map<string, AnyGame>()

function refuseTaken(names: readonly string[]): void {
  if (names.length > 0) throw new Error(`These names are taken: ${names.join(', ')}.`)
}

// The compiler has checked a game's parts against each other, and once it is registered its own types are forgotten.

export function registerLog<State extends CoreFight, Event extends Typed, Each extends Subjects>(
  definition: GameLog<State, Event, Each>,
): void {
  const log = definition as unknown as AnyLog
  const types = log.events.map(({ entries }) => entries.type.literal)
  refuseTaken([
    ...(logs.has(log.name) ? [log.name] : []),
    ...types.filter((type) => logsByEvent.has(type) || coreSchemaOf(type)),
  ])
  logs.set(log.name, log)
  for (const type of types) logsByEvent.set(type, log)
}

export function registerPlay<State extends CoreFight, Event extends Typed, Own, Each extends Subjects>(
  game: GameInPlay<State, Event, Own, Each>,
): void {
  refuseTaken(Object.keys(game.actions).filter((type) => type in CORE_ACTIONS))
  inPlay.set(game.name, game as unknown as AnyGame)
}

registerLog(D20_LOG)
registerLog(HEARTBREAKER_LOG)

const LOADERS: Partial<Record<string, () => Promise<void>>> = {
  d20: async () => registerPlay((await import('./d20/play')).D20_IN_PLAY),
  heartbreaker: async () => registerPlay((await import('./heartbreaker/play')).HEARTBREAKER_IN_PLAY),
}

/** Makes a game ready for `gameOf`. Importing `whole-games.ts` does that for all of them. */
export async function loadGame(name: string): Promise<void> {
  if (!inPlay.has(name)) await LOADERS[name]?.()
}

export const allGameLogs = (): AnyLog[] => [...logs.values()]

/** No log that names an unknown game is ever read, so once it is loaded there always is one. */
export function gameOf({ settings }: { settings: Pick<Settings, 'game'> }): AnyGame {
  const game = inPlay.get(settings.game)
  if (!game) throw new Error(`No game is loaded as ${settings.game}.`)
  return game
}

/** Undefined for an event that every game has. */
export const gameThatRecords = ({ type }: Typed): AnyLog | undefined => logsByEvent.get(type)

export const isCoreEvent = (event: FightEvent): event is CoreEvent => !logsByEvent.has(event.type)

/** The version that an event needs for what it holds, whatever its type. */
export const versionOfContents = (event: Typed & { settings?: Partial<Settings> }): number =>
  Math.max(logs.get(event.settings?.game ?? '')?.since ?? 1, needsVersion2(event) ? 2 : 1)

/** An event that holds settings can be read only if their game is here. */
export function namingAKnownGame<Event extends Typed>(schema: EventSchema<Event>): v.GenericSchema<unknown, Event> {
  const isKnown = ({ settings }: Typed & { settings?: Partial<Settings> }): boolean =>
    settings?.game === undefined || logs.has(settings.game)
  return 'settings' in schema.entries
    ? v.pipe(
        schema,
        v.check((event: Event) => isKnown(event)),
      )
    : schema
}
