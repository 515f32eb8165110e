import type * as v from 'valibot'
import type { CoreFight } from '../fight/state'
import type { Typed } from '../log/by-type'
import type { Settings } from '../rules/settings'
import { D20_GAME } from './d20/game'
import type { Game } from './game'
import { HEARTBREAKER_GAME } from './heartbreaker/game'
import type { Subjects } from './kit/questions'
import type { AnyGame, Command, Fight, FightEvent } from './registry'
import { gameThatRecords, registerLog, registerPlay } from './registry'

// Every game, whole. Nothing on the way to a first attack imports this file, which keeps that script small.

export type WholeGame = AnyGame &
  Pick<Game<Fight, FightEvent, Command, Record<string, v.GenericSchema>>, 'form' | 'levels' | 'review' | 'player'>

const games = new Map<string, WholeGame>()

function add<State extends CoreFight, Event extends Typed, Own, Each extends Subjects>(
  game: Game<State, Event, Own, Each>,
): void {
  registerPlay(game)
  games.set(game.name, game as unknown as WholeGame)
}

add(D20_GAME)
add(HEARTBREAKER_GAME)

/** For a game that is not built in. */
export function registerGame<State extends CoreFight, Event extends Typed, Own, Each extends Subjects>(
  game: Game<State, Event, Own, Each>,
): void {
  registerLog(game)
  add(game)
}

export const allGames = (): WholeGame[] => [...games.values()]

export function wholeGameOf({ settings }: { settings: Pick<Settings, 'game'> }): WholeGame {
  const game = games.get(settings.game)
  if (!game) throw new Error(`No game is registered as ${settings.game}.`)
  return game
}

/** Undefined for an event that every game has. */
export const reviewOf = (event: Typed): WholeGame['review'] | undefined =>
  games.get(gameThatRecords(event)?.name ?? '')?.review
