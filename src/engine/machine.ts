import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import { createActor, createMachine } from 'xstate'
import type { ChartContext, ChartEvent } from '../fight/chart-context'
import { ROUND_CHART } from '../fight/round-chart'
import type { CoreFight } from '../fight/state'
import type { AnyGame, FightAction, FightEvent } from '../games/registry'
import { STAGES } from '../log/phase'

/** For one command. A chart that went round for ever would otherwise hang the page. */
const MOST_TRANSITIONS = 5000

const machines = new WeakMap<AnyGame, AnyStateMachine>()

/** The round and a game's questions, side by side, since a question can open at any stage. */
export function machineFor(game: AnyGame): AnyStateMachine {
  const known = machines.get(game)
  if (known) return known
  const [round, questions]: [AnyStateMachine, AnyStateMachine] = [ROUND_CHART, game.questionChart]
  const machine: AnyStateMachine = createMachine(
    {
      id: 'fight',
      type: 'parallel',
      options: { maxIterations: MOST_TRANSITIONS },
      states: { stage: round.config, question: questions.config },
    },
    {
      guards: { ...round.implementations.guards, ...questions.implementations.guards },
      actions: { ...round.implementations.actions, ...questions.implementations.actions },
    },
  )
  machines.set(game, machine)
  return machine
}

/** Where the machine is resting. It keeps nothing else: the fight is its context. */
export interface Position {
  value: { stage: string | { round: string }; question: string }
  tags: ReadonlySet<string>
}

const tagsByPhase = new WeakMap<AnyStateMachine, Map<string, ReadonlySet<string>>>()

/** The position for the phase that a fight has reached. Nothing is replayed through the machine to find it. */
export function positionOf(machine: AnyStateMachine, { stage, question }: CoreFight): Position {
  const value = { stage: stage === 'acting' ? { round: 'acting' } : stage, question: question?.name ?? 'none' }
  const known = tagsByPhase.get(machine) ?? new Map<string, ReadonlySet<string>>()
  const phase = `${stage} ${value.question}`
  const tags = known.get(phase) ?? machine.resolveState({ value, context: {} }).tags
  tagsByPhase.set(machine, known.set(phase, tags))
  return { value, tags }
}

/** Sends one event to the machine, which asks its guards and runs its actions on the way, and says where it comes to rest. */
export type Advance = (
  machine: AnyStateMachine,
  from: Position,
  event: ChartEvent<FightEvent>,
  context: ChartContext,
) => Position

export const advance: Advance = (machine, from, event, context) => {
  const actor = createActor(machine, { snapshot: machine.resolveState({ value: from.value, context }) })
  // The error is thrown below. With no observer, XState would throw it again later.
  actor.subscribe({ error: () => {} })
  actor.start().send(event)
  const { status, error, value, tags }: AnyMachineSnapshot = actor.getSnapshot()
  if (status === 'error') throw error
  if (!STAGES.includes(value.stage.round ?? value.stage))
    throw new Error(`The round has stopped where nobody can act: ${JSON.stringify(value.stage)}.`)
  return { value, tags }
}

export const allows = ({ value, tags }: Position, { when, answers }: FightAction): boolean =>
  tags.has(when) && (!answers || value.question === answers)
