import type { BxClass } from './bx'

/** A class's hit die, and the hit points that it gains instead once its dice have run out. */
const HIT_DICE: Record<BxClass, { sides: number; thereafter: number }> = {
  Cleric: { sides: 6, thereafter: 1 },
  Dwarf: { sides: 8, thereafter: 3 },
  Elf: { sides: 6, thereafter: 2 },
  Fighter: { sides: 8, thereafter: 2 },
  Halfling: { sides: 6, thereafter: 1 },
  'Magic-User': { sides: 4, thereafter: 1 },
  Thief: { sides: 4, thereafter: 2 },
}

const LAST_DIE = 9

/** What a level adds to hit points, as dice or a number. */
export function hpForLevel(name: BxClass, level: number): string {
  const { sides, thereafter } = HIT_DICE[name]
  return level > LAST_DIE ? `${thereafter}` : `1d${sides}`
}
