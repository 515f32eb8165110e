import { budgetCostOf, type HitDice } from './hit-dice'

// B/X's numbers, as in the Old-School Essentials SRD (Necrotic Gnome, OGL 1.0a).

/** To-hit and saves improve a band of levels at a time. `xp` is in thousands, from level 2. */
const CLASSES = {
  Cleric: {
    levelsABand: 4,
    saves: ['11 12 14 16 15', '9 10 12 14 12', '6 7 9 11 9', '3 5 7 8 7'],
    xp: '1.5 3 6 12 25 50 100 200 300 400 500 600 700',
  },
  Dwarf: {
    levelsABand: 3,
    saves: ['8 9 10 13 12', '6 7 8 10 10', '4 5 6 7 8', '2 3 4 4 6'],
    xp: '2.2 4.4 8.8 17 35 70 140 270 400 530 660',
  },
  Elf: {
    levelsABand: 3,
    saves: ['12 13 13 15 15', '10 11 11 13 12', '8 9 9 10 10', '6 7 8 8 8'],
    xp: '4 8 16 32 64 120 250 400 600',
  },
  Fighter: {
    levelsABand: 3,
    saves: ['12 13 14 15 16', '10 11 12 13 14', '8 9 10 10 12', '6 7 8 8 10', '4 5 6 5 8'],
    xp: '2 4 8 16 32 64 120 240 360 480 600 720 840',
  },
  Halfling: { levelsABand: 3, saves: ['8 9 10 13 12', '6 7 8 10 10', '4 5 6 7 8'], xp: '2 4 8 16 32 64 120' },
  'Magic-User': {
    levelsABand: 5,
    saves: ['13 14 13 16 15', '11 12 11 14 12', '8 9 8 11 8'],
    xp: '2.5 5 10 20 40 80 150 300 450 600 750 900 1050',
  },
  Thief: {
    levelsABand: 4,
    saves: ['13 14 13 16 15', '12 13 11 14 13', '10 11 9 12 10', '8 9 7 10 8'],
    xp: '1.2 2.4 4.8 9.6 20 40 80 160 280 400 520 640 760',
  },
}
export type BxClass = keyof typeof CLASSES

export const BX_CLASSES = Object.keys(CLASSES).filter((name): name is BxClass => name in CLASSES)

const TO_HIT_BY_BAND = [0, 2, 5, 7, 9]
const NORMAL_HUMAN = { toHit: -1, saves: '14 15 16 17 18' }
/** Monsters go on from a Fighter's last band: 16 to 18 HD, 19 to 21, and beyond. */
const MONSTER_SAVES = [...CLASSES.Fighter.saves, '2 3 4 3 6', '2 2 2 2 4', '2 2 2 2 2']
const MOST_MONSTER_TO_HIT = 14

const numbersIn = (row = ''): number[] => row.split(' ').map(Number)

/** "Magic user", "mage", "MU" */
const MAGIC_USER = /^(?:magic.?user|mage|wizard|m-?u)$/i

export function bxClassNamed(className = ''): BxClass | undefined {
  const typed = className.trim().toLowerCase()
  return MAGIC_USER.test(typed) ? 'Magic-User' : BX_CLASSES.find((name) => name.toLowerCase() === typed)
}

export interface BxNumbers {
  toHit: number
  saves: number[]
}

/** Level 0 is a normal human, whatever the class. Past its last level a class improves no further. */
export function classNumbers(name: BxClass, level: number): BxNumbers {
  const { levelsABand, saves } = CLASSES[name]
  const band = Math.min(Math.ceil(level / levelsABand), saves.length) - 1
  return { toHit: TO_HIT_BY_BAND[band] ?? NORMAL_HUMAN.toHit, saves: numbersIn(saves[band] ?? NORMAL_HUMAN.saves) }
}

export function monsterNumbers(hd: HitDice): BxNumbers {
  if (hd.dice === 0) return classNumbers('Fighter', 0)
  const counted = budgetCostOf(hd)
  const band = Math.min(Math.ceil(Math.floor(hd.dice) / CLASSES.Fighter.levelsABand), MONSTER_SAVES.length) - 1
  return {
    // One more for each HD up to 7, and then for each two.
    toHit: counted <= 7 ? counted - 1 : Math.min(6 + Math.ceil((counted - 7) / 2), MOST_MONSTER_TO_HIT),
    saves: numbersIn(MONSTER_SAVES[band] ?? NORMAL_HUMAN.saves),
  }
}

/** The experience at which each level begins, from level 2 to the class's last. */
export const bxThresholds = (name: BxClass): number[] =>
  numbersIn(CLASSES[name].xp).map((thousands) => Math.round(thousands * 1000))
