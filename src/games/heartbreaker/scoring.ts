import { lastOf } from '../../log/by-type'
import { poolChance } from '../../rules/heartbreaker'
import type { Scoring } from '../kit/scoring'
import { chanceIfKnown, luck, maneuverCounts, unitMember } from '../kit/scoring'
import type { HeartbreakerEvent } from './events'

export const HEARTBREAKER_SCORING: Scoring<HeartbreakerEvent> = {
  DexTested: ({ slot, dice, passed }, { fight }) => [
    [unitMember(fight, slot), luck(chanceIfKnown(dice, poolChance), passed)],
  ],
  BlowLanded: ({ actor }, { earlier }) => [[actor, { crits: Number(!!lastOf(earlier, 'DieKept')?.crit) }]],
  PartStruck: ({ target, amount, by }) => [
    [by, { dealt: amount }],
    [target, { taken: amount }],
  ],
  CounterAnswered: ({ actor, taken }) => [[actor, { counters: Number(taken) }]],
  CalledShotRolled: ({ actor, kind, dice, worked }) => [
    [actor, { ...maneuverCounts(kind, worked), ...luck(chanceIfKnown(dice, poolChance), worked) }],
  ],
  HirelingTested: ({ hireling, dice, passed }) => [[hireling, luck(poolChance(dice), passed)]],
}
