import type { Recruits } from '../../fight/muster'
import { freshGear } from '../../rules/heartbreaker'
import type { Sample } from '../kit/sample'
import { sampleFoes, sampleHero } from '../kit/sample'
import type { HeartbreakerCommand } from './actions'

export const TOLL_BRIDGE: Sample<HeartbreakerCommand> = {
  name: 'The toll bridge',
  cast: [
    sampleHero({ name: 'Ash', hd: '3', fighting: 3, dex: 3, armour: 'maille', maxHp: 14, weapon: freshGear('sword') }),
    sampleHero({ name: 'Wren', hd: '1', fighting: 1, dex: 2, maxHp: 8, weapon: freshGear('knife') }),
    ...(['mercenary', 'bearer'] as const).map(
      (hireling): Recruits => ({ sheet: { name: hireling, common: true, side: 'party', role: 'hireling', hireling } }),
    ),
    sampleFoes(
      { name: 'Black knight', hd: '4', armour: 'plate', trained: true, xp: 120 },
      ['greatsword', '1d10'],
      [30],
    ),
    sampleFoes({ name: 'Toll guard', hd: '1', armour: 'gambeson', xp: 15 }, ['bill', '1d6'], [5, 4, 6]),
  ],
  played: (id) => [
    { type: 'Edit', ids: [id('Mercenary'), id('Bearer')], patch: { employer: id('Ash') } },
    { type: 'SetDistance', targets: [id('Black knight')], distance: 'Near' },
    { type: 'TestDex', passed: [id('Ash')] },
    { type: 'Strike', actor: id('Ash'), target: id('Black knight'), faces: { locator: 5, kept: 6 } },
    { type: 'Strike', actor: id('Black knight'), target: id('Ash'), faces: { kept: 4, locator: 2 } },
    { type: 'Pass', actors: [1, 2, 3].map((label) => id('Toll guard', label)) },
    { type: 'Strike', actor: id('Wren'), target: id('Toll guard', 1), faces: { locator: 1, kept: 4 } },
    { type: 'TestDex', passed: [id('Ash')] },
  ],
}
