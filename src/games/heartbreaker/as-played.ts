import { lastOf } from '../../log/by-type'
import type { AnswersAsPlayed } from '../kit/as-played'
import { riderAsPlayed } from '../kit/as-played'
import type { HeartbreakerCommand } from './actions'
import type { HeartbreakerEvent } from './events'
import type { HeartbreakerSubjects } from './state'

export const HEARTBREAKER_ANSWERS_AS_PLAYED: AnswersAsPlayed<
  HeartbreakerEvent,
  HeartbreakerCommand,
  HeartbreakerSubjects
> = {
  dice({ next }) {
    const die = next('DieKept')
    return die && { type: 'ThrowDice', faces: { kept: die.kept, locator: die.locator } }
  },
  // A correction rerolls nothing, so it never has a pool to choose from.
  keep: () => undefined,
  crit({ next }) {
    const crit = next('CritRolled')
    return crit && { type: 'RollCrit', face: crit.face }
  },
  counter({ next }) {
    const answered = next('CounterAnswered')
    return answered && { type: 'AnswerCounter', taken: answered.taken }
  },
  quality({ next }) {
    const check = next('QualityChecked')
    return check && { type: 'CheckQuality', ...(check.roll ? { face: check.roll.total } : { held: check.held }) }
  },
  name({ played, next }) {
    const earned = next('NameEarned')
    if (next('NamePutOff') && !earned) return { type: 'LeaveQuestion' }
    return lastOf(played, 'NameOffered') && { type: 'ClaimDie', hireling: earned?.hireling, name: earned?.name }
  },
  wound({ played, next }) {
    const located = next('WoundLocated')
    if (located) return { type: 'LocateWound', face: located.roll.total }
    return lastOf(played, 'QuestionLeft') && { type: 'LeaveQuestion' }
  },
  rider: ({ played, next }) => riderAsPlayed(played, next('RiderSettled')),
  nerve({ next }) {
    const how = next('StatusChanged')?.status
    return how === 'fled' || how === 'surrendered' ? { type: 'BreakHireling', how } : undefined
  },
}
