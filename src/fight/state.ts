import { dequal } from 'dequal/lite'
import * as v from 'valibot'
import type { PhaseChange, Question, Stage } from '../log/phase'
import { PRESETS, type Settings } from '../rules/settings'
import { type Combatant, isMonster, ownSideOf, type Side } from './combatant'
import { isUp } from './health'

/** One place in the order. A slot is the id of a combatant or a group, or a side. */
export const Step = v.object({
  slots: v.array(v.string()),
  score: v.optional(v.number()),
  /** Simultaneous: anyone put out during this step still acts in it. */
  tied: v.optional(v.boolean()),
})
export type Step = v.InferOutput<typeof Step>

/** What every game keeps of a fight. Each adds a few records of its own. */
export interface CoreFight {
  /** As it is recorded. `titleOfFight` gives what it is called. */
  name: string
  unnamed?: true
  session: string
  settings: Settings
  roster: Combatant[]
  /** Those taken off the board, as they were then. */
  removed: Combatant[]
  /** Those who have joined since the last initiative, turn or blow. Until the next, an edit only sets them up. */
  newcomers: string[]
  /** The side on which each who has changed sides first fought. */
  firstSide: Record<string, Side>
  // These three say where the statechart stands. Only `reachPhase` writes them, and no evolver does.
  stage: Stage
  /** Where a reopened fight takes up again. */
  endedIn?: Stage
  question?: Readonly<Question>
  /** The surprise round is round 0. */
  round: number
  /** The last round in which initiative was settled. */
  roundsFought: number
  surprise?: Side
  /** This round's initiative so far, by slot. */
  scores: Record<string, number>
  /** Replaced whole, since places are cached by it. */
  order: readonly Step[]
  /** A slot of the step that is acting. */
  current?: string
  acted: Record<string, true>
  /** Those who were standing when a simultaneous step began. */
  owed: string[]
  /** This round's attacks made in turn: whom each attacker swung at, and whether the blow landed. */
  swings: Record<string, { target: string; hit: boolean }[]>
  /** This round's hits, by whoever made them, for a rider that needs several. */
  landed: Record<string, { target: string; weapon: string }[]>
  /** Foes who were felled by another foe. */
  felledByFoe: string[]
  /** The name of the weapon that each last used. */
  wielded: Record<string, string>
  /** The round in which each runaway fled. */
  fledIn: Record<string, number>

  /** Each party member as the campaign last handed them over, and how many times it has. */
  copied: Record<string, { character: Combatant; times: number }>
  /** The campaign's encounters that its foes came from. */
  encounters: string[]
  treasure: number
  shares: Record<string, number>
  /** The moments of the replay that the referee has kept. */
  moments: number[]
}

export const initialCore = (): CoreFight => ({
  name: '',
  session: '',
  settings: { ...PRESETS['Lethal Fighters'] },
  roster: [],
  removed: [],
  newcomers: [],
  firstSide: {},
  stage: 'setup',
  round: 1,
  roundsFought: 0,
  scores: {},
  order: [],
  acted: {},
  owed: [],
  swings: {},
  landed: {},
  felledByFoe: [],
  wielded: {},
  fledIn: {},
  copied: {},
  encounters: [],
  treasure: 0,
  shares: {},
  moments: [],
})

export const find = (fight: CoreFight, id: string | undefined): Combatant | undefined =>
  fight.roster.find((someone) => someone.id === id)

export function findAll(fight: CoreFight, ids: readonly string[]): Combatant[] {
  if (ids.length === 1) {
    const only = find(fight, ids[0])
    return only ? [only] : []
  }
  const wanted = new Set(ids)
  return fight.roster.filter((someone) => wanted.has(someone.id))
}

export const idsOf = (combatants: readonly Combatant[]): string[] => combatants.map(({ id }) => id)

/** Whether they count as a foe afterwards. A charm changes whom someone fights for, and not who they are. */
export function isFoe({ firstSide }: CoreFight, someone: Combatant): boolean {
  const side = ownSideOf(someone)
  return (firstSide[someone.id] ?? side) === 'foes' || (isMonster(someone) && side === 'foes')
}

/** Everyone fought against. One who was removed while still standing is taken for a mistake. */
export const foesMet = (fight: CoreFight): Combatant[] =>
  [...fight.roster, ...fight.removed.filter((someone) => !isUp(someone))].filter((someone) => isFoe(fight, someone))

/** Notes where the statechart has gone: as it goes in live play, and from the entry in replay. */
export function reachPhase(fight: CoreFight, { stage, question }: PhaseChange): void {
  if (stage && stage !== fight.stage) {
    fight.endedIn = stage === 'ended' ? fight.stage : undefined
    fight.stage = stage
  }
  if (question !== undefined) fight.question = question ?? undefined
}

type Phase = Pick<CoreFight, 'stage' | 'question'>

export const phaseChange = (before: Phase, after: Phase): PhaseChange => ({
  stage: after.stage === before.stage ? undefined : after.stage,
  question: dequal(after.question, before.question) ? undefined : (after.question ?? null),
})
