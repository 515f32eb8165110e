import { type Combatant, isMonster } from '../../fight/combatant'
import type { LevelLoss } from '../../fight/game-rules'
import { bxNumbersOf, levelTableOf, toHitOf } from '../../rules/d20'
import { levelOf } from '../../rules/hit-dice'
import type { Settings } from '../../rules/settings'

/** Halfway to the next level. */
function middleOf(someone: Combatant, level: number, settings: Settings): number | undefined {
  const xp = levelTableOf(someone, settings)?.xp
  if (!xp?.length || isMonster(someone)) return undefined
  const [from, to] = [0, 0, ...xp].slice(level)
  return from === undefined ? undefined : Math.floor((from + (to ?? from)) / 2)
}

/** A typed number gets as much worse as its table does. Where Swords & Wizardry has no table, B/X's stands in. */
export function levelLoss(someone: Combatant, level: number, settings: Settings): LevelLoss {
  const { host } = settings
  const was = { ...someone, toHit: undefined }
  const is = { ...was, hd: `${level}` }
  const monster = isMonster(someone)
  const table = toHitOf(was, monster, host) === undefined ? 'bx' : host
  const [before, after] = [bxNumbersOf(was, monster), bxNumbersOf(is, monster)]
  const saves = before && after?.saves.map((save, place) => save - (before.saves[place] ?? save))
  const toHit = toHitOf(was, monster, table)
  return {
    toHit:
      someone.toHit === undefined || toHit === undefined ? undefined : toHit - (toHitOf(is, monster, table) ?? toHit),
    // Swords & Wizardry's one save improves by 1 a level.
    save: someone.save === undefined ? undefined : host === 'bx' ? saves?.at(-1) : (levelOf(was) ?? level) - level,
    saves: someone.saves && saves,
    experience: middleOf(someone, level, settings),
  }
}
