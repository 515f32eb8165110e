import { describe, expect, test } from 'vitest'
import { sizeUp } from '../../src/games/heartbreaker/called-shot'
import { boundToFlee } from '../../src/games/heartbreaker/hirelings'
import { calledShotOdds, freshGear } from '../../src/rules/heartbreaker'
import { PRESETS } from '../../src/rules/settings'
import { add, character, dex, foe, harm, hireling, pass, Scene, strike, testWorld, under } from './given'

const ash = (more) => character('Ash', { hd: '3', fighting: 3, dex: 2, armour: 'maille', maxHp: 14, ...more })
const knight = (more) => foe('Knight', { hd: '4', armour: 'plate', trained: true, maxHp: 30, ...more })
const playing = (settings, ...cast) => under({ ...PRESETS.Heartbreaker, ...settings }).given(...cast)
const duel = (settings, own, foes) => playing(settings, ash(own), knight(foes)).when(dex('Ash'))
const served = (settings, ...kinds) => {
  const scene = playing(settings, ash(), knight(), ...kinds.map((kind) => hireling(kind, { hireling: kind })))
  return scene.when({ type: 'Edit', ids: kinds, patch: { employer: scene.id('Ash') } }, dex('Ash'))
}
const counter = (taken = true) => ({ type: 'AnswerCounter', taken })
const dice = (kept, locator) => ({ type: 'ThrowDice', faces: { kept, locator } })
const crit = (face) => ({ type: 'RollCrit', face })
const rolled = (actor, target, more) => ({ type: 'Strike', actor, target, ...more })
const keep = (place) => ({ type: 'KeepDie', place })
const shot = (kind, successes, more) => ({
  type: 'TryCalledShot',
  kind,
  actor: 'Ash',
  target: 'Knight',
  successes,
  ...more,
})

describe('initiative', () => {
  test('a pass acts before the monsters and a failure after, with no order inside a step', () => {
    const scene = playing({}, ash(), character('Wren'), character('Yew'), knight()).when(dex('Ash', 'Yew'))
    expect(scene.waiting).toEqual(['Ash', 'Yew'])
    expect(scene.when(pass('Yew', 'Ash')).waiting).toEqual(['Knight'])
    expect(scene.when(pass('Knight')).waiting).toEqual(['Wren'])
    expect(scene.when(pass('Wren')).phase.stage).toBe('initiative')
  })

  test('Sunder’s test passes on any 6', () => {
    expect(playing({}, ash(), knight()).rolling(2, 6).when({ type: 'TestDex' }).waiting).toEqual(['Ash'])
    expect(playing({}, ash(), knight()).rolling(5, 5).when({ type: 'TestDex' }).waiting).toEqual(['Knight'])
  })

  test('tested once, the order holds from round to round', () => {
    const scene = duel({ dexTest: 'once' }).when(pass('Ash'), pass('Knight'))
    expect([scene.fight.round, scene.waiting]).toEqual([2, ['Ash']])
  })

  test('a latecomer who passes joins the first step', () => {
    expect(duel().when(add(character('Wren')), dex('Wren')).waiting).toEqual(['Ash', 'Wren'])
  })
})

describe('blows', () => {
  test('a head crit goes on while it rolls 6, and armour comes off once', () => {
    expect(
      duel()
        .when(strike('Ash', 'Knight', 6, 6), crit(6), crit(6), crit(2))
        .who('Knight').hp,
    ).toBe(13)
  })

  test('a crit elsewhere adds one die, even a 6', () => {
    const scene = duel().when(strike('Ash', 'Knight', 2, 2), crit(6))
    expect([scene.who('Knight').hp, scene.phase.question]).toEqual([25, undefined])
    expect(scene.said).toBe('Ash crits Knight in the left leg for 5.')
  })

  test('foes crit only where the table says so', () => {
    const question = (foesCrit) => duel({ foesCrit }).when(strike('Knight', 'Ash', 5, 5)).phase.question
    expect([question(true), question(false)]).toEqual(['crit', undefined])
  })

  test('aiming trades a die for a Locator, hits the limb if any shows it, and cannot crit', () => {
    const scene = duel()
      .rolling(5, 3, 2, 5)
      .when(rolled('Ash', 'Knight', { aim: { limb: 5, dice: 1 } }))
    expect(scene.fight.question.about.pool).toMatchObject({ dice: [{ face: 5 }, { face: 3 }], locators: [2, 5] })
    expect(scene.when(keep(0)).said).toBe('Ash hits Knight in the left arm, as aimed, for 2.')
    expect(duel().attempt(rolled('Ash', 'Knight', { aim: { limb: 5, dice: 3 } })).message).toMatch('must leave one')
  })

  test('a defence rolls its Locator only after the die is kept, and a reload keeps the pool', () => {
    const scene = duel().rolling(4, 5, 6).when(rolled('Knight', 'Ash')).reload()
    expect(scene.fight.question.about.pool).toMatchObject({
      dice: [{ face: 4 }, { face: 5 }, { face: 6 }],
      locators: [],
    })
    expect(scene.rolling(4, 3).when(keep(0)).who('Ash').hp).toBe(9)
  })

  test('each attack a monster lists is one defence', () => {
    const scene = duel({}, {}, { attacks: [{ name: 'claw', count: 2 }] }).when(
      pass('Ash'),
      strike('Knight', 'Ash', 4, 1),
    )
    expect(scene.waiting).toEqual(['Knight'])
    expect(scene.when(strike('Knight', 'Ash', 4, 1)).fight.round).toBe(2)
  })

  test.each([
    [11, 'none'],
    [12, 'gambeson'],
    [13, 'gambeson'],
    [14, 'maille'],
    [15, 'maille'],
    [16, 'plate'],
  ])('a d20 monster of AC %i wears %s', (ac, armour) =>
    expect(playing({}, foe('Orc', { ac })).who('Orc').armour).toBe(armour),
  )

  test('a Close foe is run to, and a Far one is out of reach and cannot Counter', () => {
    expect(
      duel({}, {}, { distance: 'Close' })
        .when(strike('Ash', 'Knight', 1, 2))
        .who('Knight').distance,
    ).toBe('Near')
    const far = duel({}, {}, { distance: 'Far' })
    expect(far.attempt(strike('Ash', 'Knight', 1, 2)).message).toMatch('Far')
    expect(far.when(strike('Ash', 'Knight', 1, 2, { override: true })).phase.question).toBeUndefined()
  })
})

describe('Counters', () => {
  const provoked = (...setUp) => duel(...setUp).when(strike('Ash', 'Knight', 4, 5))

  test('one nests inside the turn, hands it back, and is undone with the blow that provoked it', () => {
    const scene = playing({}, ash(), character('Wren'), knight()).when(dex('Ash', 'Wren'))
    const before = scene.fight
    scene
      .when(strike('Ash', 'Knight', 4, 5), counter())
      .reload()
      .when(dice(3, 2))
    expect([scene.who('Ash').hp, scene.waiting, scene.phase.question]).toEqual([13, ['Wren'], undefined])
    expect(scene.undo().fight).toEqual(before)
  })

  test('a declined one nicks nothing', () => expect(provoked().when(counter(false)).who('Ash').weapon).toBeUndefined())

  test('plain damage of 1 provokes none, and nor does a blow that fells', () => {
    expect(duel().when(harm(['Knight'], 1)).phase.question).toBeUndefined()
    expect(provoked({}, {}, { hp: 1 }).phase.question).toBeUndefined()
  })

  test('they chain only by the setting, nicking weapon and armour in turn', () => {
    const scene = provoked({ countersChain: true }).when(counter(), dice(3, 2), counter(), dice(4, 1))
    expect(scene.phase.question).toBe('counter')
    expect(scene.who('Ash')).toMatchObject({ weapon: { nicks: 1 }, harness: { nicks: 1 } })
    expect(scene.story).toHaveLength(3)
  })

  test.each([
    ['sound', 2, 'sound'],
    ['sound', 1, 'damaged'],
    ['damaged', 1, 'broken'],
  ])('%s gear with two nicks that rolls %i is %s', (state, face, after) => {
    const scene = provoked({}, { weapon: { ...freshGear('sword'), nicks: 1, state } })
    scene.when(counter(), { type: 'CheckQuality', face })
    expect([scene.who('Ash').weapon.state, scene.phase.question]).toEqual([after, 'dice'])
  })

  test('broken armour gives nothing until repaired', () => {
    const scene = duel({}, { harness: { ...freshGear('maille'), nicks: 3, state: 'broken' } })
    expect(scene.when(strike('Knight', 'Ash', 4, 1)).who('Ash').hp).toBe(10)
    expect(sizeUp(scene.who('Ash'), scene.who('Knight')).own).toBe(3)
    expect(
      scene.when({ type: 'Repair', actor: 'Ash', item: 'harness' }, strike('Knight', 'Ash', 4, 1)).who('Ash').hp,
    ).toBe(8)
  })

  test('a broken weapon bars an attack until a spare is drawn', () => {
    const scene = duel({}, { weapon: { ...freshGear('sword'), state: 'broken' }, spares: [freshGear('axe')] })
    expect(scene.attempt(strike('Ash', 'Knight', 6, 1)).message).toBe('Ash’s sword is broken.')
    scene.when({ type: 'DrawSpare', actor: 'Ash', place: 0 }, strike('Ash', 'Knight', 6, 1))
    expect(scene.who('Ash')).toMatchObject({ weapon: { name: 'axe' }, spares: [{ name: 'sword' }] })
  })
})

describe('maiming and killing', () => {
  /** Plays the roll once for every way the dice can fall, knowing a die only as a 6 or not. */
  function enumerate(fighting, settings) {
    const total = { works: 0, wounded: 0 }
    const { journal } = duel(settings, { fighting }, { hp: 1 })
    for (let way = 0; way < 4 ** fighting; way++) {
      const faces = Array.from({ length: 2 * fighting }, (_, die) => ((way >> die) & 1 ? 6 : 1))
      const chance = faces.reduce((product, face) => product * (face === 6 ? 1 / 6 : 5 / 6), 1)
      const scene = new Scene(journal, testWorld(1, 'way')).rolling(...faces).when(shot('maim'))
      if (scene.who('Knight').maimed) total.works += chance
      if (scene.who('Ash').maimed) total.wounded += chance
    }
    return total
  }

  test.each(
    [1, 2, 3, 4, 5].flatMap((fighting) =>
      ['two tests', 'one pool'].flatMap((calledShots) =>
        [true, false].map((secondTestAlways) => [fighting, { calledShots, secondTestAlways }]),
      ),
    ),
  )('the odds shown for Fighting %i under %j are those of playing every roll', (fighting, settings) => {
    const { works, wounded } = calledShotOdds(fighting, settings)
    expect(enumerate(fighting, settings)).toEqual({
      works: expect.closeTo(works, 10),
      wounded: expect.closeTo(wounded, 10),
    })
  })

  test('a failed kill leaves a mortal wound that costs no hp', () => {
    const scene = duel().when(shot('kill', [false, false], { override: true }), { type: 'LocateWound', face: 6 })
    expect(scene.who('Ash')).toMatchObject({ hp: 14, injuries: [{ kind: 'mortal', location: 'head' }] })
    expect(scene.said).toMatch('the referee’s call')
  })

  test('untrained plate adds no HD', () => {
    const scene = duel({}, {}, { trained: false })
    expect(sizeUp(scene.who('Ash'), scene.who('Knight'))).toMatchObject({ own: 5, foe: 4 })
  })
})

describe('parts', () => {
  const heart = { name: 'heart', hd: '1', vital: true, guard: 'while it stands' }
  const giant = (...parts) => duel({}, {}, { hd: '12', armour: 'none', cause: 'the broken oath', parts })
  const expose = { type: 'ExposePart', target: 'Knight', part: 'heart', exposed: true }

  test('a monster lives on at 0 hp until its guarded heart is reached and destroyed', () => {
    const scene = giant(heart).when(harm(['Knight'], 99))
    expect(scene.who('Knight').status).toBe('up')
    expect(scene.attempt(shot('kill', [true, true])).message).toMatch('while its heart is whole')
    expect(scene.attempt(shot('kill', [true, true], { part: 'heart' })).message).toMatch('guarded')
    expect(scene.when(expose, shot('kill', [true, true], { part: 'heart' })).who('Knight').status).toBe('dead')
    expect(scene.said).toMatch('the broken oath')
  })

  test('a part with its own hp takes the blow in the body’s place', () => {
    const scene = giant({ name: 'eye', hd: '1', maxHp: 4 }).when(strike('Ash', 'Knight', 5, 1, { part: 'eye' }))
    expect(scene.who('Knight')).toMatchObject({ hp: 30, status: 'up', parts: [{ damage: 4 }] })
    expect(scene.said).toBe('Ash hits Knight’s eye for 5, and destroys it. Knight is Maimed.')
  })
})

describe('hirelings', () => {
  const order = (who, passed, atStake) => ({ type: 'TestHireling', hireling: who, passed, atStake })
  const pool = (scene) => scene.when(rolled('Ash', 'Knight')).fight.question.about.pool.dice

  test('they take no turn, and those who fight add a die: a bearer only once ordered forward', () => {
    const scene = served({}, 'mercenary', 'levy', 'bearer')
    expect([scene.waiting, pool(scene).length]).toEqual([['Ash'], 5])
    expect(pool(scene.undo().when(order('bearer', true)))).toHaveLength(6)
    expect(pool(scene.undo().when({ type: 'PostHireling', hireling: 'levy', holdsBack: true }))).toHaveLength(5)
  })

  test('their die crits on the employer’s Locator, or by the setting on its own', () => {
    const locators = (hirelingLocators) =>
      pool(served({ hirelingLocators }, 'levy').rolling(1, 1, 1, 2, 4, 5)).map(({ locator }) => locator)
    expect([locators(false), locators(true)]).toEqual([
      [2, 2, 2, 2],
      [2, 2, 2, 5],
    ])
  })

  test('with Sunder’s dice, only their own exploding crit offers a name', () => {
    const keeping = (place) => served({}, 'levy').rolling(6, 1, 1, 6, 6, 2).when(rolled('Ash', 'Knight'), keep(place))
    expect([keeping(0).phase.question, keeping(3).phase.question]).toEqual([undefined, 'name'])
  })

  test('with real dice, whose die it was is asked only after an exploding crit or a kill', () => {
    const asked = (...commands) => served({}, 'levy').when(...commands).phase.question
    expect(asked(strike('Ash', 'Knight', 5, 5), crit(6))).toBeUndefined()
    expect(asked(strike('Ash', 'Knight', 6, 6), crit(1))).toBe('name')
    expect(asked(harm(['Knight'], 28), strike('Ash', 'Knight', 5, 1))).toBe('name')
  })

  test('morale: obey or rout; at stake, do it and flee, or else rout or give up', () => {
    expect(served({}, 'levy').when(order('levy', false)).who('levy').status).toBe('fled')
    expect(boundToFlee(served({}, 'levy').when(order('levy', true, true)).fight)).toHaveLength(1)
    const broken = served({}, 'levy').when(order('levy', false, true), { type: 'BreakHireling', how: 'surrendered' })
    expect(broken.who('levy').status).toBe('surrendered')
  })

  test('a bearer throws a fresh spear, which spends nobody’s turn', () => {
    const scene = served({}, 'bearer').when({ type: 'ThrowGear', hireling: 'bearer', target: 'Ash', item: 'spear' })
    expect([scene.who('Ash').weapon, scene.waiting]).toEqual([freshGear('spear'), ['Ash']])
  })
})
