import type { Duration, Effect } from './effect'

// The numbers are B/X's, from the Old-School Essentials SRD, apart from those of `OUR_EFFECTS`.

export const turns = (dice: number | string): Duration => ({ dice: `${dice}`, unit: 'turns' })
export const rounds = (dice: number | string): Duration => ({ dice: `${dice}`, unit: 'rounds' })

const ROWS = {
  Blessed: { called: 'Bless', does: { toHit: 1, damage: 1, morale: 1 }, lasts: turns(6) },
  Blighted: { called: 'Blight', does: { toHit: -1, damage: -1, morale: -1 }, lasts: turns(6) },
  Protected: { called: 'Protection', does: { saves: 1, attackers: -1 }, lasts: turns(12) },
  Hasted: { does: { doublesAttacks: true }, lasts: turns(3) },
  Striking: { does: { extraDice: '1d6', magic: true }, lasts: turns(1) },
  Held: { does: { helpless: true }, lasts: turns(9), nature: 'hold' },
  Paralysed: { does: { helpless: true }, lasts: turns('2d4'), nature: 'paralysis' },
  Asleep: { does: { helpless: true, endsWhenHurt: true }, lasts: turns('4d4'), nature: 'sleep' },
  Charmed: { does: { changesSide: true }, nature: 'charm' },
  Turned: { does: { cannotAttack: true }, lasts: rounds(10) },
  Afraid: { does: { cannotAttack: true }, lasts: rounds(10), nature: 'fear' },
  Burning: { does: { harm: '1d8', harmKind: 'fire' }, lasts: rounds(1) },
  Stunned: { does: { cannotAct: true }, lasts: rounds(1) },
  Webbed: { does: { cannotAct: true }, lasts: turns('2d4') },
  Slowed: { does: { everyOtherRound: true }, lasts: turns(3) },
  Blind: { does: { toHit: -4, attackers: 2 } },
  Prone: { does: { toHit: -4, attackers: 2 } },
  Invisible: { does: { attackers: -4, endsOnAttack: true } },
  Petrified: { does: { outOfFight: true }, nature: 'petrification' },
  Poisoned: { does: {}, nature: 'poison' },
} satisfies Record<string, Omit<Effect, 'name'>>

export type EffectName = keyof typeof ROWS

export const effectNamed = (name: EffectName): Effect => ({ name, ...ROWS[name] })

export const isBuiltInEffect = (name: string): name is EffectName => Object.hasOwn(ROWS, name)

export const EFFECTS: readonly Effect[] = Object.keys(ROWS).filter(isBuiltInEffect).map(effectNamed)

/** The built-in effects and then a campaign's own. One of its own takes the place of a namesake. */
export const effectsWith = (own: readonly Effect[]): Effect[] => [
  ...new Map([...EFFECTS, ...own].map((effect) => [effect.name, effect])).values(),
]
