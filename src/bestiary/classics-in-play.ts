import { bxXpOf } from '../rules/monster-xp'
import type { Settings } from '../rules/settings'
import { CLASSICS } from './classics'
import type { Monster } from './monster'

/** Where B/X counts otherwise than one special ability for a monster that has any: none, one, or two. */
const COUNTED_OTHERWISE = [
  /^(?:Cave bear|(?:Hill|Stone|Frost|Fire|Cloud|Storm) giant)$/,
  /^(?:Berserker|Black pudding|Blink dog|Elf|Invisible stalker|Pixie|Unicorn)$/,
  /^(?:Basilisk|Chimera|Cockatrice|Wraith|\w+ dragon)$/,
]

function specialsOf({ name, abilities = [] }: Monster): number {
  const listed = COUNTED_OTHERWISE.findIndex((names) => names.test(name))
  if (listed >= 0) return listed
  return abilities.some(({ kind }) => kind !== 'undead') ? 1 : 0
}

export const builtInBxXp = (monster: Monster): number | undefined => bxXpOf(monster, specialsOf(monster)) ?? monster.xp

const AT_BX_XP = CLASSICS.map((monster) => ({ ...monster, xp: builtInBxXp(monster) }))

/** A whole sentence such as "-1 to hit in daylight." or "Swallows a halfling whole on a 20." */
const ABOUT_A_D20 = /[^.]*(?:to hit|on a 20)[^.]*\./g

const WITHOUT_A_D20 = CLASSICS.map((monster) => ({
  ...monster,
  special: monster.special?.replace(ABOUT_A_D20, '').trim() || undefined,
}))

/** The built-in monsters as a table wants them: with XP on B/X's much lower scale, or with no word of a roll to hit. */
export function classicsFor({ game = 'd20', host }: Partial<Settings> = {}): readonly Monster[] {
  if (game !== 'd20') return WITHOUT_A_D20
  return host === 'bx' ? AT_BX_XP : CLASSICS
}
