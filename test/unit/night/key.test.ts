import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CLASSICS } from '../../../src/bestiary/classics'
import { readKey } from '../../../src/campaign/key/key'
import { linesOf } from '../../../src/campaign/key/lines'
import { namesOf } from '../../../src/campaign/key/names'
import { linesOfTable, monstersOn, roomToPrepare, tablesToPrepare } from '../../../src/campaign/key/preparing'
import { treasureIn } from '../../../src/campaign/key/treasure'
import { readTable } from '../../../src/campaign/key/wandering'
import { foesText } from '../../../src/campaign/prepared/foes'
import { runs } from '../../runs'
import { campaignOf } from '../home'

const KEY = readFileSync(new URL('../../fixtures/night/key.txt', import.meta.url), 'utf8')
const NAMES = namesOf(CLASSICS)

function result(text) {
  const job = readKey(text, CLASSICS)
  for (let step = job.next(); ; step = job.next()) if (step.done) return step.value
}
const read = (text) => result(text).value
const who = ({ occupants }) => occupants.map(({ many, monster }) => `${many} ${monster.name}`).join(', ')

function prepared(text) {
  const home = campaignOf()
  const { rooms, tables, title = '' } = read(text)
  home.send({
    type: 'Prepare',
    rooms: rooms
      .filter(({ occupants }) => occupants.length > 0)
      .map((room) => roomToPrepare(room, title, home.world.roll)),
    tables: tablesToPrepare(tables, title, home.state, home.world.roll),
  })
  return home.state
}

test('a key gives an encounter for each room with monsters, and its wandering table', () => {
  const { encounters, tables } = prepared(KEY)
  expect(encounters.map((each) => [each.name, foesText(each), each.worth])).toEqual([
    ['2. Guard room', '4 Goblins', 50],
    ['3. Brine pool', '3 Ghouls', undefined],
    ['5. Kennel', 'Wolf, 2d4 Brine crawlers', undefined],
    ['6. Throne room', 'Grask, 2 Bugbears', 1350],
    ['8. Cistern', '5 Salt men', undefined],
    ['9. Sluice', '2 Salt men', undefined],
  ])
  const [guards, pool, , throne, , sluice] = encounters
  expect(guards.combatants.map(({ maxHp, ac, xp }) => [maxHp, ac, xp])).toEqual([5, 4, 3, 3].map((hp) => [hp, 13, 10]))
  expect(pool).toMatchObject({
    area: 'The Salt Cellars',
    note: expect.stringMatching(/^Brine pool.*never come here\.$/s),
  })
  expect(throne.combatants.map(({ common, maxHp }) => [!!common, maxHp])).toEqual([
    [false, 22],
    [true, 14],
    [true, 11],
  ])
  expect(sluice.combatants[0]).toMatchObject({ hd: '2', ac: 12 })
  expect(tables).toMatchObject([{ name: 'The Salt Cellars', die: '1d6', rows: { length: 4 } }])
})

test('a room that was unclear says why', () => {
  expect(read(KEY).rooms.flatMap(({ number, doubts }) => doubts.map((doubt) => `${number}: ${doubt}`))).toEqual([
    '5: It does not say how many wolves.',
    '5: “brine crawlers” is not in the bestiary, and has only a name.',
  ])
})

test.each([
  '1. Hall: 2 orcs.\n2. Pit: an ogre.',
  '1) HALL - 2 orcs\r\n\r\n2) PIT - an ogre',
  '## 1. Hall\n\n2 orcs.\n\n## 2. Pit\n\nAn ogre.',
  '**1. Hall:** 2 orcs.\n**2. Pit:** an ogre.',
  '1. **Hall.** 2 orcs.\n2. **Pit.** An ogre.',
  'Room 1: Hall\n2 orcs.\nRoom 2: Pit\nAn ogre.',
  '<h3>1. Hall</h3><p>2 orcs.</p><h3>2. Pit</h3><p>An ogre.</p>',
  '1. Hall: 2 orcs, and a way to room\n12. It is barred.\n\n17\n\n2. Pit: an ogre.',
  'Rumours\n1. Ghouls live here.\n2. So does a troll.\n\n1. Hall: 2 orcs.\n2. Pit: an ogre.',
  '1. Hall: 2 orcs. Their sack holds:\n  1. Bread\n  2. Cheese\n2. Pit: an ogre.',
])('rooms are found in %j', (text) => {
  expect(read(text).rooms.map((room) => [room.name, who(room)])).toEqual([
    ['1. Hall', '2 Orc'],
    ['2. Pit', '1 Ogre'],
  ])
})

test.each([
  ['Six heavily armed goblins wait.', '6 Goblin'],
  ['A pair of wolves and half a dozen kobolds.', '2 Wolf, 6 Kobold'],
  ['2-8 skeletons rise.', '2d4 Skeleton'],
  ['Orcs (5) play dice.', '5 Orc'],
  ['Two goblin guards doze.', '2 Goblin'],
  ['Three orc zombies shamble about.', '3 Zombie'],
  ['Four lizardmen and a gray ooze.', '4 Lizard man, 1 Grey ooze'],
  ['The troll sleeps on a heap of straw.', '1 Troll'],
  ['6 bound skeletons attack.', '6 Skeleton'],
  ['Orcs: 6. They snore.', '6 Orc'],
  ['The ogre from room 6 sleeps here by day.', '1 Ogre'],
  ['4 boards, 3 boats and 3 goblets.', ''],
  ['2 troll assistants stir the pot.', '2 Troll'],
  ['Here is a deranged, hog-headed hill giant.', '1 Hill giant'],
  ['A guard station, with 6 cots and an inanimate skeleton.', ''],
  ['There are figurines of a cat, a lion and an ogre.', ''],
  ['A statue of an ogre, two dead orcs and a goblin skull.', ''],
  ['Noise here alerts the 4 gnolls in room 7.', ''],
  ['Shadows flicker on 3 barrels and 20 gp.', ''],
])('“%s” holds %j, with no doubt', (text, foes) => {
  const [room] = read(`1. Hall. ${text}`).rooms
  expect([who(room), room.doubts]).toEqual([foes, []])
})

test.each([
  ['Goblins once used this room.', '', /speaks of “Goblins”/],
  ['An otyugh lives in the muck.', '1 Otyugh', /only a name/],
  ['3 spiders hang above.', '3 Giant spider', /nearest monster/],
  ['There is a 30% chance that 2 ogres are in.', '2 Ogre', /only by chance/],
  ['Goblins x8, 1 bugbaer.', '8 Goblin, 1 Bugbear', /nearest monster/],
  ['3 gouls are eating.', '3 Ghoul', /nearest monster/],
  ['Two captive dwarves.', '', /speaks of “dwarves”/],
  ['5 orcs and ogre.', '5 Orc, 1 Ogre', /“ogre” is only named/],
  ['\nWight', '1 Wight', /only named/],
  ['A pair of crab spiders lurk here.', '2 Giant spider', /nearest monster/],
  ['A dire boar and 3 half-trolls.', '1 Dire boar, 3 Half-troll', /nearest monster/],
  ['The ledge holds 14 pterodactyls.', '', /14 pterodactyls/],
  ['The gong summons 4 orcs.', '', /not as being there/],
  ['900 orcs muster.', '', /at most 500/],
])('“%s” holds %j, and is named as unclear', (text, foes, doubt) => {
  const [room] = read(`1. Hall. ${text}`).rooms
  expect([who(room), room.doubts.join()]).toEqual([foes, expect.stringMatching(doubt)])
})

test('hit points may follow a name in words', () => {
  expect(read('1. Hall. An orc with 7 hp.').rooms[0].occupants[0].monster.hp).toEqual([7])
})

test('numbers printed at the end serve every room, and each level is listed apart', () => {
  const text =
    'Level 1\n1. Hall. 3 mudlings.\n\nLevel 2\n1. Pit. A mudling.\n\nNew monsters\n\nMudling: HD 2, AC 6, #AT 1, D 1d6'
  expect(
    prepared(text).encounters.map(({ area, combatants }) => [area, combatants.map(({ hd }) => hd).join()]),
  ).toEqual([
    ['Level 1', '2,2,2'],
    ['Level 2', '2'],
  ])
})

test('text with no room, or too much, is refused with the cause', () => {
  expect(result('Some goblins.').error).toMatch(/No numbered room/)
  expect(result('x'.repeat(1_000_001)).error).toMatch(/at most 1 MB/)
})

test.each([
  ['3,200 cp, 1400 electrum pieces and 2 pp', 742],
  ['Four candlesticks (worth 200 gold pieces each)', 800],
  ['They demand a toll of 100 gp', undefined],
  ['1,200 gp and a wand of fear (7 charges)', 1200],
  ['Each has 2d6 sp, and one has a silver dagger', undefined],
])('“%s” is worth %j', (text, worth) => {
  expect(treasureIn(text).worth).toBe(worth)
})

describe('a wandering table', () => {
  const table = (text) => readTable(linesOf(text), NAMES)
  const rows = ({ rows }) => rows.map((row) => `${row.from}-${row.to} ${who(row)}`)

  test.each([
    '2d4 goblins\n3 orcs\nOgre',
    'Wandering monsters:\n\n1. 2-8 Goblins\n2. 3 Orcs\n3. An ogre',
    '1 2d4 goblins\n2 3 orcs\n3 1 ogre',
    '| d3 | Encounter | Number |\n|---|---|---|\n| 1 | Goblins | 2d4 |\n| 2 | Orcs | 3 |\n| 3 | Ogre | 1 |',
    'Roll;Monster;Number\n1;Goblin;2d4\n2;Orc;3\n3;Ogre;1',
    '- Goblins (2d4)\n- Orcs x3\n- Ogre',
  ])('may be written %j', (text) => {
    expect([table(text).die, rows(table(text))]).toEqual(['1d3', ['1-1 2d4 Goblin', '2-2 3 Orc', '3-3 1 Ogre']])
  })

  test('takes its die from its rolls, and names a line that does not fit', () => {
    const read = table('2-6: 2 orcs\n5: a troll\nA ghoul\n8-12: Dripping water')
    expect([read.die, rows(read)]).toEqual(['2d6', ['2-6 2 Orc', '8-12 ']])
    expect(read.problems).toEqual([
      'Line 2 (5: a troll) does not follow on from the roll before it, and was left out.',
      'Line 3 (A ghoul) has no roll in front, as the others have, and was left out.',
      'No line has a roll of 7, so nothing comes on it.',
    ])
  })

  test('opens again as it was saved, with a monster that only its key had', () => {
    const [saved] = prepared(
      'Wandering monsters\n1-2. 1d4 mudlings\n3. 2 orcs\n\n1. Pit. 2 mudlings (HD 3, AC 6)',
    ).tables
    const again = readTable(linesOf(linesOfTable(saved)), namesOf([...monstersOn(saved), ...CLASSICS]))
    expect([rows(again), again.rows[0].occupants[0].monster.hd]).toEqual([['1-2 1d4 Mudling', '3-3 2 Orc'], '3'])
  })
})

test('whatever is read from any key can be prepared', () => {
  const piece = fc.constantFrom(
    ...'\n2. |\n|orcs|ogre|a|0|3|2d4|1-1|d0|(|)|hp|HD|AC|,|Wandering monsters|rats|constructor'.split('|'),
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      for (const { combatants } of prepared(`1. Hall. ${pieces.join(' ')}`).encounters)
        expect(combatants.every(({ name, maxHp = 1 }) => name && maxHp > 0)).toBe(true)
    }),
    { seed: 18, numRuns: runs(300) },
  )
})
