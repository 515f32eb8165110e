import { lastOf } from '../../log/by-type'
import { d20Chance } from '../../rules/d20'
import { dieChance } from '../../rules/lethal'
import { moraleChance } from '../../rules/morale-odds'
import type { Scoring } from '../kit/scoring'
import { chanceIfKnown, luck, maneuverCounts, unitMember } from '../kit/scoring'
import type { D20Event } from './events'

export const D20_SCORING: Scoring<D20Event> = {
  AttackMade: ({ actor, hit, need, edge }) => [
    [
      actor,
      {
        attacks: 1,
        hits: Number(hit),
        ...luck(
          chanceIfKnown(need, (face) => d20Chance(face, edge)),
          hit,
        ),
      },
    ],
  ],
  VolleyBegan: ({ actors, attacks, aims, ...first }) =>
    Array.from({ length: attacks }, (_, place) => {
      const { need, edge } = aims?.[place % actors.length] ?? first
      const chance = chanceIfKnown(need, (face) => d20Chance(face, edge))
      return [actors[place % actors.length], { attacks: 1, ...luck(chance, false) }]
    }),
  VolleyHit: ({ actor }, { earlier }) => [
    [actor, { hits: 1, succeeded: lastOf(earlier, 'VolleyBegan')?.need === undefined ? 0 : 1 }],
  ],
  StuntAttempted: ({ actor, need, worked }) => [[actor, luck(chanceIfKnown(need, dieChance), worked)]],
  ManeuverRolled: ({ actor, kind, need, successes }) => [
    [actor, { ...maneuverCounts(kind, successes > 0), ...luck(2 * dieChance(need), successes) }],
  ],
  ShieldSundered: ({ actor }) => [[actor, { shields: 1 }]],
  CostPaid: ({ actor, steps, amount }) => [[actor, { thresholdsPaid: steps, hpPaid: amount ?? 0 }]],
  MoraleChecked: ({ unit, score, held }, { fight }) => [[unitMember(fight, unit), luck(moraleChance(score), held)]],
}
