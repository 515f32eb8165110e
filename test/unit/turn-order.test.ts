import { describe, expect, test } from 'vitest'
import { add, character, die, fighter, first, foe, given, harm, hit, make, miss, pass, under } from './given'

const cast = [character('Ann'), character('Bo'), foe('Cur'), foe('Dog')]
const lasting = (actor, target, rounds) => ({
  type: 'Affect',
  actor,
  targets: [target],
  effect: { kind: 'condition', name: 'Held', rounds },
})

/** Everyone passes to the end of the round. Returns who got a turn, in order. */
function restOfRound(scene) {
  const order = []
  while (scene.fight.stage === 'acting') {
    order.push(scene.waiting[0])
    scene.when(pass(scene.waiting[0]))
  }
  return order
}

describe.each(['side', 'majestic', 'individual'])('with initiative %s', (initiative) => {
  const rolls = (...names) =>
    initiative === 'side'
      ? [die('party', names[0] === 'Ann' ? 6 : 1), die('foes', 3)]
      : names.map((name, place) => die(name, 6 - place))
  const tie = initiative === 'side' ? [first('tie')] : ['Ann', 'Bo', 'Cur', 'Dog'].map((name) => die(name, 3))
  const setUp = () => under({ initiative }).given(...cast)
  const begun = () => setUp().when(...rolls('Ann', 'Bo', 'Cur', 'Dog'))

  test('a kill does not skip the next turn', () =>
    expect(restOfRound(begun().when(hit('Ann', 'Cur', 9)))).toEqual(['Bo', 'Dog']))

  test('dying on one’s own turn does not stall the round', () =>
    expect(restOfRound(begun().when(pass('Ann'), pass('Bo'), harm(['Cur'], 9)))).toEqual(['Dog']))

  test('reinforcements act once, and do not let finished monsters act again', () =>
    expect(restOfRound(begun().when(pass('Ann'), pass('Bo'), pass('Cur'), add(foe('Elk'))))).toEqual(['Dog', 'Elk']))

  test('the winner goes first after the round turns', () => {
    const scene = begun()
    restOfRound(scene)
    expect(restOfRound(scene.when(...rolls('Cur', 'Dog', 'Ann', 'Bo')))).toEqual(['Cur', 'Dog', 'Ann', 'Bo'])
    expect(restOfRound(scene.when({ type: 'KeepOrder' }))).toEqual(['Cur', 'Dog', 'Ann', 'Bo'])
  })

  test('starting the fight keeps the rolls already entered', () => {
    const scene = setUp().when(rolls('Ann')[0]).reload().rolling(2, 2, 2).when({ type: 'RollInitiative' })
    expect(scene.fight.order.map(({ score }) => score)).toEqual([6, 2])
  })

  test('in a tie, anyone put out still acts in that step, and no longer', () => {
    const scene = setUp().when(...tie, hit('Ann', 'Cur', 9))
    expect(restOfRound(scene)).toEqual(['Bo', 'Cur', 'Dog'])
    expect(restOfRound(scene.when({ type: 'KeepOrder' }))).toEqual(['Ann', 'Bo', 'Dog'])
  })

  test('an action out of turn spends no turn', () =>
    expect(restOfRound(begun().when(miss('Dog', 'Ann')))).toEqual(['Ann', 'Bo', 'Cur', 'Dog']))

  test('a surprise round is one side’s alone, and round 1 follows', () => {
    const scene = setUp().when({ type: 'GrantSurprise', side: 'foes' })
    expect([restOfRound(scene), scene.fight.round]).toEqual([['Cur', 'Dog'], 1])
  })

  test.each([
    { causer: 'is still standing', after: [] },
    { causer: 'has died', after: [harm(['Cur'], 9)] },
  ])('a condition ends on the turn of a causer who $causer, not at the top of the round', ({ after }) => {
    const scene = begun().when(
      pass('Ann'),
      pass('Bo'),
      lasting('Cur', 'Ann', 1),
      ...after,
      pass('Dog'),
      { type: 'KeepOrder' },
      pass('Ann'),
    )
    expect(scene.who('Ann').conditions).toHaveLength(1)
    expect(scene.when(pass('Bo')).who('Ann').conditions).toEqual([])
  })

  test('removing everyone leaves a fight that goes on', () => {
    const scene = begun().when({ type: 'Remove', ids: ['Ann', 'Bo', 'Cur', 'Dog'] }, add(foe('Elk')), {
      type: 'RollInitiative',
    })
    expect(scene.waiting).toEqual(['Elk'])
  })
})

describe.each(['majestic', 'individual'])('the %s order', (initiative) => {
  const begun = () =>
    under({ initiative })
      .given(...cast)
      .when(die('Ann', 6), die('Bo', 5), die('Cur', 3), die('Dog', 1))

  test('made by hand outlasts a kill, a reload and the round', () => {
    const scene = begun().when(
      { type: 'Reorder', slot: 'Dog', towards: 'earlier' },
      { type: 'Reorder', slot: 'Dog', towards: 'earlier' },
    )
    expect(restOfRound(scene.when(hit('Ann', 'Cur', 9)).reload())).toEqual(['Dog', 'Bo'])
    expect(restOfRound(scene.when({ type: 'KeepOrder' }))).toEqual(['Ann', 'Dog', 'Bo'])
  })

  test('lets someone delay', () =>
    expect(restOfRound(begun().when({ type: 'Delay', slot: 'Ann' }))).toEqual(['Bo', 'Ann', 'Cur', 'Dog']))

  test('places a latecomer by their roll, without interrupting whoever is up', () => {
    expect(restOfRound(begun().when(add(foe('Elk')), die('Elk', 4)))).toEqual(['Ann', 'Bo', 'Elk', 'Cur', 'Dog'])
    expect(restOfRound(begun().when(pass('Ann'), pass('Bo'), add(foe('Elk')), die('Elk', 6)))).toEqual([
      'Cur',
      'Elk',
      'Dog',
    ])
  })
})

test('a sleeper wakes when the rounds are up, and takes their turn', () => {
  const sleep = {
    ...make(['Cur'], 'asleep', { actor: 'Ann' }),
    effect: { kind: 'status', status: 'asleep', rounds: 1 },
  }
  const scene = given(fighter('Ann'), foe('Cur')).when(first('party'), sleep)
  expect([scene.fight.round, scene.who('Cur').status]).toEqual([2, 'up'])
  expect(restOfRound(scene.when(first('party')))).toEqual(['Ann', 'Cur'])
})
