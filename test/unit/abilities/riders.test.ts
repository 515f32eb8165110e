import { expect, test } from 'vitest'
import { deedsOf } from '../../../src/engine/correct'
import { answerAsPlayed } from '../../../src/engine/rehearsal'
import { attacksOf } from '../../../src/fight/routine'
import { ridesOnNothing } from '../../../src/forms/ability-form'
import { D20_ANSWERS_AS_PLAYED } from '../../../src/games/d20/as-played'
import { swingsOf } from '../../../src/games/d20/swings'
import { saveOf, toHitOf } from '../../../src/rules/d20'
import { parseAttacks } from '../../../src/rules/parse-attacks'
import { PRESETS } from '../../../src/rules/settings'
import { actionOf, corrected, rehearse } from '../correcting'
import { character, dex, fighter, first, foe, hit, miss, pass, strike, under } from '../given'
import { effectsOn, give, monster, saves } from './given'

const DURGAN = character('Durgan', { className: 'Dwarf', maxHp: 25 })
const against = (...others) =>
  under({ host: 'bx' })
    .given(DURGAN, ...others)
    .when(first('foes'))
const asked = (scene) => scene.fight.question?.about.owed?.[0].rider.name

test('a rider asks for a save after a hit, and the attacker keeps their other attacks', () => {
  const scene = against(monster('Ghoul', 9)).when(miss('Ghoul', 'Durgan'))
  expect(asked(scene)).toBeUndefined()
  expect(asked(scene.when(hit('Ghoul', 'Durgan', 2)))).toBe('Paralysis')
  scene.reload().rolling(2, 3).when(saves(false))
  expect(scene.said).toBe('The ghoul hits Durgan for 2. Durgan fails to save. Durgan is Paralysed for 5 turns.')
  expect(swingsOf(scene.fight, scene.who('Ghoul')).against(scene.who('Durgan'))).toBe(1)
})

test.each([
  [8, []],
  [7, ['Paralysed']],
])('Sunder can roll the save: a dwarf of level 4 on %i', (face, effects) =>
  expect(
    effectsOn(
      against(monster('Ghoul', 9))
        .when(hit('Ghoul', 'Durgan', 2))
        .rolling(face)
        .when(saves()),
      'Durgan',
    ),
  ).toEqual(effects),
)

test('a rider’s save takes its modifier', () => {
  const spider = monster('Giant spider', 9)
  spider.sheet.abilities = [{ ...spider.sheet.abilities[0], save: { against: 'death', modifier: 2 } }]
  const scene = against(spider)
    .when(hit('Giant spider', 'Durgan', 1))
    .rolling(4)
    .when(saves())
  expect([scene.who('Durgan').status, scene.story.at(-1).details.at(-1)]).toEqual([
    'up',
    'Durgan: Sunder rolled 4, needed 4+, Poison +2',
  ])
})

test('poison kills whoever fails, and only the attack that carries it asks', () => {
  const scene = against(monster('Wyvern', 30)).when(hit('Wyvern', 'Durgan', 2))
  expect(asked(scene)).toBeUndefined()
  expect(scene.when(hit('Wyvern', 'Durgan', 1), saves(false)).who('Durgan')).toMatchObject({ status: 'dead', hp: 22 })
})

test('“Does not apply” is one answer, and so is leaving the question', () => {
  const bitten = () => against(monster('Cockatrice', 9)).when(hit('Cockatrice', 'Durgan', 1))
  expect(bitten().when({ type: 'WaiveRider' }).said).toBe(
    'The cockatrice hits Durgan for 1. Petrifying touch does not apply.',
  )
  expect(bitten().when({ type: 'LeaveQuestion' }).said).toBe(
    'The cockatrice hits Durgan for 1. The question is left, so nothing follows from the hit.',
  )
})

test('one Undo takes back the hit and its rider', () => {
  const scene = against(monster('Ghoul', 9))
  const before = scene.fight
  expect(scene.when(hit('Ghoul', 'Durgan', 2), saves(false)).undo().fight).toEqual(before)
})

test('a correction gives a rider the answer that it had, and keeps the duration that was rolled', () => {
  const scene = against(monster('Ghoul', 9))
    .when(hit('Ghoul', 'Durgan', 2))
    .rolling(2, 3)
    .when(saves(false))
  const { conditions } = scene.who('Durgan')
  const action = actionOf(scene, 'hits Durgan')
  const again = rehearse(scene, action).when(hit('Ghoul', 'Durgan', 3))
  const answer = answerAsPlayed(D20_ANSWERS_AS_PLAYED, again.journal, deedsOf(scene.journal, action))
  expect(corrected(scene.rolling(4, 4), 'hits Durgan', hit('Ghoul', 'Durgan', 3), answer).who('Durgan')).toMatchObject({
    hp: 22,
    conditions,
  })
})

test('nothing is asked of the fallen, or of one who is already paralysed', () => {
  expect(asked(against(monster('Ghoul', 9)).when(hit('Ghoul', 'Durgan', 25)))).toBeUndefined()
  expect(
    asked(against(monster('Ghoul', 9)).when(give(['Durgan'], 'Paralysed'), hit('Ghoul', 'Durgan', 1))),
  ).toBeUndefined()
})

test('ghouls cannot paralyse elves, and ghasts can', () => {
  const scene = against(
    character('Leaf', { className: 'Elf' }),
    character('Shelf'),
    monster('Ghoul', 9),
    monster('Ghast', 9),
  )
  expect(asked(scene.when(hit('Ghoul', 'Leaf', 1)))).toBeUndefined()
  expect(asked(scene.when(hit('Ghoul', 'Shelf', 1)))).toBe('Paralysis')
  expect(asked(scene.when(hit('Ghast', 'Leaf', 1)))).toBe('Paralysis')
})

test('two riders on one hit are asked in turn, and leaving leaves both', () => {
  const clawed = () => against(monster('Ghast', 9)).when(hit('Ghast', 'Durgan', 1))
  expect(asked(clawed().when(saves(true)))).toBe('Stench')
  expect(clawed().when({ type: 'LeaveQuestion' }).phase).toEqual({ stage: 'acting' })
})

test('a hug does more damage only when both claws hit the same target', () => {
  const bear = () => against(character('Odo'), monster('Owlbear', 20)).when(hit('Owlbear', 'Durgan', 2))
  expect([bear(), bear().when(miss('Owlbear', 'Durgan')), bear().when(hit('Owlbear', 'Odo', 2))].map(asked)).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  expect(
    bear()
      .when(hit('Owlbear', 'Durgan', 2), { type: 'SettleRider', damage: 9 })
      .who('Durgan').hp,
  ).toBe(12)
})

test('a volley stops for each save, and goes on where it was', () => {
  const scene = against(monster('Ghoul', 9, 2)).when(
    { type: 'BeginVolley', actors: ['Ghoul 1', 'Ghoul 2'], target: 'Durgan' },
    { type: 'EnterHit', damage: 1 },
  )
  expect(asked(scene)).toBe('Paralysis')
  expect(scene.reload().when(saves(true)).fight.question).toMatchObject({
    name: 'hits',
    about: { attacks: 6, hits: 1 },
  })
  expect(scene.when({ type: 'EnterHit', damage: 1 }, saves(true), { type: 'EndVolley' }).waiting).toEqual(['Durgan'])
})

test('a volley’s hit can say which attack made it', () => {
  const stung = (weapon) =>
    against(monster('Giant scorpion', 20, 2)).when(
      { type: 'BeginVolley', actors: ['Giant scorpion 1', 'Giant scorpion 2'], target: 'Durgan' },
      { type: 'EnterHit', damage: 1, weapon },
    )
  expect([asked(stung('pincers')), asked(stung('sting'))]).toEqual([undefined, 'Poison'])
})

test('in the Heartbreaker a rider comes before the Counter, and the paralysed get none', () => {
  const clawed = () =>
    under(PRESETS.Heartbreaker)
      .given(character('Ash'), monster('Ghoul', 9))
      .when(dex(), strike('Ghoul', 'Ash', 1, 2))
  expect(
    [clawed(), clawed().when(saves(true)), clawed().when(saves(false))].map(({ phase }) => phase.question),
  ).toEqual(['rider', 'counter', undefined])
})

const drained = (sheet, by = 'Wight', host = 'bx') =>
  under({ host })
    .given(fighter('Morgan', { className: 'Fighter', ...sheet }), monster(by, 13))
    .when(hit(by, 'Morgan', 1), saves())
    .who('Morgan')

test('a drained level takes the level, max hp ÷ level rounded down, and leaves XP at the middle of the new level', () => {
  expect(drained({ hd: '5', maxHp: 31 })).toMatchObject({ hd: '4', maxHp: 25, hp: 24, experience: 12_000 })
  expect(drained({ hd: '5', maxHp: 31 }, 'Spectre')).toMatchObject({ hd: '3', maxHp: 19, experience: 6000 })
})

test('a drained level takes the to-hit and saves that went with it, from the table or typed', () => {
  const byTable = drained({ hd: '4' })
  expect([toHitOf(byTable, false, 'bx'), saveOf(byTable, false, 'bx', 'death')]).toEqual([0, 12])
  expect(drained({ hd: '4', toHit: 3, saves: [9, 10, 11, 12, 13] })).toMatchObject({
    toHit: 1,
    saves: [11, 12, 13, 14, 15],
  })
  expect(drained({ hd: '4', toHit: 3, save: 11 }, 'Wight', 'sw')).toMatchObject({ toHit: 2, save: 12 })
})

test('a drain never fells by itself, and at level 0 the referee is asked', () => {
  expect(drained({ hd: '1', maxHp: 6 })).toMatchObject({ hd: '0', hp: 1, status: 'up' })
  const scene = against(character('Pip', { hd: '1' }), monster('Wight', 13)).when(hit('Wight', 'Pip', 1), {
    type: 'SettleRider',
    dies: true,
  })
  expect(scene.who('Pip').status).toBe('dead')
})

test('a maim can take an ability away', () => {
  const scene = against(monster('Ghoul', 9)).when({ type: 'Affect', targets: ['Ghoul'], effect: { kind: 'maimed' } })
  expect(
    asked(scene.when({ type: 'NoteInjury', target: 'Ghoul', place: 0, loses: 'paralysis' }, hit('Ghoul', 'Durgan', 1))),
  ).toBeUndefined()
})

test.each([
  ['chosen for good', [{ type: 'ChooseWeapon', actors: ['Manticore'], weapon: 2 }], {}],
  ['picked for its first attack', [], { weapon: 2 }],
])('a monster’s alternative attack, %s, is all of its routine', (_, choosing, picked) => {
  const scene = against(monster('Manticore', 30)).when(...choosing, miss('Manticore', 'Durgan', picked))
  while (scene.waiting[0] === 'Manticore') scene.when(miss('Manticore', 'Durgan'))
  expect(
    scene.story.flatMap(({ events }) => events.filter(({ type }) => type === 'AttackMade').map(({ weapon }) => weapon)),
  ).toEqual(Array(6).fill('thrown spikes'))
  scene.when(pass('Durgan'), { type: 'ChooseWeapon', actors: ['Manticore'], weapon: 0 })
  expect(attacksOf(scene.who('Manticore')).map(({ name }) => name)).toEqual(['claws', 'claws', 'bite'])
})

test.each([
  ['Sword +1', true],
  ['silver swords', true],
  ['swordfish', false],
])('that a rider on the sword follows “%s” is %s, and a sheet warns of one that follows nothing', (name, follows) => {
  const rider = { kind: 'rider', name: 'Sting', on: 'sword', damage: '1' }
  const scene = against(fighter('Brand', { attacks: [{ name, count: 1 }], abilities: [rider] }), monster('Ogre', 20))
  expect(asked(scene.when(hit('Brand', 'Ogre', 1))) === 'Sting').toBe(follows)
  expect(ridesOnNothing(rider, [{ name }])).toBe(!follows)
})

test('what holds on lets go when it dies', () => {
  const scene = against(monster('Stirge', 4), monster('Ogre', 20))
  scene.when(hit('Stirge', 'Durgan', 1), { type: 'SettleRider' }, pass('Ogre'))
  expect(effectsOn(scene, 'Durgan')).toEqual(['Leeched'])
  scene.when(hit('Durgan', 'Stirge', 4))
  expect([scene.fight.round, effectsOn(scene, 'Durgan'), scene.who('Durgan').hp]).toEqual([2, [], 24])
})

test.each([
  [0, ['bite 15', 'sting 13']],
  [2, ['talons 15', 'talons 15', 'sting 13']],
])('routine %i of two that share an attack is played whole, each attack at its own bonus', (weapon, swings) => {
  const typed = 'bite 2d8, sting 1d6 (+2 to hit) or [2 talons 1d4, sting 1d6 (+2 to hit)]'
  const scene = under({})
    .given(character('Durgan', { ac: 18 }), foe('Drake', { toHit: 3, attacks: parseAttacks(typed).value }))
    .when(first('foes'), { type: 'ChooseWeapon', actors: ['Drake'], weapon })
  while (scene.waiting[0] === 'Drake') scene.when(miss('Drake', 'Durgan'))
  const made = scene.story.flatMap(({ events }) => events.filter(({ type }) => type === 'AttackMade'))
  expect(made.map(({ weapon, need }) => `${weapon} ${need}`)).toEqual(swings)
})

test('a touch that is written as doing 0 does none when Sunder rolls it', () => {
  const scene = against(foe('Wisp', { toHit: 3, attacks: parseAttacks('touch 0').value }))
  expect(scene.when(hit('Wisp', 'Durgan')).who('Durgan').damage).toBe(0)
})
