import { describe, expect, test } from 'vitest'
import { summarise } from '../../src/campaign/summary'
import { experienceOf } from '../../src/review/experience'
import { figureTables } from '../../src/review/figure-tables'
import { figuresOf } from '../../src/review/figures'
import { recapOf } from '../../src/review/recap'
import { markdownOf } from '../../src/review/recap-markdown'
import { PRESETS } from '../../src/rules/settings'
import { character, fighter, first, foe, given, harm, heal, hit, maneuver, miss, pass, strike, under } from './given'

const recap = ({ journal }, audience = {}) => markdownOf(recapOf({ title: 'A fight' }, [journal], audience))
const turns = (name, side) => ({ type: 'Edit', ids: [name], patch: { side } })
const sleep = (targets) => ({
  type: 'Affect',
  actor: 'Mira',
  targets,
  effect: { kind: 'status', status: 'asleep', rounds: 1 },
})

describe('experience', () => {
  const camp = () =>
    given(fighter('Brand'), character('Mira'), foe('Ogre', { xp: 120 }), foe('Orc', { xp: 15 })).when(first('party'))
  const remove = (name) => ({ type: 'Remove', ids: [name] })

  test('stays when a dead foe is removed, and is not given for one removed while standing', () =>
    expect(experienceOf(camp().when(harm(['Ogre'], 4), remove('Ogre'), remove('Orc')).fight).total).toBe(120))

  test('is given for a charmed foe', () =>
    expect(experienceOf(camp().when(turns('Ogre', 'party')).fight).foes).toMatchObject([{ name: 'Ogre', captured: 1 }]))

  test('is shared by a charmed character, who is not listed as a foe', () => {
    const scene = camp().when(turns('Brand', 'foes'), hit('Brand', 'Mira', 3), harm(['Ogre', 'Brand'], 16))
    const { experience, tallies } = figuresOf(scene.journal)
    expect(experience).toMatchObject({ foes: [{ name: 'Ogre' }], parts: [{ name: 'Brand', xp: 60 }, { xp: 60 }] })
    expect([summarise(scene.journal).foes, tallies.find(({ name }) => name === 'Brand').side]).toEqual([
      'Ogre, Orc',
      'party',
    ])
  })

  test('follows the side that someone was given on arrival, which is no charm', () => {
    const scene = given(fighter('Brand'), character('Rival'), foe('Wolf', { xp: 30 }), foe('Orc', { xp: 15 }))
    scene.when(turns('Wolf', 'party'), turns('Rival', 'foes'), first('party'), harm(['Orc'], 4))
    expect(experienceOf(scene.fight)).toMatchObject({ total: 15, parts: [{ name: 'Brand', xp: 15 }] })
  })

  test('a spell that downs an ally is no kill', () => {
    const { tallies } = figuresOf(camp().when(harm(['Brand', 'Orc'], 16, { actor: 'Mira' })).journal)
    expect(tallies.find(({ name }) => name === 'Mira').kills).toBe(1)
  })
})

test('the dead do not wake when a sleep runs out', () => {
  const scene = given(character('Mira'), foe('Orc', { count: 3 }))
  scene.when(first('party'), sleep(['Orc 1', 'Orc 2']), harm(['Orc 2'], 4), pass('Orc 3'))
  expect(scene.said).toBe('Orc 3 passes. Orc 1 is back in the fight.')
})

test.each([false, true])('an effect that ends on a pass is in the recap, for the players: %s', (players) => {
  const scene = given(character('Mira'), foe('Orc', { count: 2 }))
  scene.when(first('party'), sleep(['Orc 1']), pass('Orc 2'), first('foes'), pass('Orc 2'))
  expect(recap(scene, { players })).toContain('Orc 1 is back in the fight')
})

test('a foe edited to 0 hp dies in the story', () =>
  expect(given(foe('Ogre')).when({ type: 'Edit', ids: ['Ogre'], patch: { damage: 4 } }).said).toMatch('Ogre dies.'))

test('healing during a maneuver is told where it happened', () => {
  const scene = given(fighter('Brand', { hp: 6, shield: true }), foe('Ogre', { hd: '4', maxHp: 30 }))
  scene.when(maneuver('maim', 'Brand', 'Ogre', [5, 1]), heal(['Brand'], 5))
  scene.when({ type: 'ChooseShield', sunder: false }, { type: 'DealDamage', damage: 6 })
  expect(scene.story.slice(1).map(({ text }) => text)).toEqual([
    'Brand maims Ogre.',
    'Brand regains 5 hp.',
    'Brand drops from 11 to 8 hp. The maiming deals 6 to Ogre.',
  ])
})

test('a fight won by surprise is not won in 0 rounds', () => {
  const scene = given(fighter('Brand'), foe('Orc'))
  scene.when({ type: 'GrantSurprise', side: 'party' }, hit('Brand', 'Orc', 4), { type: 'EndFight' })
  expect(recap(scene)).toContain('Won in the surprise round')
})

test('the log counts AC as the table does, and gives a character a level', () => {
  const scene = under({ acStyle: 'descending' }).given(fighter('Brand'), foe('Orc'))
  scene.when(miss('Brand', 'Orc'), { type: 'Edit', ids: ['Brand'], patch: { hd: '5', ac: 18 } })
  expect(scene.story.map(({ details }) => details[0])).toEqual([
    'Brand: level 4, with 16 hp; Orc: HD 1, with 4 hp',
    'Needed 13+ (AC 4, +2)',
    undefined,
  ])
  expect(scene.said).toBe('Brand is edited: level 5, AC 1.')
})

test('luck’s three columns add up', () => {
  const scene = given(fighter('Brand'), foe('Orc', { maxHp: 9 }), foe('Imp', { ac: 14 }))
  const luck = figureTables(figuresOf(scene.when(hit('Brand', 'Orc', 1), hit('Brand', 'Imp', 1)).journal)).at(-1)
  expect(luck.rows).toEqual([['Brand', 2, '0.9', '+1.1']])
})

describe('parts', () => {
  const PARTS = [
    { name: 'heart', hd: '1', maxHp: 3, vital: true },
    { name: 'arm', hd: '1', maxHp: 3 },
  ]
  const giant = () =>
    under(PRESETS.Heartbreaker).given(
      character('Ash', { hd: '9', hp: 5 }),
      foe('Giant', { armour: 'none', hp: 5, maxHp: 20, parts: PARTS }),
    )
  const destroy = (part) => ({
    type: 'TryCalledShot',
    kind: 'kill',
    actor: 'Ash',
    target: 'Giant',
    part,
    successes: [true, true],
  })

  test('healing does nothing for one dead of a vital part', () => {
    const scene = giant().when(destroy('heart'), heal(['Giant', 'Ash'], 5))
    expect([scene.who('Giant').hp, scene.said]).toEqual([5, 'Ash regains 5 hp.'])
    expect(scene.attempt(heal(['Giant'], 5)).message).toMatch('Healing does nothing')
  })

  test.each([destroy('arm'), strike('Ash', 'Giant', 4, 1, { part: 'arm' })])(
    'destroying any other by $type Maims its owner',
    (blow) => {
      const scene = giant().when(blow)
      expect(scene.who('Giant').injuries).toMatchObject([{ kind: 'maim', location: 'arm' }])
      expect(scene.said).toMatch('Giant is Maimed.')
    },
  )
})

test.each([
  ['Orc', 'hidden', 'hidden from the players'],
  ['Brand', 'ownHp', 'keeps own hp'],
])('%s’s %s is told as it is set and as it is cleared', (name, field, words) => {
  const scene = given(fighter('Brand'), foe('Orc'))
  const said = [true, undefined].map(
    (value) => scene.when({ type: 'Edit', ids: [name], patch: { [field]: value } }).said,
  )
  expect(said).toEqual([`${name} is edited: ${words}.`, `${name} is edited: no longer ${words}.`])
})
