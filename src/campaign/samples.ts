import { act, type FightJournal, resume, type World } from '../engine/play'
import type { Recruits } from '../fight/muster'
import type { Command, Fight } from '../games/registry'
import { SAMPLES } from '../log/entry'
import { freshGear } from '../rules/heartbreaker'
import { PRESETS, type PresetName } from '../rules/settings'
import type { StatBlock } from '../rules/stat-block'
import { openingWith } from './start-fight'

interface Sample {
  name: string
  cast: Recruits[]
  /** What has happened already. `id` finds someone by name and label. */
  played(id: (name: string, label?: number) => string): Command[]
}

const hero = (sheet: StatBlock, weapon?: [string, string]): Recruits => ({
  sheet: {
    ...sheet,
    side: 'party',
    role: 'character',
    attacks: weapon && [{ name: weapon[0], count: 1, damage: weapon[1] }],
  },
})

const foes = (sheet: StatBlock, [name, damage]: [string, string], hp: number[]): Recruits => ({
  sheet: { ...sheet, side: 'foes', role: 'monster', common: true, attacks: [{ name, count: 1, damage }] },
  count: hp.length,
  hp,
})

const MILL_ROAD: Sample = {
  name: 'The mill road',
  cast: [
    hero({ name: 'Mira', className: 'Mage', hd: '5', ac: 11, maxHp: 12, toHit: 1, save: 11 }, ['dagger', '1d4']),
    hero({ name: 'Pike', className: 'Thief', hd: '4', ac: 13, maxHp: 14, toHit: 1, save: 12 }, ['short sword', '1d6']),
    hero(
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
      ['sword', '1d8'],
    ),
    hero({ name: 'Odo', className: 'Cleric', hd: '4', ac: 16, maxHp: 19, toHit: 1, save: 12 }, ['mace', '1d6']),
    foes(
      { name: 'Hill giant', hd: '8', ac: 15, morale: 8, move: '12', xp: 1100, special: 'Hurls boulders.' },
      ['club', '2d8'],
      [36],
    ),
    foes({ name: 'Goblin', hd: '1-1', ac: 13, move: '9', xp: 10 }, ['spear', '1d6'], [3, 4, 5, 6, 2, 4]),
    foes({ name: 'Wolf', hd: '2+2', ac: 13, morale: 8, move: '18', xp: 30 }, ['bite', '1d4+1'], [11, 9]),
  ],
  played: (id) => [
    { type: 'CallInitiative', first: 'party' },
    {
      type: 'Affect',
      actor: id('Mira'),
      note: 'sleep',
      targets: [id('Goblin', 3)],
      effect: { kind: 'status', status: 'asleep' },
    },
    { type: 'Attack', actor: id('Pike'), target: id('Goblin', 1), hit: true, damage: 4 },
    { type: 'Attack', actor: id('Brand'), target: id('Hill giant'), hit: true, damage: 7 },
    { type: 'Attack', actor: id('Odo'), target: id('Hill giant'), hit: false },
    { type: 'Attack', actor: id('Hill giant'), target: id('Brand'), hit: true, damage: 5 },
    { type: 'Attack', actor: id('Goblin', 2), target: id('Mira'), hit: true, damage: 3 },
    { type: 'Attack', actor: id('Wolf', 1), target: id('Odo'), hit: true, damage: 2 },
    { type: 'Affect', targets: [id('Goblin', 6)], effect: { kind: 'status', status: 'fled' } },
    { type: 'CheckMorale', unit: id('Goblins'), faces: [2, 4] },
    { type: 'Pass', actors: [id('Goblin', 4), id('Goblin', 5), id('Wolf', 2)] },
    { type: 'CallInitiative', first: 'party' },
    {
      type: 'Affect',
      actor: id('Mira'),
      note: 'magic missile',
      targets: [id('Hill giant')],
      effect: { kind: 'damage', amount: 5 },
    },
    { type: 'Attack', actor: id('Pike'), target: id('Hill giant'), hit: true, damage: 6 },
  ],
}

const BARROW: Sample = {
  name: 'The barrow',
  cast: [
    hero({ name: 'Hild', className: 'Fighter', hd: '7', ac: 16, maxHp: 38, fighter: true, strength: 16, save: 8 }, [
      'axe',
      '1d8',
    ]),
    hero({ name: 'Anselm', className: 'Cleric', hd: '3', ac: 15, maxHp: 14, toHit: 1, save: 13 }, ['mace', '1d6']),
    hero({ name: 'Ysolde', className: 'Mage', hd: '5', ac: 10, maxHp: 13, toHit: 1, save: 11 }, ['staff', '1d6']),
    foes({ name: 'Orc', hd: '1', ac: 13, morale: 8, xp: 15 }, ['scimitar', '1d8'], [4, 6, 3, 5, 4, 7]),
    foes({ name: 'Ogre', hd: '4+1', ac: 14, morale: 10, xp: 120 }, ['club', '1d10+1'], [21]),
    foes({ name: 'Sidhe Lord', hd: '10', ac: 17, skilled: true, morale: 9, xp: 2000 }, ['silver sword', '1d8+2'], [45]),
  ],
  played: (id) => [
    ...Object.entries({ Hild: 5, Anselm: 2, Ysolde: 1, Orcs: 4, Ogre: 3, 'Sidhe Lord': 6 }).map(
      ([name, face]): Command => ({ type: 'RollInitiative', slot: id(name), face }),
    ),
    { type: 'Attack', actor: id('Sidhe Lord'), target: id('Hild'), hit: true, damage: 6 },
    { type: 'Attack', actor: id('Sidhe Lord'), target: id('Anselm'), hit: false },
  ],
}

const TOLL_BRIDGE: Sample = {
  name: 'The toll bridge',
  cast: [
    hero({ name: 'Ash', hd: '3', fighting: 3, dex: 3, armour: 'maille', maxHp: 14, weapon: freshGear('sword') }),
    hero({ name: 'Wren', hd: '1', fighting: 1, dex: 2, maxHp: 8, weapon: freshGear('knife') }),
    ...(['mercenary', 'bearer'] as const).map(
      (hireling): Recruits => ({ sheet: { name: hireling, common: true, side: 'party', role: 'hireling', hireling } }),
    ),
    foes({ name: 'Black knight', hd: '4', armour: 'plate', trained: true, xp: 120 }, ['greatsword', '1d10'], [30]),
    foes({ name: 'Toll guard', hd: '1', armour: 'gambeson', xp: 15 }, ['bill', '1d6'], [5, 4, 6]),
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

const BY_PRESET: Record<PresetName, Sample> = {
  'Lethal Fighters': MILL_ROAD,
  Majestic: BARROW,
  Heartbreaker: TOLL_BRIDGE,
}

function idIn({ roster }: Fight, name: string, label?: number): string {
  const someone = roster.find((each) => each.name === name && each.label === label?.toString())
  return someone?.id ?? roster.find(({ group }) => group?.name === name)?.group?.id ?? name
}

/** A fight already under way, played through the same commands as any other. */
export function sampleFight(preset: PresetName, world: World): FightJournal {
  const { name, cast, played } = BY_PRESET[preset]
  const opened = { name, session: world.newId(), settings: PRESETS[preset] }
  let play = resume(
    openingWith({ campaign: SAMPLES, log: world.newId() }, opened, [{ type: 'Add', recruits: cast }], world),
  )
  const { state } = play.journal
  for (const command of played((who, label) => idIn(state, who, label))) {
    const next = act(play, command, world)
    if (!next.ok) throw next.error
    play = next.value
  }
  return play.journal
}
