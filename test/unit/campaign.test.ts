import { describe, expect, test } from 'vitest'
import { CAMPAIGN } from '../../src/campaign/campaign'
import { carry, differences, gathered, partyIn } from '../../src/campaign/carry'
import { editMembers, enrol, rest } from '../../src/campaign/party'
import { sessionsOf } from '../../src/campaign/sessions'
import { readEdit, readRecruits, typedFrom } from '../../src/campaign/sheet-form'
import { startFight } from '../../src/campaign/start-fight'
import { pausedParties, summarise } from '../../src/campaign/summary'
import { hpOf } from '../../src/fight/core/combatant'
import { append, journalOf } from '../../src/log/journal'
import { PRESETS } from '../../src/rules/settings'
import { add, character, fighter, given, harm, Scene, testWorld } from './given'

const settings = PRESETS['Lethal Fighters']

function campaignOf(...party) {
  const world = testWorld()
  const scenes = []
  let journal = journalOf(CAMPAIGN, { campaign: 'c', log: 'campaign' }, [])
  const summaries = () => scenes.map((scene) => summarise(scene.journal))
  const partyOf = (scene) => partyIn(scene.journal.address.log, scene.fight)
  const home = {
    world,
    get state() {
      return journal.state
    },
    record(events) {
      journal = append(journal, events, world)
    },
    hp: () => journal.state.party.map(hpOf),
    sessions: () => sessionsOf(journal.state, summaries()).map(({ fights }) => fights.length),
    differences: (scene) => differences(journal.state, partyOf(scene)),
    fight() {
      home.record(gathered(journal.state, pausedParties(summaries())).events)
      scenes.push(new Scene(startFight({ id: 'c', campaign: journal.state, fights: summaries() }, {}, world), world))
      return scenes.at(-1)
    },
    end(scene, chosen = []) {
      home.record(carry(journal.state, partyOf(scene.when({ type: 'EndFight' })), chosen))
    },
  }
  home.record([{ type: 'CampaignStarted', name: 'The Marches', settings }])
  for (const recruits of party) home.record(enrol(home.state, recruits, world))
  return home
}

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
    home.record(rest(home.state, 5))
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
      ...editMembers(home.state, [bo], { status: 'dead' }),
    ])
    const scene = home.fight().when(harm(['Cy'], 1))
    expect(scene.fight.roster.map(({ name }) => name)).toEqual(['Cy'])
    home.record([{ type: 'CharactersRemoved', ids: [cy] }])
    home.end(scene)
    expect(home.state.party.map(({ name }) => name)).toEqual(['Ann', 'Bo'])
  })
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
    expect(readEdit({ ...typedFrom(brand, context), shield: 'on', hp: '9' }, context, brand).value).toEqual({
      shield: true,
      ac: 18,
      damage: 7,
    })
  })
})
