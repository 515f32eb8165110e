import { expect, test } from 'vitest'
import { highlightsOf } from '../../src/review/figure-tables'
import { closestCalls, combined, figuresOf } from '../../src/review/figures'
import { hpChartOf, hpTable } from '../../src/review/hp-chart'
import { storyOf } from '../../src/review/story'
import { barrow, lair, millRoad, millRoadToRoundThree, tollBridge } from './fights'
import { add, fighter, first, foe, given, heal, hit } from './given'

const tallies = (figures) => Object.fromEntries(figures.tallies.map((tally) => [tally.name, tally]))
const about = (value) => expect.closeTo(value, 9)

test('the mill road', () => {
  const figures = figuresOf(millRoad().journal)
  expect(tallies(figures)).toMatchObject({
    Brand: {
      dealt: 4 + 5 + 6,
      taken: 5 + 4,
      kills: 2,
      attacks: 4,
      hits: 2,
      maneuvers: 2,
      maims: 1,
      killingBlows: 1,
      thresholdsPaid: 2,
      hpPaid: 11 - 8 + (7 - 4),
      shields: 1,
      lowest: { hp: 4, of: 16 },
      // Four swings that need 11+, and four d6 that need 4+.
      promised: about(4 * 0.5 + 4 * 0.5),
      succeeded: 2 + 2,
    },
    Mira: { dealt: 18 + 18 + 9, kills: 1 },
    Pike: { dealt: 2, kills: 1, promised: 0 },
    'Hill giant': { dealt: 9, taken: 18 + 6, hits: 2, promised: about(2 * 0.6) },
    Wolves: { taken: 9 + 18 + 2 },
  })
  expect(highlightsOf(figures).flat()).toEqual([
    'Most damage',
    '45',
    'Mira',
    'Lowest hp',
    '4',
    'Brand',
    'Maim and Kill',
    '2 of 2',
  ])
  expect(figures.experience).toMatchObject({
    foes: [
      { name: 'Hill giant', hd: '8', captured: 1 },
      { name: 'Goblin', hd: '1-1', killed: 2, captured: 3, fled: 1 },
      { name: 'Wolf', killed: 2 },
    ],
    total: 1100 + 60 + 60,
    parts: ['Brand', 'Mira', 'Odo', 'Pike'].map((name) => ({ name, xp: 305 })),
  })
})

test('the toll bridge', () => {
  const figures = figuresOf(tollBridge().journal)
  expect(tallies(figures)).toMatchObject({
    Ash: {
      dealt: 1 + 5 + 10,
      taken: 2,
      kills: 1,
      crits: 2,
      counters: 1,
      maims: 1,
      killingBlows: 1,
      wounds: 1,
      promised: about(2 * (91 / 216)),
      succeeded: 2,
    },
    Wren: { dealt: 3, taken: 6, lowest: { hp: 2, of: 8 } },
    Knight: { dealt: 1 + 1 + 6, taken: 19, crits: 1, counters: 1 },
    Torchbearer: { promised: about(11 / 36), succeeded: 0 },
  })
  expect(figures.experience.parts.map(({ name, xp }) => [name, xp])).toEqual([
    ['Ash', 60],
    ['Wren', 60],
  ])
})

test('the barrow', () => {
  const figures = figuresOf(barrow().journal)
  expect(tallies(figures)).toMatchObject({
    // Nine swings at AC 13, one at 14 and two at 17, all at +4.
    Hild: { dealt: 4 * 4 + 8, taken: 6, kills: 4, attacks: 12, hits: 5, promised: about(9 * 0.6 + 0.55 + 2 * 0.4) },
    Cleric: { lowest: { hp: 9, of: 14 } },
    'Sidhe Lord': { dealt: 11, attacks: 2 },
  })
  expect(figures.experience.total).toBe(4 * 15 + 2000)
})

test('the lair: unknown hp are left out, and retainers take half shares', () => {
  const scene = lair().when({ type: 'EnterTreasure', xp: 280 })
  const figures = figuresOf(scene.journal)
  expect(tallies(figures)).toMatchObject({
    Brand: { dealt: 25, taken: 5, kills: 2, thresholdsPaid: 1, hpPaid: 0 },
    Orcs: { attacks: 20 + 15, hits: 5, dealt: 3 + 2 + 6 + 7 + 2, kills: 1, taken: 24 },
  })
  expect(closestCalls(figures).map(({ name }) => name)).toEqual(['Guard 1'])
  // 300 + 120 + 280, in five whole shares and four halves.
  expect(figures.experience.parts.map(({ xp }) => xp)).toEqual([100, 100, 100, 100, 100, 50, 50, 50, 50])
  const { effective } = scene.journal.history
  expect(hpTable(hpChartOf(effective, storyOf(effective), 'side')).rows).toEqual([
    ['Party', 16, 12, 12, 12],
    ['Foes', 100, 80, 72, 60],
  ])
})

test('XP and shares can be given after the fight has ended', () => {
  const scene = barrow().when(
    { type: 'ValueFoes', ids: ['Sidhe Lord'], xp: 40 },
    { type: 'SetShare', ids: ['Mage'], share: 0 },
  )
  expect(figuresOf(scene.journal).experience.parts.map(({ xp }) => xp)).toEqual([50, 50])
})

test('a session adds its fights up, and keeps the closest call', () => {
  const both = combined([millRoadToRoundThree(), millRoad()].map(({ journal }) => figuresOf(journal)))
  expect([both.fights, both.rounds, both.experience.total]).toEqual([2, 7, 90 + 1220])
  expect(tallies(both).Brand).toMatchObject({ dealt: 30, taken: 14, lowest: { hp: 4 } })
})

test('hit points “at first” take in everyone added before initiative', () => {
  const { effective } = given(fighter('Brand'), foe('Orc')).when(
    add(foe('Troll', { maxHp: 30 })),
    first('party'),
    hit('Brand', 'Troll', 5),
  ).journal.history
  expect(hpTable(hpChartOf(effective, storyOf(effective), 'side')).rows[1]).toEqual(['Foes', 34, 29])
})

test('a kill is no longer counted once the victim gets up', () => {
  const scene = given(fighter('Brand'), foe('Orc')).when(hit('Orc', 'Brand', 20), heal(['Brand'], 2))
  expect(tallies(figuresOf(scene.journal))).toMatchObject({ Orc: { kills: 0 }, Brand: { lowest: { hp: 0 } } })
})
