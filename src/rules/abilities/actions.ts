import type { Power } from './ability'
import { type EffectName, effectNamed } from './effects'

// What characters do. The numbers are B/X's, from the Old-School Essentials SRD.

type Row = Omit<Power, 'kind' | 'name'>

const SPELLS = { against: 'spells' } as const
const BLAST: Row = { spell: true, targets: 'several', damage: '1d6', perLevel: true, save: { ...SPELLS, half: true } }

const cure = (healing: string): Row => ({ spell: true, targets: 'one', friendly: true, healing })
const boon = (effect: EffectName, targets: Row['targets']): Row => ({
  spell: true,
  targets,
  friendly: true,
  effect: effectNamed(effect),
})
const bane = (effect: EffectName, targets: Row['targets']): Row => ({
  spell: true,
  targets,
  save: SPELLS,
  effect: effectNamed(effect),
})

const ROWS = {
  Sleep: { ...bane('Asleep', 'side'), save: undefined, pool: '2d8', mostHd: '4', alone: { mostHd: '4+1' } },
  'Magic missile': { spell: true, targets: 'several', damage: '1d6+1', missiles: [1, 6, 6, 11, 11] },
  Fireball: { ...BLAST, kinds: ['fire'] },
  'Lightning bolt': { ...BLAST, kinds: ['lightning'] },
  'Cure light wounds': cure('1d6+1'),
  'Cure serious wounds': cure('2d6+2'),
  'Hold person': { ...bane('Held', 'several'), howMany: '1d4', mostHd: '4+1', alone: { modifier: -2 } },
  Bless: boon('Blessed', 'side'),
  Blight: bane('Blighted', 'side'),
  Haste: boon('Hasted', 'side'),
  Striking: boon('Striking', 'one'),
  Protection: boon('Protected', 'one'),
  Charm: bane('Charmed', 'one'),
  Web: bane('Webbed', 'several'),
  Invisibility: boon('Invisible', 'one'),
  'Light in the eyes': bane('Blind', 'one'),
  'Turn undead': { targets: 'side', onlyUndead: true, turning: true, pool: '2d6', effect: effectNamed('Turned') },
  Backstab: { targets: 'one', attack: { toHit: 4, times: 2 } },
  Oil: { targets: 'one', attack: {}, damage: '1d8', kinds: ['fire'], effect: effectNamed('Burning') },
  'Holy water': { targets: 'one', attack: {}, damage: '1d8', kinds: ['holy'], onlyUndead: true },
  'Healing potion': { targets: 'one', friendly: true, healing: '1d6+1' },
} satisfies Record<string, Row>

export type ActionName = keyof typeof ROWS

export const actionNamed = (name: ActionName): Power => ({ kind: 'action', name, ...ROWS[name] })

export const ACTIONS: readonly Power[] = Object.entries<Row>(ROWS).map(([name, row]) => ({
  kind: 'action',
  name,
  ...row,
}))
