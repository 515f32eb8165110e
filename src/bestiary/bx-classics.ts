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

const AT_BX_XP = CLASSICS.map((monster) => ({ ...monster, xp: bxXpOf(monster, specialsOf(monster)) ?? monster.xp }))

/** The built-in monsters, with XP on the scale of the host game. B/X's is much the lower. */
export const classicsFor = (host: Settings['host']): readonly Monster[] => (host === 'bx' ? AT_BX_XP : CLASSICS)
