import type { GameReview } from '../kit/review'
import { barred, sizeUp } from './called-shot'
import type { HeartbreakerEvent } from './events'
import { heartbreakerOffer } from './offer'
import { outOfReach } from './reach'
import { HEARTBREAKER_SCORING } from './scoring'
import { HEARTBREAKER_SHOWN, partLost } from './secrets'
import type { HeartbreakerFight } from './state'

export const HEARTBREAKER_REVIEW: GameReview<HeartbreakerFight, HeartbreakerEvent> = {
  shown: HEARTBREAKER_SHOWN,
  alsoShown: partLost,
  scoring: HEARTBREAKER_SCORING,
  damageIn: (event) => (event.type === 'PartStruck' ? event.amount : 0),
  offer: heartbreakerOffer,
  objectionTo(_, event, actor, target) {
    const part = target.parts?.find(({ name }) => 'part' in event && name === event.part)
    if (event.type === 'BlowBegan' && !event.counter) return outOfReach(actor, target, part)
    const size = event.type === 'CalledShotRolled' && sizeUp(actor, target, part)?.size
    return size ? barred(event.kind, actor, target, size, part) : undefined
  },
}
