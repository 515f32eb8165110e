import type { Power } from '../../rules/abilities/ability'
import { type ActionName, actionNamed } from '../../rules/abilities/actions'
import { GHOUL } from '../../rules/abilities/ghoul'
import type { Sample } from '../kit/sample'
import { sampleFoes, sampleHero } from '../kit/sample'
import type { D20Command } from './actions'

const daily = (name: ActionName, uses: number): Power => ({ ...actionNamed(name), uses })
const [SLEEP, MISSILE] = [daily('Sleep', 2), daily('Magic missile', 2)]

export const MILL_ROAD: Sample<D20Command> = {
  name: 'The mill road',
  cast: [
    sampleHero(
      { name: 'Mira', className: 'Mage', hd: '5', ac: 11, maxHp: 12, toHit: 1, save: 11, abilities: [SLEEP, MISSILE] },
      ['dagger', '1d4'],
    ),
    sampleHero(
      {
        name: 'Pike',
        className: 'Thief',
        hd: '4',
        ac: 13,
        maxHp: 14,
        toHit: 1,
        save: 12,
        abilities: [actionNamed('Backstab')],
      },
      ['short sword', '1d6'],
    ),
    sampleHero(
      {
        name: 'Brand',
        className: 'Fighter',
        hd: '4',
        ac: 17,
        maxHp: 16,
        fighter: true,
        shield: true,
        strength: 14,
        save: 11,
      },
      ['sword +1', '1d8'],
    ),
    sampleHero(
      {
        name: 'Odo',
        className: 'Cleric',
        hd: '4',
        ac: 16,
        maxHp: 19,
        toHit: 1,
        save: 12,
        abilities: [daily('Bless', 1), actionNamed('Turn undead'), daily('Cure light wounds', 2)],
      },
      ['mace', '1d6'],
    ),
    sampleFoes(
      { name: 'Hill giant', hd: '8', ac: 15, morale: 8, move: '12', xp: 1100, special: 'Hurls boulders.' },
      ['club', '2d8'],
      [36],
    ),
    sampleFoes({ name: 'Goblin', hd: '1-1', ac: 13, move: '9', xp: 10 }, ['spear', '1d6'], [3, 4, 5, 6, 2, 4]),
    {
      ...sampleFoes({ name: 'Wolf', hd: '2+2', ac: 13, morale: 8, move: '18', xp: 30 }, ['bite', '1d4+1'], [11, 9]),
      plural: 'Wolves',
    },
    sampleFoes({ name: 'Ghoul', hd: '2', ac: 13, morale: 9, xp: 60, abilities: GHOUL }, ['claw', '1d3'], [9]),
  ],
  played: (id) => [
    { type: 'CallInitiative', first: 'party' },
    { type: 'UseAbility', actor: id('Mira'), power: SLEEP, targets: [id('Goblin', 3)], totals: [7] },
    { type: 'Attack', actor: id('Pike'), target: id('Goblin', 1), hit: true, damage: 4 },
    { type: 'Attack', actor: id('Brand'), target: id('Hill giant'), hit: true, damage: 11 },
    { type: 'Attack', actor: id('Odo'), target: id('Hill giant'), hit: false },
    { type: 'Attack', actor: id('Hill giant'), target: id('Brand'), hit: true, damage: 5 },
    { type: 'Attack', actor: id('Goblin', 2), target: id('Mira'), hit: true, damage: 3 },
    { type: 'Attack', actor: id('Wolf', 1), target: id('Odo'), hit: true, damage: 2 },
    { type: 'Attack', actor: id('Ghoul'), target: id('Pike'), hit: true, damage: 2 },
    { type: 'SettleRider', saved: false },
    { type: 'Affect', targets: [id('Goblin', 6)], effect: { kind: 'status', status: 'fled' } },
    { type: 'CheckMorale', unit: id('Goblins'), faces: [2, 4] },
    { type: 'Pass', actors: [id('Goblin', 4), id('Goblin', 5), id('Wolf', 2)] },
    { type: 'CallInitiative', first: 'party' },
    { type: 'UseAbility', actor: id('Mira'), power: MISSILE, targets: [id('Hill giant')], totals: [7] },
  ],
}
