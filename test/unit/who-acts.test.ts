import { describe, expect, test } from 'vitest'
import { obstaclesTo } from '../../src/forecast/play-out'
import { moraleDue } from '../../src/games/d20/nerve'
import { swingsOf } from '../../src/games/d20/swings'
import { PRESETS } from '../../src/rules/settings'
import {
  character,
  dex,
  fighter,
  first,
  foe,
  given,
  harm,
  hireling,
  hit,
  make,
  maneuver,
  miss,
  retainer,
  strike,
  under,
} from './given'

const lastEvents = (scene) => scene.journal.entries.at(-1).events
const weapons = (...names) => names.map((name) => ({ name, count: 1, damage: '1d6' }))

test('an effect between attacks can leave the attacker their turn', () => {
  const scene = given(character('Odo'), foe('Ghoul', { attacks: [{ name: 'claw', count: 3 }] }))
  scene.when(
    first('foes'),
    hit('Ghoul', 'Odo', 1),
    make(['Odo'], 'incapacitated', { actor: 'Ghoul', spendsTurn: false }),
  )
  expect([scene.waiting, swingsOf(scene.fight, scene.who('Ghoul')).against(scene.who('Odo'))]).toEqual([['Ghoul'], 2])
})

test('“This blow drops” does nothing to someone whose hit points are known', () =>
  expect(
    given(fighter('Brand'), foe('Orc'))
      .when(hit('Orc', 'Brand', 1, { fells: true }))
      .who('Brand'),
  ).toMatchObject({
    hp: 15,
    status: 'up',
  }))

describe('a bow', () => {
  const archer = () =>
    given(fighter('Brand', { attacks: weapons('sword', 'longbow') }), foe('Orc', { count: 2 })).when(first('party'))

  test('is a missile, and stays in hand', () => {
    const scene = archer().when(miss('Brand', 'Orc 1', { weapon: 1 }), miss('Brand', 'Orc 1'))
    expect(lastEvents(scene.reload())[0]).toMatchObject({ weapon: 'longbow', missile: true })
  })

  test('makes no maneuver', () =>
    expect(archer().attempt(maneuver('maim', 'Brand', 'Orc 1', [6, 6], { weapon: 1 }))?.message).toMatch('in melee'))
})

test('a dragon that has breathed goes back to its bite', () => {
  const attacks = [...weapons('bite'), { name: 'breath', count: 1, instead: true }]
  const scene = given(character('Odo'), foe('Dragon', { attacks }))
  expect(lastEvents(scene.when(miss('Dragon', 'Odo', { weapon: 1 }), miss('Dragon', 'Odo')))[0].weapon).toBe('bite')
})

describe('a group attack', () => {
  const ORCS = ['Orc 1', 'Orc 2', 'Orc 3']
  const volley = (target, more) => ({ type: 'BeginVolley', actors: ORCS, target, ...more })
  const orcs = foe('Orc', {
    count: 3,
    attacks: [...weapons('spear'), { name: 'sling', count: 1, damage: '1d4', instead: true }],
  })
  const hits = (scene) => lastEvents(scene).filter(({ type }) => type === 'DamageDealt')

  test('gives disadvantage only to the member who has it', () => {
    const scene = under({ staggeredDisadvantage: true }).given(character('Odo', { maxHp: 99 }), orcs)
    scene.when(harm(['Orc 1'], 2), volley('Odo')).rolling(20, 1, 20, 2, 20, 3)
    expect(hits(scene.when({ type: 'RollVolley' })).map(({ amount }) => amount)).toEqual([2, 3])
  })

  test('needs each target’s own number', () => {
    const scene = given(retainer('Guard', { count: 2, ac: 10 }), orcs)
    scene.when({ type: 'Edit', ids: ['Guard 2'], patch: { ac: 20 } }, volley('Guard 1')).rolling(15, 6, 15, 15)
    expect(hits(scene.when({ type: 'RollVolley' }))).toHaveLength(1)
  })

  test('is made with the weapon chosen', () => {
    const scene = given(character('Odo', { maxHp: 99 }), orcs).when(volley('Odo', { weapon: 1 }))
    expect(hits(scene.rolling(20, 1, 1, 1).when({ type: 'RollVolley' }))[0].roll.notation).toBe('1d4')
  })

  test('stops when its target drops, and the rest can turn on another', () => {
    const scene = given(character('Odo', { maxHp: 3 }), character('Mira'), orcs).when(volley('Odo'))
    expect(scene.rolling(1, 20, 6).when({ type: 'RollVolley' }).phase.question).toBe('hits')
    scene.rolling(20, 5).when({ type: 'RollVolley', target: 'Mira' })
    expect([scene.who('Mira').hp, scene.phase.question]).toEqual([11, undefined])
  })
})

test('threats first: two of ten orcs give two attacks, counted down', () => {
  const scene = under({ extraAttacks: 'threats' }).given(fighter('Hild', { hd: '7' }), foe('Orc', { count: 10 }))
  scene.when(first('party'), {
    type: 'TickThreats',
    actor: 'Hild',
    clear: [3, 4, 5, 6, 7, 8, 9, 10].map((label) => `Orc ${label}`),
  })
  const counted = []
  for (let label = 1; scene.waiting.includes('Hild'); label++) {
    counted.push(swingsOf(scene.fight, scene.who('Hild')).against(scene.who(`Orc ${label}`)))
    scene.when(hit('Hild', `Orc ${label}`, 4))
  }
  expect(counted).toEqual([2, 1])
})

test.each(['budget', 'threats'])('the %s rule asks for missing hit dice', (extraAttacks) => {
  const scene = under({ extraAttacks })
    .given(fighter('Hild'), foe('Shade', { hd: undefined }))
    .when(first('party'))
  expect(scene.attempt(miss('Hild', 'Shade'))?.missing).toEqual({ id: scene.id('Shade'), field: 'hd' })
})

test.each([
  { type: 'ChangeSettings', settings: { extraAttacks: 'none' } },
  { type: 'Edit', ids: ['Brand'], patch: { hd: '1' } },
])('$type in mid-turn never ends the turn', (aside) =>
  expect(given(fighter('Brand'), foe('Orc')).when(first('party'), miss('Brand', 'Orc'), aside).waiting).toEqual([
    'Brand',
  ]),
)

describe('a Heartbreaker ally', () => {
  const allied = () =>
    under(PRESETS.Heartbreaker).given(foe('Hound', { side: 'party', fighting: 2, dex: 2 }), foe('Wolf', { maxHp: 20 }))

  test('attacks with its own dice', () => {
    const scene = allied().when(dex('Hound'), strike('Hound', 'Wolf', 3, 1, { faces: undefined }))
    expect(scene.fight.question.about).toMatchObject({ kind: 'attack', pool: { dice: { length: 2 } } })
  })

  test('does not make a forecast ask for the foes’ Fighting dice', () =>
    expect(obstaclesTo(allied().fight)).toEqual([]))
})

test('a routed hireling who is brought in is back in the fight', () => {
  const tom = under(PRESETS.Heartbreaker)
    .given(hireling('Tom'))
    .when(make(['Tom'], 'fled')).fight.roster[0]
  const scene = under(PRESETS.Heartbreaker)
    .given()
    .when({ type: 'BringFromParty', characters: [tom] })
  expect(scene.who('Tom').status).toBe('up')
})

test('named retainers are reminded of morale when one of them falls, and when their employer does', () => {
  const scene = given(character('Odo'), retainer('Hob'), retainer('Nob'), retainer('Wat'), foe('Orc'))
  scene.when({ type: 'Edit', ids: ['Hob'], patch: { employer: scene.id('Odo') } })
  const due = () => moraleDue(scene.fight).map(({ unit, triggers }) => `${unit.name}: ${triggers}`)
  expect([due(), scene.when(harm(['Odo'], 16)) && due(), scene.when(harm(['Wat'], 4)) && due()]).toEqual([
    [],
    ['Hob: leader fallen'],
    ['Hob: first death,leader fallen', 'Nob: first death'],
  ])
})

test('a retainer who comes to the fight already down shakes nobody', () => {
  const { roster } = given(retainer('Hob'), retainer('Wat')).when(harm(['Wat'], 4)).fight
  expect(moraleDue(given().when({ type: 'BringFromParty', characters: roster }).fight)).toEqual([])
})
