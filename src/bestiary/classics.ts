import { plain } from '../log/entry'
import { parseAttacks } from '../rules/parse-attacks'
import type { Part } from '../rules/stat-block'
import { CLASSIC_ABILITIES } from './classic-abilities'
import table from './classics.txt?raw'
import type { Monster } from './monster'

// Each line of the table: name, HD, ascending AC, attacks, morale, move, XP, Special text.

const GIANT: Part[] = [
  { name: 'leg', hd: '4' },
  { name: 'heart', hd: '3', vital: true, guard: 'while the giant stands' },
]
const DRAGON: Part[] = [
  { name: 'wing', hd: '4', maxHp: 10 },
  { name: 'soft belly', hd: '3', guard: 'until it rears or flies' },
]
const fighter = { className: 'Fighter', fighter: true }

/** What does not fit in a line. */
const MORE: Record<string, Partial<Monster>> = {
  'Hill giant': { parts: GIANT },
  'Red dragon': { parts: DRAGON },
  'Green dragon': { parts: DRAGON },
  Medusa: {
    parts: [{ name: 'head', hd: '3', vital: true, guard: 'unless seen in a mirror' }],
    cause: 'the wrong done to her in the temple',
  },
  Hydra: {
    parts: ['first', 'second', 'third', 'fourth', 'fifth'].map((nth) => ({
      name: `${nth} head`,
      hd: '1',
      maxHp: 8,
      vital: true,
    })),
  },
  'Sidhe Lord': { skilled: true },
  'Bandit captain': fighter,
  Knight: fighter,
  Sergeant: fighter,
  Veteran: fighter,
  Mage: { className: 'Mage', toHit: 1 },
  Priest: { className: 'Cleric', toHit: 2 },
  'Evil high priest': { className: 'Cleric', toHit: 4 },
  Thief: { className: 'Thief', toHit: 0 },
}

function monsterFrom(line: string): Monster {
  const [name = '', hd, ac, routine = '', morale, move, xp, special] = line.split('|')
  const attacks = parseAttacks(routine)
  if (!attacks.ok) throw new Error(`${name}: ${attacks.error}`)
  const listed = attacks.value.length > 0 ? attacks.value : undefined
  return plain({
    name,
    hd,
    ac: Number(ac),
    attacks: listed,
    morale: Number(morale),
    move,
    xp: Number(xp),
    special: special || undefined,
    abilities: CLASSIC_ABILITIES[name],
    ...MORE[name],
  })
}

export const CLASSICS: readonly Monster[] = table.trim().split(/\r?\n/).map(monsterFrom)
