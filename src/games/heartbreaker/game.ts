import type { Game } from '../game'
import type { HeartbreakerCommand } from './actions'
import type { HeartbreakerEvent } from './events'
import { HEARTBREAKER_FORM } from './form'
import { HEARTBREAKER_IN_PLAY } from './play'
import { HEARTBREAKER_PLAYER } from './player'
import { HEARTBREAKER_REVIEW } from './review'
import type { HeartbreakerFight, HeartbreakerSubjects } from './state'

export const HEARTBREAKER_GAME: Game<HeartbreakerFight, HeartbreakerEvent, HeartbreakerCommand, HeartbreakerSubjects> =
  {
    ...HEARTBREAKER_IN_PLAY,
    form: HEARTBREAKER_FORM,
    review: HEARTBREAKER_REVIEW,
    player: HEARTBREAKER_PLAYER,
  }
