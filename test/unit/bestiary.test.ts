import { expect, test } from 'vitest'
import { MONSTERS, merge } from '../../src/bestiary/bestiary'
import { CLASSICS } from '../../src/bestiary/classics'
import { lookUpMonsters, readQuery } from '../../src/bestiary/lookup'
import { withHd } from '../../src/bestiary/monster'
import { CAMPAIGN } from '../../src/campaign/campaign-log'
import { decide } from '../../src/campaign/decide'
import { monstersIn, newEncounters } from '../../src/campaign/encounters'
import { recruitsOf } from '../../src/campaign/monster-recruits'
import { obstaclesTo, playOut } from '../../src/forecast/play-out'
import { USUAL_TACTICS } from '../../src/games/kit/tactics'
import { BESTIARY } from '../../src/log/entry'
import { journalOf, undo } from '../../src/log/journal'
import { seededRoller } from '../../src/rules/seeded-dice'
import { PRESETS } from '../../src/rules/settings'
import { exportEncounters, readEncounters } from '../../src/storage/encounter-file'
import { FOUR, fightOf } from '../forecast/muster'
import { testWorld } from './given'

const named = (name) => CLASSICS.find((each) => each.name === name)
const top = (query, recent) => lookUpMonsters(CLASSICS, readQuery(query).words, recent)[0]?.name

test('there are at least 120 classics, with the creatures that the rules mention', () => {
  expect(new Set(CLASSICS.map(({ name }) => name)).size).toBeGreaterThanOrEqual(120)
  const mentioned = {
    'Hill giant': '8',
    Yeti: '5',
    Ogre: '4+1',
    'Fire beetle': '1+3',
    Bugbear: '3+1',
    Goblin: '1-1',
    Orc: '1',
    Owlbear: '5+1',
    'Sidhe Lord': '10',
  }
  for (const [name, hd] of Object.entries(mentioned)) expect(named(name).hd).toBe(hd)
  expect(named('Sidhe Lord').skilled).toBe(true)
  for (const name of ['Hill giant', 'Red dragon', 'Medusa', 'Hydra']) expect(named(name).parts).not.toHaveLength(0)
})

test.each(Object.keys(PRESETS))(
  'each of them fights under %s, with no number missing, and keeps its entry as it was',
  (preset) => {
    const before = structuredClone(CLASSICS)
    for (const monster of CLASSICS) {
      const recruits = recruitsOf(monster, { many: '1' }, seededRoller(1))
      const { state } = fightOf(PRESETS[preset], ...FOUR, recruits)
      expect([state.roster.at(-1).name, obstaclesTo(state)]).toEqual([monster.name, []])
      playOut(state, USUAL_TACTICS, testWorld())
    }
    expect(CLASSICS).toEqual(before)
  },
)

test.each([
  ['6 gob', 'Goblin'],
  ['2d4 wolves', 'Wolf'],
  ['ORCS x3', 'Orc'],
  ['giant, hill', 'Hill giant'],
  ['owl bear', 'Owlbear'],
  ['minotuar', 'Minotaur'],
  ['4 pixies', 'Pixie'],
  ['zzzz', undefined],
])('“%s” finds %s', (query, name) => expect(top(query)).toBe(name))

test('a count is read before or after the name', () =>
  expect(['6 gob', '6gob', '2d4 wolves', 'orcs x3', '3x orc', 'dragon'].map((query) => readQuery(query).many)).toEqual([
    '6',
    '6',
    '2d4',
    '3',
    '3',
    undefined,
  ]))

test.each([
  ['2-8 orcs', '2d4'],
  ['2 to 5 orcs', '1d4+1'],
  ['2d4 + 1 orcs', '2d4+1'],
  ['3d6x10 orcs', '3d6x10'],
  ['d% orcs', '1d100'],
  ['orcs x 1d6', '1d6'],
])('“%s” is %s of them', (query, many) => expect(readQuery(query)).toEqual({ many, words: 'orcs' }))

test.each(['0 orcs', '-2 orcs', '8-2 orcs', '0d4 orcs'])('“%s” is no number of them', (query) =>
  expect(readQuery(query)).toEqual({ words: 'orcs', error: expect.any(String) }),
)

test('a count alone names nothing', () => expect(readQuery('3 x')).toEqual({ many: '3', words: '' }))

test.each([
  [
    { name: 'Sir Aldric, the Black Knight' },
    '1',
    { sheet: { name: 'Sir Aldric, the Black Knight', common: undefined } },
  ],
  [{ name: 'Grik, Goblin Chief' }, '1', { sheet: { name: 'Grik, Goblin Chief', common: undefined } }],
  [{ name: 'Ant, Giant', variant: 'Queen' }, '1', { sheet: { name: 'Giant ant (Queen)', common: true } }],
  [{ name: 'Ant, Giant', variant: 'Worker' }, '3', { plural: 'Giant ants (Worker)' }],
  [{ name: 'Centipede, Giant, Small' }, '1', { sheet: { name: 'Small giant centipede' } }],
])('%j joins under a name that tells it apart', (monster, many, expected) =>
  expect(recruitsOf(monster, { many }, () => 3)).toMatchObject(expected),
)

test('a mixed band is taken a kind at a time', () => {
  expect(readQuery('Two trolls and a wolf, 3 orcs')).toEqual({ many: '2', words: 'trolls', more: 'a wolf, 3 orcs' })
  expect(readQuery('a wolf, 3 orcs')).toEqual({ many: '1', words: 'wolf', more: '3 orcs' })
})

test('recent ones come first', () =>
  expect([top('', ['Yeti']), top('gob', ['Goblin king'])]).toEqual(['Yeti', 'Goblin king']))

test('the number is rolled, listed hp are kept, and a book’s name is turned round', () => {
  const recruit = (monster, wanted) => recruitsOf(monster, wanted, () => 3)
  expect(recruit(named('Wolf'), { many: '2d4' })).toMatchObject({ count: 6, hp: 'roll' })
  expect(recruit({ name: 'BEETLE, FIRE', hd: '1', hp: [5, 6] }, { many: '2' })).toMatchObject({
    hp: [5, 6],
    sheet: { name: 'Fire beetle' },
  })
  expect(() => recruit(named('Goblin'), { many: '10000' })).toThrow('at most 500')
})

test('importing twice makes no duplicates, and an import is one undoable action', () => {
  const world = testWorld()
  const ranged = { name: 'Eel', hdChoices: ['5', '6'] }
  const once = merge(journalOf(MONSTERS, BESTIARY, []), [named('Orc'), named('Orc'), withHd(ranged, '6')], world)
  expect(once.state.monsters).toHaveLength(2)
  expect(merge(once, [named('Orc'), ranged], world)).toBe(once)
  expect(undo(once, world).state.monsters).toEqual([])
})

test('encounters travel with their monsters, and one that differs is kept beside ours', async () => {
  const campaign = CAMPAIGN.initial()
  const eel = { id: 'e', name: 'Eel, Bog', hd: '2' }
  const prepared = { ...campaign, encounters: [{ id: 'pool', name: 'The pool', combatants: [] }] }
  const adding = { type: 'AddFoes', encounter: 'pool', recruits: recruitsOf(eel, { many: '3' }, () => 4) }
  const pool = { ...prepared.encounters[0], ...decide(prepared, adding, testWorld())[0].set }
  const monsters = monstersIn([pool], { monsters: [eel, { id: 'n', name: 'Newt' }] })
  const { value } = readEncounters((await exportEncounters({ encounters: [pool], monsters }, 0)).join(''))
  expect(value).toEqual({ encounters: [pool], monsters: [{ name: 'Eel, Bog', hd: '2' }] })
  const arriving = (...encounters) =>
    newEncounters({ ...campaign, encounters }, value.encounters, () => 'new').map(({ id, name }) => [id, name])
  const ours = { ...pool, combatants: [] }
  expect([arriving(), arriving(value.encounters[0]), arriving(ours)]).toEqual([
    [['pool', 'The pool']],
    [],
    [['new', 'The pool (copy)']],
  ])
})
