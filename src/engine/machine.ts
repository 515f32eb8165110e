import { type SnapshotFrom, setup, transition } from 'xstate'
import { ASIDES, BOOKKEEPING } from '../fight/actions/all'
import type { Stage } from '../fight/state'
import { type Command, type Fight, type FightEvent, PHASES, type QuestionStep } from '../games/registry'

/** The machine hears of commands before they run, to admit them, and of facts afterwards, to move on. */
interface Signal {
  type: string
  fight: Fight
}

const kit = setup({
  types: { events: {} as Signal },
  // XState reports a transition as possible only if it has a target or an action.
  actions: { admit: () => {} },
  guards: {
    plays: ({ event }, game: string) => event.fight.settings.game === game,
    asks: ({ event }, step: string) => event.fight.open?.step === step,
    wasAt: ({ event }, stage: Stage) => event.fight.stage === stage,
  },
})

type Admission = { actions: 'admit'; guard?: { type: 'plays'; params: string } }
type Route = { target: string; guard: { type: 'asks'; params: string } }

const admit = (commands: readonly Command['type'][], game?: string): Record<string, Admission> =>
  Object.fromEntries(
    commands.map((type) => [type, { actions: 'admit', guard: game ? { type: 'plays', params: game } : undefined }]),
  )

const games = Object.entries(PHASES)

const admitByGame = (kind: 'actions' | 'asides' | 'initiative'): Record<string, Admission> =>
  Object.assign({}, ...games.map(([game, phases]) => admit(phases[kind], game)))

const routes = (facts: Partial<Record<string, readonly string[]>> = {}): Record<string, Route[]> =>
  Object.fromEntries(
    Object.entries(facts).map(([fact, steps = []]) => [
      fact,
      steps.map((step) => ({ target: step, guard: { type: 'asks', params: step } })),
    ]),
  )

const inPlay = {
  ...admit([...ASIDES, 'DoDeed', 'Abandon', 'EndFight']),
  ...admitByGame('asides'),
  ...admitByGame('actions'),
  ...admitByGame('initiative'),
  FightEnded: 'ended',
}

const resumed = (['setup', 'initiative', 'acting'] as const).map((stage) => ({
  target: stage,
  guard: { type: 'wasAt', params: stage } as const,
}))

export const turnMachine = kit.createMachine({
  id: 'fight',
  type: 'parallel',
  on: admit(BOOKKEEPING),
  states: {
    stage: {
      initial: 'setup',
      states: {
        setup: { on: { ...inPlay, ...admit(['CallInitiative', 'GrantSurprise']), InitiativeSettled: 'acting' } },
        initiative: { on: { ...inPlay, ...admit(['CallInitiative', 'KeepOrder']), InitiativeSettled: 'acting' } },
        acting: { on: { ...inPlay, ...admit(['Pass', 'Delay', 'Reorder']), RoundBegan: 'initiative' } },
        ended: { on: { ...admit(['Reopen']), FightReopened: resumed } },
      },
    },
    question: {
      initial: 'none',
      on: { ActionFinished: '.none', ActionAbandoned: '.none' },
      states: {
        none: { on: Object.assign({}, ...games.map(([, { opening }]) => routes(opening))) },
        ...Object.fromEntries(
          games.flatMap(([, { questions }]) =>
            Object.entries(questions).map(([step, { answers, leadsOn }]) => [
              step,
              { on: { ...admit(answers), ...routes(leadsOn) } },
            ]),
          ),
        ),
      },
    },
  },
})

export type Turn = SnapshotFrom<typeof turnMachine>

/** What the screen should be asking. */
export interface Phase {
  stage: Stage
  question?: QuestionStep
}

/** After a load, an undo or a correction, the machine starts from the folded state. */
export const resumeTurn = (fight: Fight): Turn =>
  turnMachine.resolveState({ value: { stage: fight.stage, question: fight.open?.step ?? 'none' }, context: {} })

export const admits = (turn: Turn, fight: Fight, type: Command['type']): boolean => turn.can({ type, fight })

/** `fight` is the state just after the event. */
export const hear = (turn: Turn, fight: Fight, { type }: FightEvent): Turn =>
  transition(turnMachine, turn, { type, fight })[0]

const isStep = (step: string): step is QuestionStep => games.some(([, { questions }]) => step in questions)

export function phaseOf({ value }: Turn): Phase {
  const question: string = value.question
  return { stage: value.stage, question: isStep(question) ? question : undefined }
}
