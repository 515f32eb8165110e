import { describe, expect, test } from 'vitest'
import { hpOf } from '../../src/fight/derived'
import { readEdit } from '../../src/forms/edit-form'
import { readRecruits, typedFrom } from '../../src/forms/sheet-form'
import { PRESETS } from '../../src/rules/settings'
import { add, character, fighter, given, harm, hireling } from './given'
import { campaignOf } from './home'

const settings = PRESETS['Lethal Fighters']

describe('the party', () => {
  test('carries its wounds and its newcomers, and a new fight heals nobody', () => {
    const home = campaignOf(fighter('Brand'))
    home.end(home.fight().when(harm(['Brand'], 5), add(character('Pike'))))
    expect(home.fight().fight.roster.map(hpOf)).toEqual([11, 16])
  })

  test('is taken from a paused fight when another needs it, and the paused one hears of what happened', () => {
    const home = campaignOf(fighter('Brand'))
    const lair = home.fight().when(harm(['Brand'], 5))
    home.end(home.fight().when(harm(['Brand'], 3)))
    expect(home.hp()).toEqual([8])
    const [news] = home.differences(lair)
    expect(news).toMatchObject({ fightChanged: false, campaignChanged: true })
    home.end(lair.when({ type: 'RefreshParty', characters: [news.inCampaign] }, harm(['Brand'], 1)))
    expect(home.hp()).toEqual([7])
  })

  test.each([
    { chosen: false, hp: 16 },
    { chosen: true, hp: 10 },
  ])('changed in both places ends at $hp when the fight’s version is chosen: $chosen', ({ chosen, hp }) => {
    const home = campaignOf(fighter('Brand'))
    const lair = home.fight().when(harm(['Brand'], 5))
    home.end(home.fight())
    // Back to the very hit points that the lair began with, which must still count as a change.
    home.send({ type: 'Rest', amount: 5 })
    lair.when(harm(['Brand'], 1))
    expect(home.differences(lair)).toMatchObject([{ fightChanged: true, campaignChanged: true }])
    home.end(lair, chosen ? [lair.id('Brand')] : [])
    expect(home.hp()).toEqual([hp])
  })

  test('leaves the absent and the dead at home, and does not take back the removed', () => {
    const home = campaignOf(character('Ann'), character('Bo'), character('Cy'))
    const [ann, bo, cy] = home.state.party.map(({ id }) => id)
    home.record([
      { type: 'PresenceTicked', ids: [ann], present: false },
      ...home.decide({ type: 'EditMembers', edits: { [bo]: { status: 'dead' } } }),
    ])
    const scene = home.fight().when(harm(['Cy'], 1))
    expect(scene.fight.roster.map(({ name }) => name)).toEqual(['Cy'])
    home.record([{ type: 'CharactersRemoved', ids: [cy] }])
    home.end(scene)
    expect(home.state.party.map(({ name }) => name)).toEqual(['Ann', 'Bo'])
  })
})

test.each([
  ['dead', (id) => ({ type: 'CharactersEdited', ids: [id], changes: { set: { status: 'dead' } } }), ['Tom']],
  ['removed', (id) => ({ type: 'CharactersRemoved', ids: [id] }), ['Tom']],
  ['absent tonight', (id) => ({ type: 'PresenceTicked', ids: [id], present: false }), []],
])('a hireling whose employer is %s is left out only while they wait for them', (_, befall, going) => {
  const home = campaignOf(character('Ash'), hireling('Tom'))
  const [ash, tom] = home.state.party.map(({ id }) => id)
  home.record([...home.decide({ type: 'EditMembers', edits: { [tom]: { employer: ash } } }), befall(ash)])
  expect(home.fight().fight.roster.map(({ name }) => name)).toEqual(going)
})

test('six quiet hours start a new game session', () => {
  const home = campaignOf(fighter('Brand'))
  for (const hours of [0, 5.9, 5.9, 6.1]) {
    home.world.time += hours * 3_600_000
    home.end(home.fight())
  }
  expect(home.sessions()).toEqual([3, 1])
})

describe('a sheet', () => {
  const monster = { role: 'monster', settings }

  test('names every bad value beside its field', () =>
    expect(readRecruits({ name: ' ', hd: 'abc', maxHp: '0', count: '10,000' }, monster, 'foes', 498).error).toEqual({
      name: 'Give a name.',
      hd: 'Write hit dice like 4, 4+1, 1-1 or 1/2.',
      maxHp: 'Hit points are whole numbers from 1 to 99,999.',
      count: 'A fight holds at most 500 combatants: there is room for 498 more.',
    }))

  test('takes AC the way the table shows it', () =>
    expect(
      readRecruits(
        { name: 'Dragon', ac: '-1' },
        { ...monster, settings: { ...settings, acStyle: 'descending' } },
        'foes',
        9,
      ).value.sheet.ac,
    ).toBe(20))

  test('that is edited gives only what was touched', () => {
    const context = { role: 'character', settings }
    const brand = given(fighter('Brand', { hp: 11 })).who('Brand')
    const filling = { opened: typedFrom(brand, context), entered: { shield: 'on', hp: '9' }, tapped: {} }
    expect(readEdit(filling, context, [brand], [brand]).value[brand.id]).toEqual({ shield: true, ac: 18, damage: 7 })
  })
})
