import type { GameLog } from '../game'
import type { HeartbreakerEvent } from './events'
import { HEARTBREAKER_EVENTS } from './events'
import { HEARTBREAKER_EVOLVERS } from './evolve'
import type { HeartbreakerFight, HeartbreakerSubjects } from './state'
import { HEARTBREAKER_SUBJECTS, initialHeartbreaker } from './state'

export const HEARTBREAKER_LOG: GameLog<HeartbreakerFight, HeartbreakerEvent, HeartbreakerSubjects> = {
  name: 'heartbreaker',
  since: 1,
  events: HEARTBREAKER_EVENTS,
  eventsSince: { NamePutOff: 2 },
  initiativeEvents: ['DexTested'],
  initial: initialHeartbreaker,
  evolvers: HEARTBREAKER_EVOLVERS,
  subjects: HEARTBREAKER_SUBJECTS,
}
