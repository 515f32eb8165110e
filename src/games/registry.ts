import * as v from 'valibot'
import { CORE_DECIDERS, type CoreCommand } from '../fight/actions/all'
import { refuse } from '../fight/checks'
import { CORE_EVENTS, TURN_EVENTS } from '../fight/events'
import { CORE_EVOLVERS, type Evolvers } from '../fight/evolve'
import { type CoreFight, copyOf, initialCore } from '../fight/state'
import { type ByType, type Handlers, lookUp } from '../log/by-type'
import { Checkpoints, type Model } from '../log/fold'
import { D20_EVENTS } from './d20/events'
import { D20_EVOLVERS } from './d20/evolve'
import { D20_DECIDERS, D20_GAME, D20_PHASES, type D20Command, type D20Step } from './d20/game'
import { D20_IF_LEFT } from './d20/if-left'
import { type D20State, initialD20 } from './d20/state'
import type { Chance, Game, IfLeft } from './game'
import { HEARTBREAKER_EVENTS } from './heartbreaker/events'
import { HEARTBREAKER_EVOLVERS } from './heartbreaker/evolve'
import {
  HEARTBREAKER_DECIDERS,
  HEARTBREAKER_GAME,
  HEARTBREAKER_PHASES,
  type HeartbreakerCommand,
  type HeartbreakerStep,
} from './heartbreaker/game'
import { HEARTBREAKER_IF_LEFT } from './heartbreaker/if-left'
import { type HeartbreakerState, initialHeartbreaker } from './heartbreaker/state'

// The one file that knows every game.

export const FightEvent = v.variant('type', [...CORE_EVENTS, ...D20_EVENTS, ...HEARTBREAKER_EVENTS])
export type FightEvent = v.InferOutput<typeof FightEvent>
export type Command = CoreCommand | D20Command | HeartbreakerCommand
export type Fight = CoreFight & D20State & HeartbreakerState
export type QuestionStep = D20Step | HeartbreakerStep

const GAMES: Record<Fight['settings']['game'], Game<Fight>> = { d20: D20_GAME, heartbreaker: HEARTBREAKER_GAME }

export const PHASES = { d20: D20_PHASES, heartbreaker: HEARTBREAKER_PHASES }

export const gameOf = (fight: Pick<Fight, 'settings'>): Game<Fight> => GAMES[fight.settings.game]

const EVOLVERS: Evolvers<Fight, FightEvent> = { ...CORE_EVOLVERS, ...D20_EVOLVERS, ...HEARTBREAKER_EVOLVERS }

type Context = Chance & Pick<Game<Fight>, 'enlist' | 'saveOf'>

const DECIDERS: Handlers<ByType<Command>, [Fight, Context], FightEvent[]> = {
  ...CORE_DECIDERS,
  ...D20_DECIDERS,
  ...HEARTBREAKER_DECIDERS,
}

/** Runs the rules. Throws a `Refusal` when the command cannot be carried out. */
export function decide(fight: Fight, command: Command, { roll, newId }: Chance): FightEvent[] {
  const { enlist, saveOf } = gameOf(fight)
  return lookUp(DECIDERS, command.type, command, fight, { roll, newId, enlist, saveOf })
}

const IF_LEFT: Partial<IfLeft<Fight, string, FightEvent>> = { ...D20_IF_LEFT, ...HEARTBREAKER_IF_LEFT }

/** What the open question comes to if it is left. */
export function answerIfLeft(fight: Fight, chance: Chance): FightEvent[] {
  const question = fight.open?.step ?? ''
  return [
    { type: 'QuestionLeft', question },
    ...(IF_LEFT[question]?.(fight, chance) ?? refuse('Nothing is being asked.')),
  ]
}

/** Applies a fact, in place. */
export const evolve = (fight: Fight, event: FightEvent): void => lookUp(EVOLVERS, event.type, event, fight)

export const FIGHT: Model<Fight, FightEvent> = {
  schema: FightEvent,
  initial: () => ({ ...initialCore(), ...initialD20(), ...initialHeartbreaker() }),
  evolve,
  since: { QuestionLeft: 2, NamePutOff: 2, MomentKept: 2, CopyChosen: 2 },
  checkpoints: new Checkpoints<Fight, FightEvent>(copyOf),
  outlasts: (event) => TURN_EVENTS.has(event.type),
}
