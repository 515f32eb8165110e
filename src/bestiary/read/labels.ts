/** What a stat block can say, and the ways books and files spell each. */
export const SPELLINGS = {
  name: ['name', 'monster', 'creature', 'monster name'],
  hd: ['hit dice', 'hit die', 'hd', 'hds'],
  level: ['level', 'lv', 'lvl'],
  hp: ['hit points', 'hp', 'htk'],
  ac: ['armor class', 'armour class', 'armor', 'armour', 'ac'],
  ascending: ['ascending ac', 'ac ascending', 'aac', 'ascending armor class', 'ascending armour class'],
  descending: ['descending ac', 'ac descending', 'dac', 'descending armor class', 'descending armour class'],
  attacks: [
    'attacks',
    'attack',
    'atk',
    'atks',
    'att',
    '#at',
    '#att',
    '#atk',
    '#attacks',
    'no of attacks',
    'no attacks',
    'number of attacks',
    'num attacks',
  ],
  damage: ['damage', 'dam', 'dmg', 'dg', 'damage/attack', 'attack/damage', 'damage per attack', 'd'],
  toHit: ['attack bonus', 'ab', 'bab', 'bhb', 'to hit', 'thb'],
  thac0: ['thac0', 'thaco', 'thacø', 'to hit ac 0'],
  save: ['saving throw', 'saving throws', 'save', 'saves', 'save as', 'sv'],
  morale: ['morale', 'moral', 'ml', 'mor'],
  move: ['movement', 'move', 'mv', 'mov', 'speed', 'spd', 'movement rate'],
  xp: ['xp', 'exp', 'experience', 'experience points', 'xp value', 'x p value', 'x p'],
  rankAndXp: [
    'cl/xp',
    'hde/xp',
    'challenge level/xp',
    'challenge/xp',
    'level/xp',
    'level/x p',
    'level/x p value',
    'level/xp value',
  ],
  appearing: [
    'no appearing',
    'number appearing',
    'appearing',
    'na',
    'no enc',
    'no encountered',
    'number encountered',
    '#app',
    '#',
    'nbr',
    'wandering group',
    'count',
    'number',
  ],
  special: [
    'special',
    'special abilities',
    'specials',
    'spec',
    'qual',
    'qualities',
    'special ability',
    'special attack',
    'special attacks',
    'special defense',
    'special defence',
    'special defenses',
    'special defences',
    'special qualities',
    'magic resistance',
    'abilities',
    'traits',
    'sa',
    'sd',
    'sq',
    'sp',
    'immunities',
    'immunity',
  ],
  /** It may say "Undead". */
  kind: ['type', 'creature type', 'monster type', 'category', 'categories'],
  /** Dungeon Crawl Classics' action dice. */
  actionDice: ['act', 'action dice'],
  /** Read only to know where the value before it ends. */
  other: [
    'alignment',
    'al',
    'treasure',
    'treasure type',
    'tt',
    'hoard class',
    'hoard',
    'frequency',
    '% in lair',
    'in lair',
    'lair probability',
    'lair group',
    'intelligence',
    'int',
    'size',
    'sz',
    'habitat',
    'climate/terrain',
    'organization',
    'activity cycle',
    'diet',
    'psionic ability',
    'attack/defense modes',
    'challenge level',
    'ini',
    'init',
    'luck',
    'mr',
    's',
  ],
} as const

/** Columns that no book prints, most of them Sunder's own. */
const OWN_SPELLINGS = {
  variant: ['variant'],
  routine: ['routine'],
  hpDice: ['hp dice'],
  melee: ['melee modifier'],
  className: ['npc class'],
  fighter: ['fighter'],
  skilled: ['skilled'],
  armour: ['armour worn'],
  trained: ['trained'],
  cause: ['cause'],
  parts: ['parts'],
  missile: ['missile modifier'],
  fiveSaves: ['five saves'],
  abilities: ['sunder abilities'],
  hdModifier: ['hd mod', 'hd modifier', 'hd bonus', 'hit dice modifier'],
  byHd: ['numbers by hd'],
  note: ['note', 'notes'],
} as const

export type Label = keyof typeof SPELLINGS | keyof typeof OWN_SPELLINGS

/** One entry as printed, by label. `source` is all of it, to be shown beside the reading, and `prose` its description. */
export type Printed = Partial<Record<Label | 'column' | 'source' | 'prose' | 'defences', string>>

/** "No. of Attacks", "no_of_attacks" and "noOfAttacks" are one spelling. */
export const squeezed = (label: string): string => label.toLowerCase().replace(/[^\p{L}\p{N}#%/]/gu, '')

const isLabel = (key: string): key is Label => key in SPELLINGS || key in OWN_SPELLINGS

const BY_SPELLING = new Map(
  Object.entries({ ...SPELLINGS, ...OWN_SPELLINGS }).flatMap(([label, spellings]) =>
    isLabel(label) ? spellings.map((spelling) => [squeezed(spelling), label] as const) : [],
  ),
)

/** The 2 of "Attack 2" */
const NUMBERED = /(?<=^(?:attack|atk|damage|dmg))\d$/

export const labelFor = (spelling: string): Label | undefined =>
  BY_SPELLING.get(squeezed(spelling).replace(NUMBERED, ''))

/** Some labels are part of what their value says: "Immunities: fire". */
function specialFrom(spelling: string, value: string): string {
  if (/silver/i.test(spelling)) return /^(?:no|n|false|0)$/i.test(value) ? '' : 'Hit only by silver or magic weapons'
  if (/resist/i.test(spelling)) return `Magic resistance ${value}`
  return /immun/i.test(spelling) ? `Immune to ${value}` : value
}

/** Adds a value to an entry. Special abilities and attacks may come in several, and of anything else the first counts. */
export function addValue(printed: Printed, label: Label, spelling: string, value: string): void {
  const earlier = printed[label]
  if (label === 'special') {
    const line = specialFrom(spelling, value)
    printed.special = [earlier, line].filter(Boolean).join('\n')
    if (/^sd$|defen[cs]e/i.test(spelling)) printed.defences = `${printed.defences ?? ''}\n${line}`
  } else if (earlier && value && earlier !== value && label === 'attacks')
    printed.attacks = attacksJoined(earlier, value)
  else if (earlier && value && label === 'damage' && /\d$/.test(spelling)) printed.damage = `${earlier}, ${value}`
  else printed[label] = earlier || value
}

/** Two attacks, or how many there are and what they are. */
function attacksJoined(one: string, other: string): string {
  const [count, list = ''] = [one, other].toSorted((a, b) => Number(/^\d+$/.test(b)) - Number(/^\d+$/.test(a)))
  if (!/^\d+$/.test(count ?? '')) return `${one}, ${other}`
  return /^\d|,/.test(list) ? list : `${count} × ${list}`
}

/** How strong a creature is, and how hard to hit. Text with neither is not a stat block. */
export const STRENGTH: readonly Label[] = ['hd', 'level', 'hp']
export const DEFENCE: readonly Label[] = ['ac', 'ascending', 'descending']
export const isCore = (label: Label | undefined): boolean =>
  !!label && (STRENGTH.includes(label) || DEFENCE.includes(label))
