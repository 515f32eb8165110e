import type { Game } from '../game'
import type { D20Command } from './actions'
import type { D20Event } from './events'
import { D20_FORM } from './form'
import { D20_LEVELS } from './levels'
import { D20_IN_PLAY } from './play'
import { D20_PLAYER } from './player'
import { D20_REVIEW } from './review'
import type { D20Fight, D20Subjects } from './state'

/** Lethal Fighters and Majestic, on a host of the Swords & Wizardry kind. */
export const D20_GAME: Game<D20Fight, D20Event, D20Command, D20Subjects> = {
  ...D20_IN_PLAY,
  form: D20_FORM,
  levels: D20_LEVELS,
  review: D20_REVIEW,
  player: D20_PLAYER,
}
