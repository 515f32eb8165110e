import { expect, test } from 'vitest'
import { emptyNight } from '../../../src/campaign/night'
import { statusOf } from '../../../src/fight/derived'
import { accountOf } from '../../../src/review/night/account'
import { keyMomentsOf, MOMENT_KINDS } from '../../../src/review/night/key-moments'
import { messageOf, shortRecapOf } from '../../../src/review/night/short-recap'
import { PRESETS } from '../../../src/rules/settings'
import { corrected } from '../correcting'
import { millRoad, tollBridge } from '../fights'
import { character, dex, fighter, first, foe, given, harm, hireling, hit, make, maneuver, under } from '../given'
import { forRandomPlay, GAMES } from '../random-play'

const linesOf = (scenes, night = emptyNight()) =>
  shortRecapOf(
    scenes.map(({ journal }, place) => ({ ...accountOf(journal), log: `${place}` })),
    night,
  )
const told = (...scenes) => linesOf(scenes).map(({ text }) => text)

test('the mill road is told in a few lines', () => {
  expect(told(millRoad())).toEqual([
    'The party beat the hill giant, 6 goblins and 2 wolves in 4 rounds.',
    'Brand maimed the hill giant.',
    'Brand sundered a shield.',
    'The closest call: Brand was brought to 4 of 16 hp.',
  ])
})

test('each moment is at the action that it tells of', () => {
  const { journal, story } = millRoad()
  const at = (kind) => {
    const { seq } = keyMomentsOf(journal.history.effective, journal.state).find((moment) => moment.kind === kind)
    return story.find((passage) => passage.seq === seq).text
  }
  expect([at('maim'), at('shield')]).toEqual([expect.stringMatching(/^Brand maims/), expect.stringMatching(/sunder/)])
})

const slaughter = (names) =>
  under({ atZero: 'dead' })
    .given(...names.map((name) => character(name)), foe('Wight', { common: true }))
    .when(first('foes'), ...names.map((name) => hit('Wight', name, 20)))

test('a death names its killer, and one that was undone, struck or reversed is not told', () => {
  expect(told(slaughter(['Ann']))).toContain('Ann was killed by the wight.')
  const reversed = slaughter(['Ann']).when({ type: 'Edit', ids: ['Ann'], patch: { status: 'up', damage: 0 } })
  for (const scene of [slaughter(['Ann']).undo(), corrected(slaughter(['Ann']), 'The wight hits'), reversed])
    expect(told(scene).join()).not.toMatch(/Ann/)
})

test('one of a group is told of if a Killing Blow killed it, and not if an ordinary blow did', () => {
  const scene = given(fighter('Brand'), character('Ann'), foe('Orc', { count: 3 })).when(
    first('party'),
    maneuver('kill', 'Brand', 'Orc 2', [6, 6], { override: true }),
    { type: 'ChooseFate', fate: 'dead' },
    hit('Ann', 'Orc 1', 9),
  )
  expect(told(scene).slice(1)).toEqual(['Brand killed orc 2.'])
})

test('a name that a hireling earned is told once, though it was put off and given later', () => {
  expect(told(tollBridge())).toContain('Hob earned a name.')
  const name = (hireling, name) => ({ type: 'NameHireling', hireling, name })
  const later = under(PRESETS.Heartbreaker)
    .given(character('Ash'), hireling('Mercenary'), foe('Knight'))
    .when(dex('Ash'), name('Mercenary'), name('Mercenary', 'Hob'))
  expect(told(later).slice(1)).toEqual(['Hob earned a name.'])
})

test('a name is told at the action that earned it, and not again in a later fight', () => {
  const naming = (name) => ({ type: 'NameHireling', hireling: 'Mercenary', name })
  const bridge = (sheet) =>
    under(PRESETS.Heartbreaker).given(character('Ash'), hireling('Mercenary', sheet), foe('Knight')).when(dex('Ash'))
  const placeOf = ({ journal }) => accountOf(journal).moments.map(({ seq }) => seq)
  const scene = bridge().when(naming())
  const earnedAt = placeOf(scene)
  expect(earnedAt).toHaveLength(1)
  expect(placeOf(scene.when(naming('Hob')))).toEqual(earnedAt)
  expect(placeOf(bridge({ earnedName: true }).when(naming('Hob')))).toEqual([])
})

test('on a crowded night, the kills in a group are dropped before their leader’s', () => {
  const scene = given(fighter('Brand'), foe('King'), foe('Orc', { count: 9 })).when(
    first('party'),
    hit('Brand', 'King', 9),
  )
  for (let orc = 1; orc <= 9; orc++)
    scene.when(maneuver('kill', 'Brand', `Orc ${orc}`, [6, 6], { override: true }), {
      type: 'ChooseFate',
      fate: 'dead',
    })
  expect(told(scene)).toHaveLength(10)
  expect(told(scene)).toContain('Brand killed King.')
})

test('when the dead share a line, the kills have the room that is left', () => {
  const victory = given(character('Brand'), foe('King')).when(first('party'), hit('Brand', 'King', 9))
  const dead = Array.from({ length: 9 }, (_, place) => `Ann${place}`)
  expect(told(slaughter(dead), victory).slice(1)).toEqual([
    'Died: Ann0, Ann1, Ann2, Ann3, Ann4, Ann5, Ann6, Ann7 and Ann8.',
    'The party beat King in 1 round.',
    'Brand killed King.',
  ])
})

test('the dead of several fights are told after the last, and as many are named as fit the line', () => {
  const dead = (name) => Array.from({ length: 5 }, (_, place) => `${name}${place}`)
  expect(told(slaughter(dead('Ann')), slaughter(dead('Bo'))).slice(2)).toEqual([
    'Died this session: Ann0, Ann1, Ann2, Ann3, Ann4, Bo0, Bo1, Bo2, Bo3 and Bo4.',
  ])
  const long = 'A'.repeat(60)
  expect(told(slaughter(dead(long)), slaughter(dead('Bo'))).slice(2)).toEqual([
    `Died this session: ${long}0, ${long}1 and 8 more.`,
  ])
})

test('a night with one moment of every kind is ten lines, and keeps the gravest', () => {
  const moments = MOMENT_KINDS.map((kind) => ({ kind, name: 'Ann', text: kind }))
  const awards = [{ kind: 'treasure', xp: 900 }]
  const night = { ...emptyNight(), awards, given: { ann: 900 }, levels: { ann: 2 } }
  const lines = shortRecapOf([{ ...accountOf(millRoad().journal), moments }], night, [{ id: 'ann', name: 'Ann' }])
  expect(lines.map(({ kind }) => kind).join()).toBe(
    'fight,death,drain,wound,maim,shield,down,loot,experience,experience',
  )
})

test('a drain is told', () => {
  const abilities = [{ kind: 'rider', name: 'Drain', drains: 1 }]
  const scene = given(character('Ann'), foe('Wight', { common: true, abilities })).when(
    first('foes'),
    hit('Wight', 'Ann', 1),
    { type: 'SettleRider' },
  )
  expect(told(scene)).toContain('Ann lost 1 level to the wight.')
})

test('a foe is told as the players met it, and nothing of the referee’s is', () => {
  const scene = given(character('Ann'), foe('Doppelganger', { note: 'zz', hd: '7' }))
    .when({ type: 'Edit', ids: ['Doppelganger'], patch: { name: 'Merchant', common: true } }, first('party'))
    .when({ type: 'WriteNote', text: 'zz' }, hit('Ann', 'Merchant', 9), { type: 'EndFight' })
  expect(told(scene)).toEqual(['The party beat the merchant in 1 round.', 'Ann killed the merchant.'])
})

test('one who went down is the closest call', () => {
  const scene = given(character('Ann'), character('Bo'), foe('Orc')).when(
    first('foes'),
    harm(['Bo'], 15),
    hit('Orc', 'Ann', 16),
  )
  expect(told(scene.when(make(['Orc'], 'fled'))).slice(1)).toEqual(['Ann was struck down by Orc.'])
})

test('a long and bloody night is still ten lines and one message, with its dead and its loot', () => {
  const awards = [{ id: 'a', kind: 'treasure', words: '*'.repeat(200), xp: 4645 }]
  const fights = Array.from({ length: 12 }, (_, place) => slaughter([`Ann${place}`, `${'_'.repeat(190)}${place}`]))
  const lines = linesOf(fights, { ...emptyNight(), awards })
  expect(lines.map(({ kind }) => kind)).toEqual(['fight', 'death', 'loot'])
  const worst = Array.from({ length: 9 }, (_, place) => `${'_'.repeat(190)}${place}`)
  expect(linesOf([slaughter(worst)])).toHaveLength(10)
  expect(messageOf('#'.repeat(400), linesOf([slaughter(worst)])).length).toBeLessThanOrEqual(2000)
})

test.each(GAMES)('in random play of %s, only the dead are told as dead', (game) => {
  let checked = 0
  forRandomPlay(
    game,
    ({ journal, fight }) => {
      const dead = [...fight.roster, ...fight.removed].filter((each) => statusOf(each) === 'dead').map(({ id }) => id)
      const deaths = accountOf(journal).moments.filter(({ kind }) => kind === 'death')
      expect(dead).toEqual(expect.arrayContaining(deaths.map(({ who }) => who)))
      checked += deaths.length
    },
    { fights: 10, needsAll: true },
  )
  expect(checked).toBeGreaterThan(0)
})

test('a fight is told as it stands, and not at all while it is only being set up', () => {
  const ogre = () => given(character('Ann'), foe('Ogre', { common: true }))
  const opening = (...commands) => told(ogre().when(...commands))[0]
  expect([
    opening(),
    opening(first('party')),
    opening(first('party'), make(['Ogre'], 'fled')),
    opening(first('foes'), make(['Ann'], 'surrendered'), { type: 'EndFight' }),
    opening(first('foes'), make(['Ann'], 'dead'), make(['Ogre'], 'fled')),
  ]).toEqual([
    undefined,
    'The party is still facing the ogre.',
    'The party beat the ogre in 1 round.',
    'The party lost to the ogre in 1 round.',
    'The party fought the ogre in 1 round.',
  ])
})

test('a scratch is no close call, and treasure that one character kept is not the party’s', () => {
  const scene = given(character('Ann')).when(harm(['Ann'], 1))
  expect(linesOf([scene], { ...emptyNight(), awards: [{ kind: 'treasure', xp: 500, to: 'Ann' }] })).toEqual([])
})
