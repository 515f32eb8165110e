import * as v from 'valibot'
import type { Action } from '../fight/action'
import type { CoreCommand } from '../fight/actions/all'
import { CORE_ACTIONS } from '../fight/actions/all'
import type { CoreEvent } from '../fight/events'
import { coreSchemaOf } from '../fight/events'
import type { CoreFight } from '../fight/state'
import type { Typed } from '../log/by-type'
import type { EventSchema } from '../log/model'
import type { Settings } from '../rules/settings'
import type { D20Command } from './d20/actions'
import type { D20Event } from './d20/events'
import { D20_GAME } from './d20/game'
import type { D20State } from './d20/state'
import type { Game } from './game'
import type { HeartbreakerCommand } from './heartbreaker/actions'
import type { HeartbreakerEvent } from './heartbreaker/events'
import { HEARTBREAKER_GAME } from './heartbreaker/game'
import type { HeartbreakerState } from './heartbreaker/state'
import type { Subjects } from './kit/questions'

// The one file in the engine that names a game.

export type FightEvent = CoreEvent | D20Event | HeartbreakerEvent
export type Command = CoreCommand | D20Command | HeartbreakerCommand
export type Fight = CoreFight & D20State & HeartbreakerState

export type FightAction = Action<Fight, FightEvent, object>

/** A game as the engine holds it. The engine hands each only its own events, commands and questions. */
export interface AnyGame extends Omit<Game<Fight, FightEvent, Command, Record<string, v.GenericSchema>>, 'actions'> {
  actions: Partial<Record<string, FightAction>>
}

const games = new Map<string, AnyGame>()
const gamesByEvent = new Map<string, AnyGame>()

export function registerGame<State extends CoreFight, Event extends Typed, Own, Each extends Subjects>(
  definition: Game<State, Event, Own, Each>,
): void {
  // The compiler has checked its parts against each other, and from here on its own types are forgotten.
  const game = definition as unknown as AnyGame
  const types = game.events.map(({ entries }) => entries.type.literal)
  const taken = [
    ...(games.has(game.name) ? [game.name] : []),
    ...types.filter((type) => gamesByEvent.has(type) || coreSchemaOf(type)),
    ...Object.keys(game.actions).filter((type) => type in CORE_ACTIONS),
  ]
  if (taken.length > 0) throw new Error(`These names are taken: ${taken.join(', ')}.`)
  games.set(game.name, game)
  for (const type of types) gamesByEvent.set(type, game)
}

registerGame(D20_GAME)
registerGame(HEARTBREAKER_GAME)

export const allGames = (): AnyGame[] => [...games.values()]

/** No log that names an unknown game is ever read, so there always is one. */
export function gameOf({ settings }: { settings: Pick<Settings, 'game'> }): AnyGame {
  const game = games.get(settings.game)
  if (!game) throw new Error(`No game is registered as ${settings.game}.`)
  return game
}

/** Undefined for an event that every game has. */
export const gameThatRecords = ({ type }: Typed): AnyGame | undefined => gamesByEvent.get(type)

export const isCoreEvent = (event: FightEvent): event is CoreEvent => !gamesByEvent.has(event.type)

export const versionOfSettings = (event: Typed & { settings?: Partial<Settings> }): number =>
  games.get(event.settings?.game ?? '')?.since ?? 1

/** An event that holds settings can be read only if their game is here. */
export function namingAKnownGame<Event extends Typed>(schema: EventSchema<Event>): v.GenericSchema<unknown, Event> {
  const isKnown = ({ settings }: Typed & { settings?: Partial<Settings> }): boolean =>
    settings?.game === undefined || games.has(settings.game)
  return 'settings' in schema.entries
    ? v.pipe(
        schema,
        v.check((event: Event) => isKnown(event)),
      )
    : schema
}
