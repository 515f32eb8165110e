import { hpForLevel } from '../../rules/bx-hit-dice'
import { bxClassOf, levelTableOf } from '../../rules/d20'
import type { GameLevels } from '../kit/levels'
import { levelLoss } from './level-loss'

const bestAtTwo = (save: number): number => Math.max(2, save)

export const D20_LEVELS: GameLevels = {
  tableOf: levelTableOf,
  hpFor: (someone, level) => hpForLevel(bxClassOf(someone) ?? 'Fighter', level),
  // A level gained is a level lost, with the signs turned round.
  sheetAt(someone, level, settings) {
    const { toHit = 0, save = 0, saves = [] } = levelLoss(someone, level, settings)
    return {
      toHit: someone.toHit === undefined ? undefined : someone.toHit - toHit,
      save: someone.save && bestAtTwo(someone.save + save),
      saves: someone.saves?.map((each, place) => bestAtTwo(each + (saves[place] ?? 0))),
    }
  },
}
