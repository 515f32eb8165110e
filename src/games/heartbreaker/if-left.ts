import { refuse } from '../../fight/checks'
import type { IfLeft } from '../game'
import { BLOW_DECIDERS, bestDie } from './blow'
import { woundFrom } from './called-shot'
import { COUNTER_DECIDERS } from './counter'
import type { Happening, HeartbreakerEvent } from './events'
import type { HeartbreakerStep } from './game'
import { HIRELING_DECIDERS } from './hirelings'
import type { HeartbreakerFight } from './state'

/** There is nobody to ask for Fighting dice that were never given, and everyone has one. */
const withFighting = (fight: HeartbreakerFight): HeartbreakerFight => ({
  ...fight,
  roster: fight.roster.map((someone) => ({ ...someone, fighting: someone.fighting ?? 1 })),
})

/** An exploding crit on a die that is known to be theirs has earned the name. Anything less is for the referee, later. */
function putOffNaming({ naming }: HeartbreakerFight): Happening[] {
  const { hirelings, known, why } = naming ?? refuse('No name is on offer.')
  // An ordinary kill that nobody has claimed marks none of several.
  if (!known && hirelings.length > 1 && why !== 'exploding crit') return [{ type: 'ActionFinished' }]
  const earners = known && why === 'exploding crit' ? hirelings : []
  return [
    ...earners.map((hireling): Happening => ({ type: 'NameEarned', hireling })),
    { type: 'NamePutOff', hirelings },
    { type: 'ActionFinished' },
  ]
}

export const HEARTBREAKER_IF_LEFT: IfLeft<HeartbreakerFight, HeartbreakerStep, HeartbreakerEvent> = {
  dice: (fight, chance) => BLOW_DECIDERS.ThrowDice({ type: 'ThrowDice' }, withFighting(fight), chance),
  keep: (fight, chance) => BLOW_DECIDERS.KeepDie({ type: 'KeepDie', place: bestDie(fight) }, fight, chance),
  crit: (fight, chance) => BLOW_DECIDERS.RollCrit({ type: 'RollCrit' }, fight, chance),
  counter: (fight, chance) => COUNTER_DECIDERS.AnswerCounter({ type: 'AnswerCounter', taken: false }, fight, chance),
  quality: (fight, chance) => COUNTER_DECIDERS.CheckQuality({ type: 'CheckQuality' }, fight, chance),
  name: putOffNaming,
  wound: ({ calledShot }, chance) => woundFrom(calledShot ?? refuse('Nobody is wounded.'), undefined, chance),
  nerve: (fight, chance) => HIRELING_DECIDERS.BreakHireling({ type: 'BreakHireling', how: 'fled' }, fight, chance),
}
