import { describe, expect, test } from 'vitest'
import { CLASSICS } from '../../../src/bestiary/classics'
import { lotOf } from '../../../src/campaign/monster-recruits'
import { foesText, met } from '../../../src/campaign/prepared/foes'
import { isCleared, searchEncounters, winsAmong, worthLying } from '../../../src/campaign/prepared/listing'
import { checkAfter, rolledOn } from '../../../src/campaign/prepared/wandering-check'
import { arrivalOf } from '../../../src/campaign/start-fight'
import { summarise } from '../../../src/campaign/summary'
import { nameOf, unitsOf } from '../../../src/fight/names'
import { character, first, harm } from '../given'
import { campaignOf } from '../home'

const lot = (home, many, name) =>
  lotOf(
    CLASSICS.find((each) => each.name === name),
    { many },
    home.world.roll,
  )

function den(many, name = 'Wolf') {
  const home = campaignOf(character('Brand'))
  home.send({ type: 'Prepare', rooms: [{ name: '12. Den', note: 'They are asleep.', lots: [lot(home, many, name)] }] })
  const now = () => home.state.encounters[0]
  const change = (type, more) =>
    home.send({ type, encounter: now().id, unit: unitsOf(now().combatants)[0].id, ...more })
  return { home, now, change }
}
const hp = (combatants) => combatants.map(({ maxHp }) => maxHp)

describe('a group', () => {
  test('whose number is dice is rolled afresh each time that it is met', () => {
    const { home, now } = den('2d4')
    const foes = (...faces) => {
      home.world.loaded.push(...faces)
      return home.fight({ encounter: now() }).fight.roster.slice(1)
    }
    expect(foesText(now())).toBe('2d4 Wolves')
    expect(foes(1, 2, 8, 8, 1, 1, 3, 4).map((each) => [nameOf(each), each.maxHp])).toEqual([
      ['Wolf 1', 18],
      ['Wolf 2', 4],
      ['Wolf 3', 9],
    ])
    expect(unitsOf(foes(4, 4))).toMatchObject([{ name: 'Wolves', members: { length: 8 } }])
  })

  test('grows and shrinks, and those who stay keep their hit points', () => {
    const { now, change } = den('1', 'Ogre')
    const [before] = hp(now().combatants)
    change('CountFoes', { many: '3' })
    expect([foesText(now()), now().combatants.map(nameOf)]).toEqual(['3 Ogres', ['Ogre 1', 'Ogre 2', 'Ogre 3']])
    change('CountFoes', { many: '2' })
    expect(hp(now().combatants)).toEqual([before, expect.any(Number)])
  })

  test('has its hit points given or rerolled', () => {
    const { home, now, change } = den('2')
    change('SetFoesHp', { hp: [5, 6] })
    expect(hp(now().combatants)).toEqual([5, 6])
    home.world.loaded.push(1, 1, 8, 8)
    change('SetFoesHp', { hp: [] })
    expect(hp(now().combatants)).toEqual([4, 18])
  })

  test('goes from a number to dice and back', () => {
    const { home, now, change } = den('6')
    change('CountFoes', { many: '1d2+2' })
    change('SetFoesHp', { hp: [7] })
    home.world.loaded.push(2)
    expect(hp(met(now(), home.world))).toEqual([7, 7, 7, 7])
    change('CountFoes', { many: '3' })
    expect([now().dice, hp(now().combatants)]).toEqual([undefined, [7, 7, 7]])
  })

  test('is refused dice that could overfill a fight', () => {
    expect(() => den('2').change('CountFoes', { many: '6d100' })).toThrow('at most 500')
  })
})

test('an encounter is cleared by winning its fight, and not after Undo, a retreat or restocking', () => {
  const { home, now, change } = den('1', 'Ogre')
  const wins = () => winsAmong(home.summaries())
  const cleared = () => isCleared(now(), wins())
  const win = () => home.fight({ encounter: now() }).when(first('party'), harm(['Ogre'], 99), { type: 'EndFight' })
  home.fight({ encounter: now() }).when(first('party'), { type: 'EndFight' })
  expect(cleared()).toBe(false)
  const won = win()
  expect([cleared(), won.undo() && cleared(), won.redo() && cleared()]).toEqual([true, false, true])
  change('TickEncounter', { ticked: false, won: wins().get(now().id) })
  expect(cleared()).toBe(false)
  win()
  expect(cleared()).toBe(true)
})

test('treasure that was taken in one fight is not lying there for another', () => {
  const { home, now, change } = den('1', 'Ogre')
  change('DescribeEncounter', { worth: 1000 })
  const lying = () => worthLying(home.state, [now().id], home.summaries())
  const scene = home.fight({ encounter: now() })
  expect([lying(), scene.when({ type: 'EnterTreasure', xp: 1000 }) && lying()]).toEqual([1000, 0])
})

test('a reinforcing room keeps its treasure while only the first room’s is taken, and a restocked one has it again', () => {
  const { home, now, change } = den('1', 'Ogre')
  change('DescribeEncounter', { worth: 1000 })
  home.send({ type: 'Prepare', rooms: [{ name: 'Hall', worth: 50, lots: [] }] })
  const lying = () => worthLying(home.state, [now().id], home.summaries())
  home
    .fight({ encounter: home.state.encounters[1] })
    .when(arrivalOf(now(), home.world), { type: 'EnterTreasure', xp: 50 })
  expect(lying()).toBe(1000)
  home.send({ type: 'NoteAward', session: 's', kind: 'treasure', xp: 1000, among: [], encounter: now().id })
  expect(lying()).toBe(0)
  change('TickEncounter', { ticked: false, won: [] })
  expect(lying()).toBe(1000)
})

test('rolled groups are numbered on from their namesakes, with no gap', () => {
  const { home, now, change } = den('1d2+1', 'Goblin')
  change('AddFoes', lot(home, '1d2+1', 'Goblin'))
  expect(
    met(now(), home.world, () => 3)
      .map(({ label }) => label)
      .join(),
  ).toBe('1,2,3,4,5,6')
})

test('encounters are found by their foes, their note or their room’s number', () => {
  const { encounters } = den('2').home.state
  expect(
    ['wolves', 'ASLEEP den', '12', '2', 'troll'].map((query) => searchEncounters(encounters, query).length),
  ).toEqual([1, 1, 1, 0, 0])
})

describe('a wandering check', () => {
  const home = campaignOf(character('Brand'))
  const rows = [
    { from: 1, to: 2, text: '2d4 goblins and an ogre', lots: [lot(home, '2d4', 'Goblin'), lot(home, '1', 'Ogre')] },
    { from: 3, to: 3, text: 'A draught', lots: [] },
  ]
  home.send({ type: 'Prepare', tables: [{ name: 'Cellars', chance: 2, die: '1d3', rows }] })
  const [table] = home.state.tables
  const told = (...totals) => checkAfter(table, totals).settled.map(({ meaning, total }) => meaning(total))

  test('leads to nothing, or to something that is no fight', () => {
    expect([told(3), told(2, 3)]).toEqual([['Nothing comes'], ['Something comes', 'A draught']])
    for (const totals of [[3], [2, 3]]) expect(checkAfter(table, totals)).toEqual({ settled: expect.any(Array) })
  })

  test.each([
    [1, 3, 'foes'],
    [3, 2, 'party'],
    [2, 2, undefined],
    [3, 3, undefined],
  ])('with %i and %i for surprise gives the round to %s', (party, foes, surprise) => {
    const { meeting } = checkAfter(table, [1, 2, 5, party, foes, 9])
    const { fight, journal } = home.fight({ wanderers: meeting.foes(home.world), surprise: meeting.surprise })
    expect([fight.surprise, summarise(journal)]).toMatchObject([surprise, { foes: '5 Goblins, Ogre', blank: false }])
  })

  test('goes on from real dice with Sunder’s', () => {
    home.world.loaded.push(1, 2, 6, 6, 6, 6)
    expect(told(...rolledOn(table, [1, 1], home.world.roll)).slice(2)).toEqual([
      '3 Goblins',
      'The characters are not surprised',
      'The foes are not surprised',
      'Friendly',
    ])
  })
})
