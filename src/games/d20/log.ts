import type { GameLog } from '../game'
import type { D20Event } from './events'
import { D20_EVENTS } from './events'
import { D20_EVOLVERS } from './evolve'
import type { D20Fight, D20Subjects } from './state'
import { D20_SUBJECTS, initialD20 } from './state'

export const D20_LOG: GameLog<D20Fight, D20Event, D20Subjects> = {
  name: 'd20',
  since: 1,
  events: D20_EVENTS,
  eventsSince: { VolleyTurned: 2 },
  initial: initialD20,
  evolvers: D20_EVOLVERS,
  subjects: D20_SUBJECTS,
}
