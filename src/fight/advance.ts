import { ASIDES, BOOKKEEPING } from './core/commands'
import type { Chance } from './core/game'
import { upkeep } from './core/upkeep'
import { type Command, decide, type Fight, type FightEvent, gameOf, PHASES } from './games'

/** Applies one event and returns the fight after it: through Immer in live play, in place in a forecast. */
export type Apply = (fight: Fight, event: FightEvent) => Fight

const GAME_PHASES = Object.values(PHASES)
const ANSWERS = new Set<string>(
  GAME_PHASES.flatMap(({ questions }) => Object.values(questions).flatMap(({ answers }) => answers)),
)
const LEAVES_OPEN = new Set<string>([...BOOKKEEPING, ...ASIDES, ...GAME_PHASES.flatMap(({ asides }) => asides)])

export const isAnswer = (command: Command): boolean => ANSWERS.has(command.type)

function abandons({ open }: Fight, command: Command): boolean {
  if (!open || isAnswer(command)) return false
  if (command.type === 'Remove') return command.ids.some((id) => open.participants.includes(id))
  return !LEAVES_OPEN.has(command.type)
}

/** Lets the turn move on as far as it will by itself. */
export function settle(start: Fight, apply: Apply): Fight {
  let fight = start
  for (let events = upkeep(fight, gameOf(fight)); events.length > 0; events = upkeep(fight, gameOf(fight)))
    fight = events.reduce(apply, fight)
  return fight
}

/** One command from start to finish: closing what it interrupts, the rules, and the turn moving on. */
export function advance(start: Fight, command: Command, chance: Chance, apply: Apply): Fight {
  const fight = abandons(start, command) ? apply(start, { type: 'ActionAbandoned' }) : start
  return settle(decide(fight, command, chance).reduce(apply, fight), apply)
}
