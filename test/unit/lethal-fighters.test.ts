import { describe, expect, test } from 'vitest'
import { inThresholds, priceOf, prospectOf } from '../../src/games/d20/stakes'
import { maneuverOdds, thresholdsOf } from '../../src/rules/lethal'
import { character, fighter, first, foe, given, harm, heal, hit, maneuver, miss, pass, retainer, under } from './given'

const giant = (hp) => foe('Giant', { hd: '8', maxHp: 36, hp })
const yeti = foe('Yeti', { hd: '5', maxHp: 22 })
const damage = (amount) => ({ type: 'DealDamage', damage: amount })
const shield = (sunder) => ({ type: 'ChooseShield', sunder })
const fate = (chosen) => ({ type: 'ChooseFate', fate: chosen })
const need = (scene, ruling) => prospectOf(scene.fight, ...scene.fight.roster, ruling).need

describe('the author’s examples', () => {
  test('level 4 has no maneuver on an unhurt giant', () => {
    const scene = given(fighter('Brand'), giant(36)).when(first('party'))
    expect(scene.attempt(maneuver('maim', 'Brand', 'Giant', [6, 6])).message).toBe(
      'A Higher foe can be maimed only if Staggered.',
    )
    expect(scene.attempt(maneuver('kill', 'Brand', 'Giant', [6, 6])).message).toMatch(/only if Maimed/)
  })

  test('one success maims the giant and costs a threshold; a second brush with it drops him', () => {
    const scene = given(fighter('Brand', { hp: 11 }), giant(18)).when(first('party'))
    expect(need(scene)).toBe(4)
    scene.when(maneuver('maim', 'Brand', 'Giant', [5, 1]), damage(6))
    expect(scene.who('Brand').hp).toBe(8)
    expect(scene.who('Giant')).toMatchObject({ hp: 12, maimed: true })
    scene.when(pass('Giant'), first('party'), maneuver('kill', 'Brand', 'Giant', [4, 1]), fate('dead'))
    expect(scene.who('Brand')).toMatchObject({ hp: 0, status: 'down' })
    expect(scene.who('Giant').status).toBe('dead')
  })

  test.each([
    { faces: [3, 4], answers: [], hp: 40 },
    { faces: [2, 4], answers: [shield(false)], hp: 10 },
    { faces: [2, 4], answers: [shield(true)], hp: 20 },
  ])('level 7 kills the yeti with $faces and is left at $hp', ({ faces, answers, hp }) => {
    const scene = given(fighter('Hild', { hd: '7', maxHp: 40, shield: true }), yeti).when(first('party'))
    expect(need(scene)).toBe(3)
    scene.when(maneuver('kill', 'Hild', 'Yeti', faces), ...answers, fate('dead'))
    expect([scene.who('Hild').hp, scene.who('Yeti').status]).toEqual([hp, 'dead'])
  })
})

describe('maneuvers', () => {
  test.each([2, 3, 4, 5, 6])('the odds at %i+ are those of all 36 rolls', (needed) => {
    const ways = [0, 0, 0]
    for (let roll = 0; roll < 36; roll++)
      ways[Number((roll % 6) + 1 >= needed) + Number(Math.floor(roll / 6) + 1 >= needed)]++
    const { failed, costly, clean } = maneuverOdds(needed)
    expect([failed, costly, clean].map((chance) => Math.round(chance * 36e6))).toEqual(ways.map((each) => each * 1e6))
  })

  test('equal thresholds merge', () =>
    expect([16, 7, 3, 1].map(thresholdsOf)).toEqual([
      [16, 8, 4, 0],
      [7, 3, 1, 0],
      [3, 1, 0],
      [1, 0],
    ]))

  test('with no successes the Fighter only pays', () => {
    const scene = given(fighter('Brand'), giant(18)).when(first('party'), maneuver('maim', 'Brand', 'Giant', [1, 3]))
    expect([scene.who('Brand').hp, scene.who('Giant').maimed, scene.waiting]).toEqual([8, false, ['Giant']])
  })

  test('a shield is sundered once a day, and takes its AC with it', () => {
    const scene = given(fighter('Brand', { shield: true }), giant(18)).when(
      first('party'),
      maneuver('maim', 'Brand', 'Giant', [1, 1]),
      shield(true),
    )
    expect(scene.who('Brand')).toMatchObject({ hp: 16, ac: 16, shield: undefined })
    scene.when({ type: 'Edit', ids: ['Brand'], patch: { shield: true } }, maneuver('maim', 'Brand', 'Giant', [1, 1]))
    expect([scene.phase.question, scene.who('Brand').hp]).toEqual([undefined, 8])
  })

  test('vulnerable and poor armour are one bonus, and resistance offsets it', () => {
    const scene = given(fighter('Brand'), foe('Ogre', { hd: '4', ac: 12 }))
    expect([need(scene), need(scene, { vulnerable: true }), need(scene, { resistant: true })]).toEqual([3, 3, 4])
  })

  test.each([
    { halfHdFoe: 'half level', hd: '2', needs: 2 },
    { halfHdFoe: 'under one die', hd: '2', needs: 3 },
    { halfHdFoe: 'under one die', hd: '1/2', needs: 2 },
  ])('with the half-HD foe as $halfHdFoe, HD $hd needs $needs', ({ halfHdFoe, hd, needs }) =>
    expect(need(under({ halfHdFoe }).given(fighter('Brand'), foe('Foe', { hd })))).toBe(needs),
  )

  test('the referee can open a closed gate, and the log says so', () => {
    const scene = given(fighter('Brand'), giant(36)).when(
      first('party'),
      maneuver('maim', 'Brand', 'Giant', [5, 5], { override: true }),
      damage(1),
    )
    expect(scene.story.at(-1)).toMatchObject({
      overridden: true,
      details: expect.arrayContaining([expect.stringMatching(/overrode: A Higher foe/)]),
    })
  })

  test('a retainer Fighter has extra attacks but no maneuvers', () => {
    const scene = given(retainer('Gurth', { hd: '2', fighter: true }), foe('Orc')).when(first('party'))
    expect(scene.attempt(maneuver('maim', 'Gurth', 'Orc', [6, 6])).message).toMatch(/Only player Fighters/)
    expect(scene.when(miss('Gurth', 'Orc')).waiting).toEqual(['Gurth'])
  })

  test('a player who keeps their hp is told the cost in thresholds', () => {
    const scene = given(fighter('Brand', { ownHp: true }), fighter('Hild', { maxHp: undefined }), giant(18))
    expect(inThresholds(priceOf(scene.who('Brand'), 'maim'))).toBe('down one step: to 8, 4 or 0')
    expect(inThresholds(priceOf(scene.who('Hild'), 'kill'))).toBe('down two steps: to a quarter or 0')
    expect(scene.when(maneuver('maim', 'Brand', 'Giant', [1, 1])).said).toMatch(/Brand drops one hp threshold/)
  })

  test('a missing number is named, and nothing is written', () => {
    const scene = given(fighter('Brand'), foe('Thing', { hd: undefined }))
    expect(scene.attempt(maneuver('maim', 'Brand', 'Thing', [6, 6])).missing).toEqual({
      id: scene.id('Thing'),
      field: 'hd',
    })
    expect(scene.journal.entries).toHaveLength(1)
  })
})

describe('an open question', () => {
  const rolled = () =>
    given(fighter('Brand', { hp: 11, shield: true }), character('Odo'), giant(18)).when(
      first('party'),
      maneuver('maim', 'Brand', 'Giant', [5, 1]),
    )

  test('survives a reload', () => expect(rolled().reload().when(shield(false)).reload().phase.question).toBe('damage'))

  test('is not answered by plain damage, and is undone apart from it', () => {
    const scene = rolled().when(shield(false), harm(['Giant'], 2))
    expect(scene.phase.question).toBe('damage')
    scene.when(damage(6)).undo()
    expect([scene.who('Giant').hp, scene.who('Giant').maimed, scene.who('Brand').hp]).toEqual([16, false, 11])
  })

  test.each([miss('Odo', 'Giant'), { type: 'Remove', ids: ['Giant'] }])(
    'is abandoned by $type, and Undo asks it again',
    (command) => {
      const scene = rolled().when(command)
      expect(scene.phase.question).toBeUndefined()
      expect(scene.attempt(shield(true)).message).toBe('That cannot be done just now.')
      expect(scene.undo().phase.question).toBe('shield')
    },
  )
})

describe('Staggered', () => {
  const stunt = (more) => ({ type: 'TryStunt', actor: 'Odo', target: 'Giant', ...more })

  test('has separate causes: healing ends one, recovering the other', () => {
    const scene = given(character('Odo'), giant(18)).when(first('party'), stunt({ worked: true }), heal(['Giant'], 1))
    expect(scene.who('Giant').staggered).toBe(true)
    scene.when({ type: 'Recover', actor: 'Giant' })
    expect([scene.who('Giant').staggered, scene.fight.round]).toEqual([false, 2])
    expect(scene.when(harm(['Giant'], 1)).who('Giant').staggered).toBe(true)
  })

  test('a one-die stunt uses the maneuver’s number, with no gate and no cost', () => {
    const scene = under({ stunts: 'die' }).given(character('Odo'), giant(36))
    expect(scene.when(stunt({ faces: [4] })).who('Giant').staggered).toBe(false)
    expect(scene.when(stunt({ faces: [5] })).who('Giant').staggered).toBe(true)
    expect(scene.who('Odo').hp).toBe(16)
  })

  test('gives advantage and disadvantage only when the table says so', () => {
    const swing = (settings, actor, target) =>
      under(settings)
        .given(fighter('Brand'), giant(18))
        .rolling(2, 19, 1)
        .when({ type: 'Attack', actor, target })
        .story.at(-1).events[0]
    expect(swing({}, 'Brand', 'Giant')).toMatchObject({ hit: false, roll: { faces: [2] } })
    expect(swing({ advantageOnStaggered: true }, 'Brand', 'Giant')).toMatchObject({
      hit: true,
      roll: { faces: [2, 19] },
    })
    expect(swing({ staggeredDisadvantage: true }, 'Giant', 'Brand')).toMatchObject({
      hit: false,
      roll: { faces: [2, 19] },
    })
  })
})

test('weaker foes: each target must qualify', () => {
  const scene = given(fighter('Brand'), foe('Goblin', { count: 2 }), giant(36)).when(
    first('party'),
    hit('Brand', 'Goblin 1', 4),
  )
  expect(scene.attempt(miss('Brand', 'Giant')).message).toBe('No attack is left for Giant.')
  expect(scene.when(hit('Brand', 'Goblin 2', 4)).waiting).toEqual(['Giant'])
})
