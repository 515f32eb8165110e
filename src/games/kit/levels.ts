import type { Combatant } from '../../fight/combatant'
import type { Patch } from '../../fight/patch'
import type { Settings } from '../../rules/settings'

/** How experience becomes levels. In a game without this, characters level by hand. */
export interface GameLevels {
  /** The name of the table that someone goes by, and the experience at which each level begins, from level 2. */
  tableOf(
    someone: Pick<Combatant, 'className' | 'fighter'>,
    settings: Settings,
  ): { name: string; xp: number[] } | undefined
  /** The hit points that come with a level, as dice or a number. */
  hpFor(someone: Combatant, level: number): string
  /** What else on their sheet changes with it. */
  sheetAt(someone: Combatant, level: number, settings: Settings): Patch
}
