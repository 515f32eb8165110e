import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import { createMachine } from 'xstate'
import type { ChartContext, Playing } from '../fight/chart-context'
import { ROUND_CHART } from '../fight/round-chart'
import type { CoreFight } from '../fight/state'
import type { AnyGame } from '../games/registry'
import { STAGES } from '../log/phase'

export interface FightMachine {
  machine: AnyStateMachine
  /** The facts that some transition is waiting for. The rest need not be sent. */
  hears: ReadonlySet<string>
}

const machines = new WeakMap<AnyGame, FightMachine>()

/** The round and a game's questions, side by side, since a question can open at any stage. */
export function machineFor(game: AnyGame): FightMachine {
  const known = machines.get(game)
  if (known) return known
  const [round, questions]: [AnyStateMachine, AnyStateMachine] = [ROUND_CHART, game.questionChart]
  const machine: AnyStateMachine = createMachine(
    { id: 'fight', type: 'parallel', states: { stage: round.config, question: questions.config } },
    {
      guards: { ...round.implementations.guards, ...questions.implementations.guards },
      actions: { ...round.implementations.actions, ...questions.implementations.actions },
    },
  )
  const made = { machine, hears: new Set<string>(machine.events) }
  machines.set(game, made)
  return made
}

/** The machine as it stood when the fight reached its present phase. Nothing is replayed through it. */
export const snapshotOf = (machine: AnyStateMachine, playing: Playing): AnyMachineSnapshot => {
  const { stage, question } = playing.fight
  const context: ChartContext = { playing, involves: question?.involves ?? [], about: question?.about }
  return machine.resolveState({
    value: { stage: stage === 'acting' ? { round: 'acting' } : stage, question: question?.name ?? 'none' },
    context,
  })
}

/** The phase that the machine is resting in. */
export function phaseIn({ value, context }: AnyMachineSnapshot, game: AnyGame): Pick<CoreFight, 'stage' | 'question'> {
  const stage = STAGES.find((each) => each === (value.stage.round ?? value.stage))
  const name: string = value.question
  if (!stage || (name !== 'none' && !game.questions[name]))
    throw new Error(`The chart has stopped where nobody can act: ${JSON.stringify(value)}.`)
  return { stage, question: name === 'none' ? undefined : { name, involves: context.involves, about: context.about } }
}
