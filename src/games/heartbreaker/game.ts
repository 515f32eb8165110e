import { attacksOf, swingsMade } from '../../fight/routine'
import { opponentsOf } from '../../fight/turns'
import { armourForAc } from '../../rules/heartbreaker'
import type { Deciders, Game, Phases, QuestionSpec } from '../game'
import { BLOW_DECIDERS, type BlowCommand } from './blow'
import { CALLED_SHOT_DECIDERS, type CalledShotCommand } from './called-shot'
import { COUNTER_DECIDERS, type CounterCommand } from './counter'
import { DEX_DECIDERS, type DexCommand, dexSlots } from './dex'
import type { HeartbreakerEvent } from './events'
import { HIRELING_DECIDERS, type HirelingCommand } from './hirelings'
import { REACH_DECIDERS, type ReachCommand } from './reach'
import type { HeartbreakerFight } from './state'

export type HeartbreakerCommand =
  DexCommand | BlowCommand | CounterCommand | CalledShotCommand | HirelingCommand | ReachCommand

export const HEARTBREAKER_DECIDERS: Deciders<HeartbreakerFight, HeartbreakerCommand, HeartbreakerEvent> = {
  ...DEX_DECIDERS,
  ...BLOW_DECIDERS,
  ...COUNTER_DECIDERS,
  ...CALLED_SHOT_DECIDERS,
  ...HIRELING_DECIDERS,
  ...REACH_DECIDERS,
}

export type HeartbreakerStep = 'dice' | 'keep' | 'crit' | 'counter' | 'quality' | 'name' | 'wound' | 'nerve'

const LANDING: QuestionSpec<HeartbreakerCommand, HeartbreakerEvent, HeartbreakerStep>['leadsOn'] = {
  CounterOffered: ['counter'],
  NameOffered: ['name'],
}

export const HEARTBREAKER_PHASES: Phases<HeartbreakerCommand, HeartbreakerEvent, HeartbreakerStep> = {
  actions: ['Strike', 'TryCalledShot', 'TestHireling'],
  asides: ['SetDistance', 'ExposePart', 'Repair', 'DrawSpare', 'ThrowGear', 'PostHireling', 'NameHireling'],
  initiative: ['TestDex'],
  opening: { BlowBegan: ['dice'], CalledShotRolled: ['wound'], HirelingTested: ['nerve'] },
  // A Counter leads back to the dice, so a chain of them is a loop and not a stack.
  questions: {
    dice: { answers: ['ThrowDice'], leadsOn: { PoolRolled: ['keep'], DieKept: ['crit'], ...LANDING } },
    keep: { answers: ['KeepDie'], leadsOn: { DieKept: ['crit'], ...LANDING } },
    crit: { answers: ['RollCrit'], leadsOn: LANDING },
    counter: { answers: ['AnswerCounter'], leadsOn: { GearNicked: ['quality'], BlowBegan: ['dice'] } },
    quality: { answers: ['CheckQuality'], leadsOn: { BlowBegan: ['dice'] } },
    name: { answers: ['ClaimDie'] },
    wound: { answers: ['LocateWound'] },
    nerve: { answers: ['BreakHireling'] },
  },
}

export const HEARTBREAKER_GAME: Game<HeartbreakerFight> = {
  enlist: (block) =>
    block.armour || block.ac === undefined ? block : { ...block, armour: armourForAc(block.ac), trained: true },
  slots: dexSlots,
  hasSwings: (fight, actor) =>
    swingsMade(fight, actor).length < attacksOf(actor).length && opponentsOf(fight, actor).length > 0,
  saveOf: () => undefined,
  keepsOrder: ({ settings }) => settings.dexTest === 'once',
}
