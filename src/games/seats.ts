import './whole-games'
import { D20_SEAT } from './d20/seat/seat'
import { HEARTBREAKER_SEAT } from './heartbreaker/seat/seat'
import type { GameSeat } from './kit/seat'
import type { Command, Fight } from './registry'

// Each game as its players meet it. Only a card and a live table import this file.

const SEATS: Partial<Record<string, GameSeat<Fight, Command>>> = { d20: D20_SEAT, heartbreaker: HEARTBREAKER_SEAT }

/** In a game with no seat of its own, players can watch, and end their turn. */
const NO_SEAT: GameSeat<Fight, Command> = {
  standing: () => ({ gear: [] }),
  against: () => [],
  others: () => [],
  asked: () => undefined,
  calls: () => [],
}

export const seatOf = ({ settings }: Pick<Fight, 'settings'>): GameSeat<Fight, Command> =>
  SEATS[settings.game] ?? NO_SEAT
