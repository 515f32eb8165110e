import type { Save } from '../../rules/abilities/ability'
import type { Roller } from '../../rules/dice'
import type { Combatant } from '../combatant'
import type { CoreEvent } from '../events'
import type { GameRules } from '../game-rules'
import { rollOrUseFaces } from '../rolling'
import type { CoreFight } from '../state'
import { type Bonus, bonusesTo, ifAny, totalOf } from './in-force'

/** A fight, with as much of its game as a save needs. */
interface Saving {
  fight: CoreFight
  game: Pick<GameRules<CoreFight>, 'saveOf'>
}

export interface SaveNeeded {
  /** The face that a d20 must show. Undefined if it is not known, or the game has no saves. */
  need?: number
  bonuses: Bonus[]
}

/** `source` is what gives the save its modifier. */
export function saveNeeded({ fight, game }: Saving, someone: Combatant, save?: Save, source = ''): SaveNeeded {
  const written = game.saveOf(someone, fight.settings, save?.against)
  const bonuses = [...bonusesTo('saves', someone), ...(save?.modifier ? [{ source, amount: save.modifier }] : [])]
  return { need: written === undefined ? undefined : written - totalOf(bonuses), bonuses }
}

/** Those for whom Sunder could not roll that save. */
export const whoLackSave = (saving: Saving, targets: readonly Combatant[], save?: Save): Combatant[] =>
  targets.filter((target) => saveNeeded(saving, target, save).need === undefined)

type SaveMade = Extract<CoreEvent, { type: 'SaveMade' }>

export const saveCalled = (target: Combatant, { need, bonuses }: SaveNeeded, saved: boolean): SaveMade => ({
  type: 'SaveMade',
  target: target.id,
  saved,
  need,
  bonuses: ifAny(bonuses),
})

/** By the face from the table, or else by Sunder's. */
export function saveRolled(target: Combatant, needed: SaveNeeded, roller: Roller, faces?: readonly number[]): SaveMade {
  const roll = rollOrUseFaces(1, 20, faces, roller)
  return { ...saveCalled(target, needed, roll.total >= (needed.need ?? Infinity)), roll }
}

export interface SavesAsked {
  saved?: readonly string[]
  rollSaves?: boolean
  /** For a forecast, which has nobody to ask. */
  needIfUnknown?: number
}

/** The saves of several: those called as made and, on request, Sunder's rolls for the rest who have a number. */
export function savesOf(
  targets: readonly Combatant[],
  needOf: (target: Combatant) => SaveNeeded,
  { saved = [], rollSaves, needIfUnknown }: SavesAsked,
  roller: Roller,
): { saves: SaveMade[]; struck: Combatant[]; spared: Combatant[] } {
  const saves = targets.flatMap((target) => {
    const needed = needOf(target)
    needed.need ??= needIfUnknown
    if (saved.includes(target.id)) return saveCalled(target, needed, true)
    return rollSaves && needed.need !== undefined ? saveRolled(target, needed, roller) : []
  })
  const spared = targets.filter(({ id }) => saves.some((save) => save.saved && save.target === id))
  return { saves, struck: targets.filter((target) => !spared.includes(target)), spared }
}
