import type { Fight } from '../../games/registry'
import type { GameView } from '../fight/context/game-view'
import { D20_VIEW } from './d20/view'
import { HEARTBREAKER_VIEW } from './heartbreaker/view'

const VIEWS: Record<Fight['settings']['game'], GameView> = { d20: D20_VIEW, heartbreaker: HEARTBREAKER_VIEW }

export const viewOf = (fight: Fight): GameView => VIEWS[fight.settings.game]
