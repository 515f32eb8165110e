import { describe, expect, test } from 'vitest'
import { beforeLastTurnOf } from '../../src/engine/last-turn'
import { placesOf } from '../../src/fight/order'
import { nextAttackOf } from '../../src/fight/routine'
import { idsOf } from '../../src/fight/state'
import { titleOfFight } from '../../src/fight/title'
import { aimAt, bonusPartsOf } from '../../src/games/d20/aim'
import { moraleDue, stillDue } from '../../src/games/d20/nerve'
import { cardOf, firstClause, sharedBy } from '../../src/review/cards'
import { momentsBetween } from '../../src/review/moments'
import { PRESETS } from '../../src/rules/settings'
import { add, character, die, fighter, first, foe, given, harm, heal, hit, maneuver, pass, under } from './given'

const cardIn = (scene, name) => cardOf(scene.who(name), scene.fight)
const condition = (targets, name, rounds) => ({ type: 'Affect', targets, effect: { kind: 'condition', name, rounds } })

describe('a card', () => {
  test.each([
    [16, 'whole'],
    [9, 'hurt'],
    [8, 'low'],
    [5, 'low'],
    [4, 'critical'],
  ])('at %i of 16 hp is %s', (hp, level) => {
    expect(cardIn(given(character('Odo', { hp })), 'Odo').hp).toEqual({ left: hp, most: 16, level })
  })

  test('puts what hinders before what helps, and counts rounds down to 1', () => {
    const scene = given(character('Odo'), foe('Orc')).when(
      condition(['Odo'], 'Blessed', 6),
      condition(['Odo'], 'Held', 1),
    )
    const marks = () => cardIn(scene, 'Odo').marks.map(({ text, tone, roundsLeft }) => `${text} ${roundsLeft} ${tone}`)
    expect(marks()).toEqual(['Held 1 bad', 'Blessed 6 good'])
    scene.when(first('party'), pass('Odo'), pass('Orc'))
    expect(marks()).toEqual(['Held 1 bad', 'Blessed 5 good'])
    scene.when(first('party'))
    expect(marks()).toEqual(['Blessed 5 good'])
  })

  test.each([
    ['Regenerates 3 a round, and rises again.', 'Regenerates 3 a round'],
    ['Hurls boulders. Smells fear.', 'Hurls boulders'],
    ['Paralyses; elves are immune', 'Paralyses'],
    ['Poison (save, or die). Climbs.', 'Poison (save, or die)'],
    ['Leaps 1.5 times as far\nSwims', 'Leaps 1.5 times as far'],
    ['Hoards 1,000 gp', 'Hoards 1,000 gp'],
  ])('has the first clause of “%s”', (special, clause) => expect(firstClause(special)).toBe(clause))

  test('of a group says only what is true of all who stand', () => {
    const scene = under(PRESETS.Heartbreaker).given(foe('Guard', { count: 2 }))
    const said = () => sharedBy(scene.fight.roster, (each) => cardOf(each, scene.fight).summary)
    scene.when({ type: 'SetDistance', targets: ['Guard 1'], distance: 'Near' })
    expect(said()).not.toContain('Near')
    scene.when(harm(['Guard 2'], 9))
    expect(said()).toContain('Near')
  })
})

test('two batches of one kind are told apart in the order and in the story', () => {
  const scene = under({ initiative: 'individual' }).given(
    character('Odo'),
    foe('Orc', { count: 3 }),
    foe('Orc', { count: 2 }),
  )
  scene.when(die('Odo', 1), die('Orcs', 2), die(scene.who('Orc 4').group.id, 6))
  expect(placesOf(scene.fight).map(({ unit }) => unit.name)).toEqual(['Orcs 4–5', 'Orcs 1–3', 'Odo'])
  expect(scene.said).toContain('The orcs 4–5 go first')
})

describe('a fight without a name', () => {
  const titleWith = (...foes) => titleOfFight({ ...given(character('Odo'), ...foes).fight, unnamed: true })

  test('goes by its foes, each kind once', () => {
    expect(titleWith()).toBe('New fight')
    expect(titleWith(foe('Wolf', { count: 2 }), foe('Wolf', { count: 3 }), foe('Grishnak'))).toBe('Wolves and Grishnak')
    expect(titleWith(...['troll', 'ogre', 'wight'].map((name) => foe(name)))).toBe('Troll, ogre and wight')
    expect(titleWith(...['troll', 'ogre', 'wight', 'imp'].map((name) => foe(name)))).toBe('Troll, ogre and others')
  })

  test('keeps the name that it is then given', () => {
    const scene = given(foe('Orc'))
    scene.becomes({ ...scene.journal, state: { ...scene.fight, unnamed: true } })
    expect(titleOfFight(scene.when({ type: 'Rename', name: 'The ford' }, add(foe('Ogre'))).fight)).toBe('The ford')
  })
})

describe('a chosen weapon', () => {
  const attacks = ['sword', 'longbow'].map((name) => ({ name, count: 1, damage: '1d6' }))
  const choose = (actor, weapon) => ({ type: 'ChooseWeapon', actors: [actor], weapon })

  test('spends no turn, and is in hand after a reload and in a fight to which its owner is brought', () => {
    const scene = given(fighter('Brand', { attacks }), foe('Orc')).when(first('party'), choose('Brand', 1)).reload()
    expect([scene.waiting, scene.said]).toEqual([['Brand'], 'Brand switches to the longbow.'])
    expect(nextAttackOf(scene.fight, scene.who('Brand')).name).toBe('longbow')
    expect(nextAttackOf(given().fight, scene.who('Brand')).name).toBe('longbow')
  })

  test('is refused if there is no such weapon, or it is part of a routine', () => {
    const scene = given(fighter('Brand', { attacks }), foe('Bear', { attacks }))
    for (const command of [choose('Brand', 2), choose('Bear', 1)])
      expect(scene.attempt(command).message).toContain('no such weapon')
  })
})

test.each([
  [
    fighter('A', { strength: 16 }),
    { adjusted: -1 },
    [
      ['level', 2],
      ['Strength', 2],
      ['adjusted', -1],
    ],
  ],
  [fighter('A', { strength: 16 }), { missile: true }, [['level', 2]]],
  [
    character('A', { toHit: 1, melee: 1 }),
    {},
    [
      ['to hit', 1],
      ['melee', 1],
    ],
  ],
  [foe('A', { hd: '6' }), {}, [['HD', 6]]],
])('the working adds up to the bonus: %#', (attacker, stance, parts) => {
  const scene = given(attacker, foe('B'))
  expect(bonusPartsOf(scene.fight, scene.who('A'), stance).map(Object.values)).toEqual(parts)
  expect(aimAt(scene.fight, scene.who('A'), scene.who('B'), stance).bonus).toBe(
    parts.reduce((sum, [, part]) => sum + part, 0),
  )
})

test('a volley that is turned stays turned, and the story says on whom the hits fell', () => {
  const scene = given(character('Odo'), character('Mira'), foe('Orc', { count: 3 })).when(first('foes'))
  scene.when(
    { type: 'BeginVolley', actors: ['Orc 1', 'Orc 2', 'Orc 3'], target: 'Odo' },
    { type: 'TurnVolley', target: 'Mira' },
  )
  scene.reload().when({ type: 'EnterHit', damage: 2 }, { type: 'EndVolley' })
  expect([scene.who('Odo').hp, scene.who('Mira').hp]).toEqual([16, 14])
  expect(scene.said).toBe('Orcs 1, 2 and 3 attack Odo. The attacks turn on Mira. One hits for 2.')
})

test('a morale reminder lasts until the end of the round in which the group next acts', () => {
  const scene = given(character('Odo'), foe('Orc', { count: 4 }))
  const reminded = () =>
    moraleDue(scene.fight).flatMap(
      (due) => stillDue(due, beforeLastTurnOf(scene.journal, idsOf(due.unit.members)))?.triggers ?? [],
    )
  scene.when(first('foes'), pass('Orc 1', 'Orc 2', 'Orc 3', 'Orc 4'), hit('Odo', 'Orc 1', 4))
  expect([scene.fight.round, reminded()]).toEqual([2, ['first death']])
  scene.when(first('foes'), pass('Orc 2', 'Orc 3', 'Orc 4'))
  expect(reminded()).toEqual(['first death'])
  scene.when(pass('Odo'))
  expect(reminded()).toEqual([])
  scene.when(first('party'), hit('Odo', 'Orc 2', 4))
  expect(reminded()).toEqual(['half out'])
})

test('a death, a fall, a maim and a sundered shield are moments, and a wound or a healing is not', () => {
  const scene = given(fighter('Brand', { shield: true }), foe('ogre', { hd: '4', maxHp: 20 }), foe('Orc', { count: 2 }))
  const momentsOf = (command) => momentsBetween(scene.fight, scene.when(command).fight).map(({ text }) => text)
  scene.when(first('party'))
  expect(momentsOf(maneuver('maim', 'Brand', 'Ogre', [6, 1]))).toEqual(['The ogre is maimed'])
  expect(momentsOf({ type: 'ChooseShield', sunder: true })).toEqual(['Brand’s shield is sundered'])
  expect(momentsOf({ type: 'DealDamage', damage: 3 })).toEqual([])
  expect(momentsOf(harm(['Brand', 'Orc 1', 'Orc 2'], 16))).toEqual(['Brand goes down', 'Orcs 1 and 2 die'])
  expect(momentsOf(heal(['Brand'], 3))).toEqual([])
})
