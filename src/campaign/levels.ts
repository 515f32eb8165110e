import type { Combatant } from '../fight/combatant'
import { wholeGameOf } from '../games/whole-games'
import { levelOf } from '../rules/hit-dice'
import { LIMITS } from '../rules/limits'
import { fail, ok, type Result } from '../rules/result'
import type { Settings } from '../rules/settings'
import { parseWhole } from '../rules/typed-text'
import type { CampaignCommand } from './actions/all'
import { isDead } from './party'

type Sheet = Pick<Combatant, 'className' | 'fighter' | 'hd' | 'experience'>

/** Undefined where there is no table to say. */
function levelBeginsAt(someone: Sheet, level: number, settings: Settings): number | undefined {
  const table = wholeGameOf({ settings }).levels?.tableOf(someone, settings)
  return table && [0, ...table.xp][level - 1]
}

/** A sheet with no experience on it has what its level begins at. */
export const earnedBy = (someone: Sheet, settings: Settings): number =>
  someone.experience ?? levelBeginsAt(someone, levelOf(someone) ?? 0, settings) ?? 0

export const isUnderTheirLevel = (someone: Sheet, settings: Settings): boolean =>
  earnedBy(someone, settings) < (levelBeginsAt(someone, levelOf(someone) ?? 0, settings) ?? 0)

/** Someone of level 0 takes up a class by hand. */
export function nextLevelOf(someone: Combatant, settings: Settings): { level: number; at: number } | undefined {
  const level = levelOf(someone)
  const at = level ? levelBeginsAt(someone, level + 1, settings) : undefined
  return level && at !== undefined ? { level: level + 1, at } : undefined
}

/** The next level, if they have earned it or will with that much more. */
export function levelDue(someone: Combatant, settings: Settings, more = 0): number | undefined {
  const next = nextLevelOf(someone, settings)
  return next && !isDead(someone) && earnedBy(someone, settings) + more >= next.at ? next.level : undefined
}

export type LevelUp = Extract<CampaignCommand, { type: 'GainLevel' }>

/** The command that gives someone the level that they are due, with Sunder to roll its `hp`. */
export function levelUpFor(someone: Combatant, settings: Settings): LevelUp | undefined {
  const [level, { levels }] = [levelDue(someone, settings), wholeGameOf({ settings })]
  if (!level || !levels) return undefined
  const [hp, sheet] = [levels.hpFor(someone, level), levels.sheetAt(someone, level, settings)]
  return { type: 'GainLevel', id: someone.id, level, hp, sheet }
}

/** "2,000 4,000 8,000", from level 2. */
export function parseThresholds(text: string): Result<number[]> {
  const words = text.split(/,?\s+|;|,(?!\d{3}(?!\d))/).filter(Boolean)
  if (words.length === 0 || words.length > 99) return fail('Give between 1 and 99 numbers, from level 2 on.')
  const thresholds: number[] = []
  for (const [place, word] of words.entries()) {
    const xp = parseWhole(word, (thresholds.at(-1) ?? 0) + 1, LIMITS.xp)
    if (!xp.ok) return fail(`Level ${place + 2} is “${word.slice(0, 20)}”. ${xp.error}`)
    thresholds.push(xp.value)
  }
  return ok(thresholds)
}

/** The change of settings that gives a class thresholds of its own or, with none, takes them away. */
export function withThresholds({ thresholds = [] }: Settings, name: string, xp?: number[]): Partial<Settings> {
  const others = thresholds.filter((each) => each.name.toLowerCase() !== name.toLowerCase())
  return { thresholds: xp ? [...others, { name, xp }] : others }
}
