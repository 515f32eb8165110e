import type { Sample } from '../kit/sample'
import { sampleFoes, sampleHero } from '../kit/sample'
import type { D20Command } from './actions'

export const BARROW: Sample<D20Command> = {
  name: 'The barrow',
  cast: [
    sampleHero(
      { name: 'Hild', className: 'Fighter', hd: '7', ac: 16, maxHp: 38, fighter: true, strength: 16, save: 8 },
      ['axe', '1d8'],
    ),
    sampleHero({ name: 'Anselm', className: 'Cleric', hd: '3', ac: 15, maxHp: 14, toHit: 1, save: 13 }, [
      'mace',
      '1d6',
    ]),
    sampleHero({ name: 'Ysolde', className: 'Mage', hd: '5', ac: 10, maxHp: 13, toHit: 1, save: 11 }, ['staff', '1d6']),
    sampleFoes({ name: 'Orc', hd: '1', ac: 13, morale: 8, xp: 15 }, ['scimitar', '1d8'], [4, 6, 3, 5, 4, 7]),
    sampleFoes({ name: 'Ogre', hd: '4+1', ac: 14, morale: 10, xp: 120 }, ['club', '1d10+1'], [21]),
    sampleFoes(
      { name: 'Sidhe Lord', hd: '10', ac: 17, skilled: true, morale: 9, xp: 2000 },
      ['silver sword', '1d8+2'],
      [45],
    ),
  ],
  played: (id) => [
    ...Object.entries({ Hild: 5, Anselm: 2, Ysolde: 1, Orcs: 4, Ogre: 3, 'Sidhe Lord': 6 }).map(
      ([name, face]): D20Command => ({ type: 'RollInitiative', slot: id(name), face }),
    ),
    { type: 'Attack', actor: id('Sidhe Lord'), target: id('Hild'), hit: true, damage: 6 },
    { type: 'Attack', actor: id('Sidhe Lord'), target: id('Anselm'), hit: false },
  ],
}
