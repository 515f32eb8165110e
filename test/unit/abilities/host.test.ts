import { readFileSync } from 'node:fs'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { signedHpOf } from '../../../src/fight/health'
import { shownIn } from '../../../src/forms/following'
import { abilitiesIn } from '../../../src/games/kit/sheet-fields'
import { experienceOf } from '../../../src/review/experience'
import { closestCalls, figuresOf } from '../../../src/review/figures'
import { SAVES } from '../../../src/rules/abilities/kinds'
import { bxThresholds } from '../../../src/rules/bx'
import { saveOf, toHitOf } from '../../../src/rules/d20'
import { presetOf } from '../../../src/rules/presets'
import { PRESETS } from '../../../src/rules/settings'
import { corrected } from '../correcting'
import { character, first, foe, given, harm, heal, hit, make, retainer, under } from '../given'
import { cast, marks, passRound } from './given'

const CLASSES = Papa.parse(readFileSync(new URL('../../fixtures/bx/classes.csv', import.meta.url), 'utf8'), {
  header: true,
  dynamicTyping: true,
  skipEmptyLines: true,
}).data

const numbersOf = (sheet, isMonster) => [
  toHitOf(sheet, isMonster, 'bx'),
  ...SAVES.map((against) => saveOf(sheet, isMonster, 'bx', against)),
]

test('a class and a level give B/X’s to-hit, five saves and XP', () => {
  expect(CLASSES).toHaveLength(86)
  for (const row of CLASSES)
    expect([
      row.class,
      row.level,
      ...numbersOf({ className: row.class.toUpperCase(), hd: `${row.level}` }),
      [0, ...bxThresholds(row.class)][row.level - 1],
    ]).toEqual(['class', 'level', 'to-hit', ...SAVES, 'xp'].map((column) => row[column]))
})

test('a monster’s to-hit counts a plus as the next HD', () => {
  const expected = {
    0: -1,
    '1/2': 0,
    '1-1': 0,
    1: 0,
    '1+1': 1,
    2: 1,
    '6+3': 6,
    7: 6,
    '7+1': 7,
    9: 7,
    10: 8,
    21: 13,
    22: 14,
    40: 14,
  }
  expect(Object.fromEntries(Object.keys(expected).map((hd) => [hd, toHitOf({ hd }, true, 'bx')]))).toEqual(expected)
})

test.each([
  ['0', '14 15 16 17 18'],
  ['3+1', '12 13 14 15 16'],
  ['12', '6 7 8 8 10'],
  ['15', '4 5 6 5 8'],
  ['16', '2 3 4 3 6'],
  ['21', '2 2 2 2 4'],
  ['22', '2 2 2 2 2'],
])('a monster saves as a Fighter of its HD, and a normal human worse: HD %s', (hd, saves) =>
  expect(numbersOf({ hd }, true).slice(1).join(' ')).toBe(saves),
)

test('a monster that has only one save uses it for all', () =>
  expect(numbersOf({ hd: '2', save: 9 }, true).slice(1)).toEqual([9, 9, 9, 9, 9]))

const following = (className, settings = PRESETS['B/X and OSE']) =>
  shownIn({ opened: {}, entered: { className } }, { role: 'character', settings })

test('Fighter, Dwarf, Elf and Halfling tick Fighter; a Cleric gets Turn undead and a Thief Backstab', () => {
  expect(
    ['Fighter', 'dwarf', 'Elf', 'Halfling', 'Cleric', 'Magic-User'].map((name) => following(name).fighter),
  ).toEqual(['on', 'on', 'on', 'on', undefined, undefined])
  expect(
    ['Cleric', 'thief', 'Elf'].map((name) => abilitiesIn(following(name).abilities).map((each) => each.name)),
  ).toEqual([['Turn undead'], ['Backstab'], []])
})

test('B/X and OSE is the B/X host with no maneuvers and no extra attacks, and either plug-in goes on that host', () => {
  expect(PRESETS['B/X and OSE']).toMatchObject({ host: 'bx', maneuvers: false, extraAttacks: 'none' })
  expect(
    ['Lethal Fighters', 'Majestic', 'B/X and OSE'].map((name) => presetOf({ ...PRESETS[name], host: 'bx' })),
  ).toEqual(['Lethal Fighters', 'Majestic', 'B/X and OSE'])
  expect(presetOf({ ...PRESETS['B/X and OSE'], host: 'sw' })).toBeUndefined()
})

const struck = (atZero, damage) =>
  under({ atZero })
    .given(character('Mouse', { hd: '4', maxHp: 12 }), character('Odo'), foe('Orc'))
    .when(harm(['Mouse'], damage))
const fateOf = (scene) => [signedHpOf(scene.who('Mouse')), scene.who('Mouse').status]

test.each([
  [undefined, 45, [0, 'down']],
  ['dead', 12, [0, 'dead']],
  ['minus level', 15, [-3, 'down']],
  ['minus level', 16, [-4, 'dead']],
  ['bleeding', 21, [-9, 'down']],
  ['bleeding', 45, [-33, 'dead']],
])('at 0 hp under “%s”, %i damage to 12 hp leaves %j', (atZero, damage, fate) =>
  expect(fateOf(struck(atZero, damage))).toEqual(fate),
)

test('one who bleeds loses 1 a round with no tap, and is dead at −10', () => {
  const scene = struck('bleeding', 20)
  expect(marks(scene, 'Mouse')).toEqual(['Bleeding'])
  expect([1, 2, 3].map(() => passRound(scene) && fateOf(scene))).toEqual([
    [-9, 'down'],
    [-10, 'dead'],
    [-10, 'dead'],
  ])
})

test.each([
  ['aid', { type: 'LiftCondition', targets: ['Mouse'], name: 'Bleeding' }, [-3, 'down']],
  ['a little healing', heal(['Mouse'], 1), [-2, 'down']],
  ['enough healing', heal(['Mouse'], 6), [3, 'up']],
  ['the referee’s word', make(['Mouse'], 'up'), [1, 'up']],
])('bleeding is stopped by %s', (_, help, fate) => {
  const scene = struck('bleeding', 15).when(help)
  passRound(scene)
  expect(fateOf(scene)).toEqual(fate)
})

test('correcting the blow takes back the death', () =>
  expect(fateOf(corrected(struck('dead', 20), 'takes 20', harm(['Mouse'], 2)))).toEqual([10, 'up']))

test('a follower can be marked as taking no turns', () =>
  expect(passRound(given(character('Odo'), retainer('Pip', { noTurns: true }), foe('Orc')))).toEqual(['Odo', 'Orc']))

test('a foe killed by another foe earns the party nothing, unless the killer is charmed', () => {
  const lair = () => given(character('Mira'), foe('Orc', { xp: 10 }), foe('Ogre')).when(first('foes'))
  expect(experienceOf(lair().when(hit('Ogre', 'Orc', 9)).fight).total).toBe(0)
  expect(experienceOf(lair().when(cast('Mira', 'Charm', ['Ogre']), hit('Ogre', 'Orc', 9)).fight).total).toBe(10)
})

test('bleeding stops when hp are edited above 0, and the closest call is the negative number', () => {
  const scene = under({ atZero: 'bleeding' }).given(character('Mouse'), character('Odo'), foe('Orc'))
  scene.when(harm(['Mouse'], 18), { type: 'Edit', ids: ['Mouse'], patch: { damage: 11 } })
  passRound(scene)
  expect([scene.who('Mouse').hp, marks(scene, 'Mouse')]).toEqual([5, []])
  expect(closestCalls(figuresOf(scene.journal))[0].lowest.hp).toBe(-2)
})
