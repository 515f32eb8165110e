import { describe, expect, test } from 'vitest'
import { nameOf } from '../../src/fight/names'
import { isTargetable } from '../../src/fight/turns'
import { moraleDue } from '../../src/games/d20/nerve'
import { add, character, first, foe, given, harm, heal, hit, make, pass, retainer, under } from './given'

const names = (scene) => scene.fight.roster.map(nameOf)

describe('names', () => {
  test('a unique name gets no number, and numbers never shift', () => {
    const scene = given(foe('Grishnak'), foe('wolves', { count: 3 })).when(
      { type: 'Remove', ids: ['Wolf 1'] },
      add(foe('Wolf')),
    )
    expect(names(scene)).toEqual(['Grishnak', 'Wolf 2', 'Wolf 3', 'Wolf 4'])
  })

  test('a label can match the miniature', () =>
    expect(
      names(given(foe('Orc', { count: 2 })).when({ type: 'Edit', ids: ['Orc 2'], patch: { label: 'red' } })),
    ).toEqual(['Orc 1', 'Orc red']))

  test('past 500 combatants, the limit is named and nothing is written', () => {
    const scene = given(character('Odo'))
    expect(scene.attempt(add(foe('Goblin', { count: 10_000 }))).message).toBe('A fight holds at most 500 combatants.')
    expect(scene.journal.entries).toHaveLength(1)
  })
})

describe('hit points', () => {
  test('undoing 50 damage to 30 hp gives 30', () => {
    const scene = given(foe('Ogre', { maxHp: 30 })).when(harm(['Ogre'], 50))
    expect(scene.who('Ogre')).toMatchObject({ hp: 0, status: 'dead' })
    expect(scene.undo().who('Ogre').hp).toBe(30)
  })

  test('a character at 0 is down, and healing gets them up', () => {
    const scene = given(character('Odo')).when(harm(['Odo'], 99))
    expect(scene.who('Odo').status).toBe('down')
    expect(scene.when(heal(['Odo'], 3)).who('Odo')).toMatchObject({ hp: 3, status: 'up' })
  })

  test('death at 0 hp can be reversed', () =>
    expect(
      given(foe('Orc'))
        .when(harm(['Orc'], 9), make(['Orc'], 'captured'))
        .who('Orc'),
    ).toMatchObject({ hp: 1, status: 'captured' }))

  test.each([
    { onSave: 'half', hp: [7, 12] },
    { onSave: 'none', hp: [7, 16] },
  ])('a save for $onSave', ({ onSave, hp }) => {
    const scene = given(character('Ann'), character('Bo')).when({
      type: 'Affect',
      targets: ['Ann', 'Bo'],
      saved: ['Bo'],
      effect: { kind: 'damage', amount: 9, onSave },
    })
    expect([scene.who('Ann').hp, scene.who('Bo').hp]).toEqual(hp)
  })

  test('Sunder rolls each monster’s save by its hit dice', () => {
    const scene = given(foe('Giant', { hd: '8', maxHp: 36, count: 2 }))
      .rolling(8, 7)
      .when(harm(['Giant 1', 'Giant 2'], 10, { rollSaves: true }))
    expect(scene.fight.roster.map(({ damage }) => damage)).toEqual([5, 10])
  })

  test('the log names together those who save, and those who fail to', () => {
    const targets = ['Giant 1', 'Giant 2', 'Giant 3', 'Giant 4']
    const said = (effect) =>
      given(foe('Giant', { hd: '8', maxHp: 36, count: 4 }))
        .rolling(1, 20, 1, 20)
        .when({ type: 'Affect', targets, effect, rollSaves: true }).said
    expect(said({ kind: 'damage', amount: 10 })).toBe(
      'Giants 1 and 3 fail to save. Giants 1 and 3 take 10 damage. Giants 2 and 4 save, and take 5.',
    )
    expect(said({ kind: 'condition', name: 'Hexed' })).toBe(
      'Giants 1 and 3 fail to save. Giants 2 and 4 save. Giants 1 and 3 are Hexed.',
    )
  })

  test('when the player keeps them, damage is counted and nobody drops unless told', () => {
    const scene = given(character('Odo', { ownHp: true }), foe('Orc')).when(harm(['Odo'], 40))
    expect(scene.who('Odo')).toMatchObject({ hp: undefined, damage: 40, status: 'up' })
    expect(scene.when(hit('Orc', 'Odo', 1, { fells: true })).who('Odo').status).toBe('down')
    expect(scene.when(heal(['Odo'], 5)).who('Odo')).toMatchObject({ damage: 36, status: 'up' })
  })

  test('Redo brings back the same dice, even after a reload, and a new action clears it', () => {
    const scene = given(character('Odo')).when(add({ ...foe('Orc', { count: 9, hd: '8' }), hp: 'roll' }))
    const { roster } = scene.fight
    expect(new Set(roster.map(({ maxHp }) => maxHp)).size).toBeGreaterThan(3)
    expect(scene.undo().reload().redo().fight.roster).toEqual(roster)
    expect(
      names(
        scene
          .undo()
          .when(harm(['Odo'], 1))
          .redo(),
      ),
    ).toEqual(['Odo'])
    expect(names(scene.undo().undo().undo())).toEqual(['Odo'])
  })
})

test('a foe who fled can be targeted until the round is over', () => {
  const scene = given(character('Odo'), foe('Orc', { count: 2 })).when(first('foes'), make(['Orc 1'], 'fled'))
  expect(isTargetable(scene.fight, scene.who('Orc 1'))).toBe(true)
  scene.when(pass('Orc 2'), pass('Odo'), first('party'))
  expect(isTargetable(scene.fight, scene.who('Orc 1'))).toBe(false)
})

describe('groups', () => {
  const volley = (actors, target) => ({ type: 'BeginVolley', actors, target })
  const enter = (damage) => ({ type: 'EnterHit', damage })

  test('only the hits are entered, and one Undo takes them all', () => {
    const scene = given(character('Odo'), foe('Orc', { count: 4 }))
      .when(first('foes'), volley(['Orc 1', 'Orc 2', 'Orc 3'], 'Odo'), enter(2))
      .reload()
    scene.when(enter(3), { type: 'EndVolley' })
    expect([scene.who('Odo').hp, scene.waiting, scene.said]).toEqual([
      11,
      ['Orc 4'],
      'Orcs 1, 2 and 3 attack Odo. One hits for 2. Another hits for 3.',
    ])
    expect(scene.undo().waiting).toHaveLength(4)
  })

  test('rolled hits move on to the next of the group once the target drops', () => {
    const scene = given(retainer('Guard', { count: 3 }), foe('Orc', { count: 3 })).when(
      first('party'),
      volley(['Guard 1', 'Guard 2', 'Guard 3'], 'Orc 2'),
    )
    scene.rolling(15, 6, 14, 20, 1).when({ type: 'RollVolley' })
    expect(['Orc 1', 'Orc 2', 'Orc 3'].map((name) => scene.who(name).hp)).toEqual([3, 0, 4])
  })

  test('morale is called for at the first death, at half out and when the leader falls, once each', () => {
    const scene = given(foe('Orc', { count: 4, morale: 8 }))
    scene.when(add(foe('Chief', { leads: scene.id('Orcs') })))
    const due = (...commands) => moraleDue(scene.when(...commands).fight).flatMap(({ triggers }) => triggers)
    expect(due(harm(['Orc 1'], 9))).toEqual(['first death'])
    expect(due({ type: 'WaiveMorale', unit: 'Orcs' }, make(['Orc 2'], 'asleep'))).toEqual(['half out'])
    expect(due({ type: 'CheckMorale', unit: 'Orcs', faces: [4, 4] }, harm(['Chief'], 9))).toEqual(['leader fallen'])
    expect(due({ type: 'CheckMorale', unit: 'Orcs', faces: [4, 5] }, { type: 'Rout', how: 'surrendered' })).toEqual([])
    expect(['Orc 2', 'Orc 3', 'Orc 4'].map((name) => scene.who(name).status)).toEqual([
      'asleep',
      'surrendered',
      'surrendered',
    ])
  })

  test('reminders can be turned off', () =>
    expect(
      moraleDue(
        under({ moraleReminders: false })
          .given(foe('Orc', { count: 4 }))
          .when(harm(['Orc 1'], 9)).fight,
      ),
    ).toEqual([]))

  test('one who changes sides leaves the group', () =>
    expect(
      given(foe('Orc', { count: 2 }))
        .when({ type: 'Edit', ids: ['Orc 1'], patch: { side: 'party' } })
        .who('Orc 1').group,
    ).toBeUndefined())
})
