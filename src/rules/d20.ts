import { SAVES, type SaveKind } from './abilities/kinds'
import { type BxClass, type BxNumbers, bxClassNamed, bxThresholds, classNumbers, monsterNumbers } from './bx'
import { hitDiceOf, levelOf, wholeHd } from './hit-dice'
import type { Settings } from './settings'
import type { StatBlock } from './stat-block'

/** Levels 1 to 20. */
export const FIGHTER_TO_HIT = [0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 7, 8, 9, 9, 10, 11, 12, 12, 13, 13] as const
/** Whole HD 0 to 12 and up. */
export const MONSTER_SAVES = [18, 17, 16, 14, 13, 12, 11, 9, 8, 6, 5, 4, 3] as const
const MOST_MONSTER_TO_HIT = 15
export const SHIELD_AC = 1
export const USUAL_MORALE = 7
export const USUAL_DAMAGE = '1d6'

const fighterToHit = (level: number): number => FIGHTER_TO_HIT[Math.min(level, FIGHTER_TO_HIT.length) - 1] ?? 0

const monsterSave = (hd: number): number => MONSTER_SAVES[Math.min(hd, MONSTER_SAVES.length - 1)] ?? 18

/** Which game's tables fill in what is not typed. Absent for Swords & Wizardry. */
type Host = Settings['host']

/** Anyone who fights as a Fighter has a Fighter's numbers, whatever their class is called. */
export const bxClassOf = ({ className, fighter }: Pick<StatBlock, 'className' | 'fighter'>): BxClass | undefined =>
  bxClassNamed(className) ?? (fighter ? 'Fighter' : undefined)

/** The referee's own table for their class, or else B/X's on either host. It is empty for a class that B/X lacks. */
export function levelTableOf(
  block: Pick<StatBlock, 'className' | 'fighter'>,
  { thresholds = [] }: Settings,
): { name: string; xp: number[] } | undefined {
  const bx = bxClassOf(block)
  const name = bxClassNamed(block.className) ?? block.className ?? bx
  const own = (wanted = ''): number[] | undefined =>
    thresholds.find((each) => each.name.toLowerCase() === wanted.toLowerCase())?.xp
  return name ? { name, xp: own(name) ?? own(bx) ?? (bx ? bxThresholds(bx) : []) } : undefined
}

export function bxNumbersOf(block: StatBlock, isMonster: boolean): BxNumbers | undefined {
  const hd = hitDiceOf(block)
  const name = bxClassOf(block)
  if (!hd) return undefined
  if (name) return classNumbers(name, wholeHd(hd))
  return isMonster || hd.dice === 0 ? monsterNumbers(hd) : undefined
}

/** The typed bonus, or the one from the tables. Swords & Wizardry's has no class but the Fighter, beyond +0 at level 0. */
export function toHitOf(block: StatBlock, isMonster: boolean, host: Host): number | undefined {
  const level = levelOf(block)
  if (block.toHit !== undefined || level === undefined) return block.toHit
  if (host === 'bx') return bxNumbersOf(block, isMonster)?.toHit
  if (block.fighter) return fighterToHit(level)
  return isMonster || level === 0 ? Math.min(level, MOST_MONSTER_TO_HIT) : undefined
}

/** Under B/X, someone with only one save uses it for all five. */
export function saveOf(
  block: StatBlock,
  isMonster: boolean,
  host: Host,
  against: SaveKind = 'spells',
): number | undefined {
  const [level, place] = [levelOf(block), SAVES.indexOf(against)]
  if (host === 'bx') return block.saves?.[place] ?? block.save ?? bxNumbersOf(block, isMonster)?.saves[place]
  return block.save ?? block.saves?.[place] ?? (isMonster && level !== undefined ? monsterSave(level) : undefined)
}

/** +1 for each 3 points: 9–11 is 0, 18 is +3, 3 is −2. */
export const attributeModifier = (score: number): number => Math.min(3, Math.floor(score / 3) - 3)

export const meleeModifierOf = (block: StatBlock): number =>
  block.melee ?? (block.strength === undefined ? 0 : attributeModifier(block.strength))

export const fighterDamageBonus = (level: number): number => Math.floor(level / 3)

/** Turns ascending AC into descending and back, and a to-hit bonus into THAC0 and back. */
export const flip = (value: number): number => 19 - value

export function showAc(ac: number, style: Settings['acStyle']): string {
  if (style === 'both') return `${flip(ac)} [${ac}]`
  return `${style === 'ascending' ? ac : flip(ac)}`
}

export type Edge = 'advantage' | 'disadvantage'

/** Whether a roll makes its number. Nothing makes one that is not known. */
export const meets = (rolled: number, need: number | undefined): boolean => need !== undefined && rolled >= need

export function d20Chance(need: number, edge?: Edge): number {
  const once = Math.min(1, Math.max(0, (21 - need) / 20))
  if (edge === 'advantage') return 1 - (1 - once) ** 2
  return edge === 'disadvantage' ? once ** 2 : once
}

/** The face that counts, of one d20 or of the two rolled with an edge. */
export const countedFace = (faces: readonly number[], edge?: Edge): number =>
  edge === 'disadvantage' ? Math.min(...faces) : Math.max(...faces)

/** Majestic initiative: a Fighter adds their class to-hit bonus, a monster half its whole HD. */
export function initiativeBonus(block: StatBlock, isMonster: boolean, host?: Host): number {
  if (block.fighter) return toHitOf(block, false, host) ?? 0
  return isMonster && !block.className ? Math.floor((levelOf(block) ?? 0) / 2) : 0
}
