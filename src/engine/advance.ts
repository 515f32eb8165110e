import { ASIDES, BOOKKEEPING } from '../fight/actions/all'
import { Refusal } from '../fight/checks'
import { upkeep } from '../fight/upkeep'
import type { Chance } from '../games/game'
import { answerIfLeft, type Command, decide, type Fight, type FightEvent, gameOf, PHASES } from '../games/registry'

/** Applies one event and returns the fight after it: through Immer in live play, in place in a forecast. */
export type Apply = (fight: Fight, event: FightEvent) => Fight

const GAME_PHASES = Object.values(PHASES)
const ANSWERS = new Set<string>(
  GAME_PHASES.flatMap(({ questions }) => Object.values(questions).flatMap(({ answers }) => answers)),
)
const LEAVES_OPEN = new Set<string>([...BOOKKEEPING, ...ASIDES, ...GAME_PHASES.flatMap(({ asides }) => asides)])

export const isAnswer = (command: Command): boolean => ANSWERS.has(command.type)

/** Whether the open question has to be left before this command can run. */
export function interrupts({ open }: Fight, command: Command): boolean {
  if (!open || isAnswer(command) || command.type === 'Abandon') return false
  if (command.type === 'Remove') return command.ids.some((id) => open.participants.includes(id))
  return !LEAVES_OPEN.has(command.type)
}

function usualAnswer(fight: Fight, chance: Chance): FightEvent[] {
  try {
    return answerIfLeft(fight, chance)
  } catch (error) {
    // A correction can take away someone whom the answer needs.
    if (error instanceof Refusal) return [{ type: 'ActionAbandoned' }]
    throw error
  }
}

/** Gives the open question its usual answer, and so on for any that follow from it. */
export function leaveQuestion(start: Fight, chance: Chance, apply: Apply): Fight {
  let fight = start
  while (fight.open) fight = usualAnswer(fight, chance).reduce(apply, fight)
  return fight
}

/** Lets the turn move on as far as it will by itself. */
export function settle(start: Fight, apply: Apply, afterAside = false): Fight {
  let fight = start
  const next = (): FightEvent[] => upkeep(fight, gameOf(fight), afterAside)
  for (let events = next(); events.length > 0; events = next()) fight = events.reduce(apply, fight)
  return fight
}

/** One command from start to finish: the rules, and the turn moving on. */
export function advance(start: Fight, command: Command, chance: Chance, apply: Apply): Fight {
  const fight = command.type === 'Abandon' ? leaveQuestion(start, chance, apply) : start
  return settle(decide(fight, command, chance).reduce(apply, fight), apply, LEAVES_OPEN.has(command.type))
}
