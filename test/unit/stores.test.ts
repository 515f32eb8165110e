import { beforeEach, describe, expect, test, vi } from 'vitest'
import { isConflict } from '../../src/campaign/carry'
import { hpOf } from '../../src/fight/derived'
import { addCampaign } from '../../src/stores/campaign-logs'
import { CampaignStore } from '../../src/stores/campaign-store'
import { applyCorrections, undoCorrection } from '../../src/stores/corrections'
import { FightStore } from '../../src/stores/fight-store'
import { freshDisk, openTab } from './device'
import { fighter, harm, testWorld } from './given'
import { campaignOf } from './home'

beforeEach(freshDisk)

/** A stored campaign with Brand in it, at 30 hp and level 4. */
async function marches(options) {
  const tab = openTab(options)
  const home = new CampaignStore(tab.library, addCampaign(tab.library, 'Lethal Fighters', 'The Marches'))
  await home.load()
  home.dispatch({ type: 'Enrol', recruits: fighter('Brand', { maxHp: 30 }) })
  const brand = () => home.now().campaign.party[0]
  async function fight(log) {
    home.dispatch({ type: 'StartFight', log })
    return openStore(tab, home.id, log)
  }
  return { tab, home, brand, fight, id: brand().id }
}

async function openStore({ library }, campaign, log) {
  const store = await FightStore.open(library, { campaign, log })
  await store.home.load()
  return store
}

test('a fight and a campaign are played with no screen, and the party comes home with the fight’s end', async () => {
  const { tab, home, brand, fight, id } = await marches()
  const ford = await fight('ford')
  const handed = brand()
  const heard = []
  const stop = ford.subscribe(() => heard.push(ford.journal.state.roster[0].damage))
  expect(ford.dispatch(harm([id], 5)).ok).toBe(true)
  stop()
  ford.dispatch(harm([id], 2))
  expect(heard).toEqual([5])
  ford.dispatch({ type: 'EndAndReturn' })
  await tab.logStore.flush()
  const [{ events, version }] = (await tab.stored()).filter(({ log }) => log === 'campaign').slice(-1)
  expect([version, events]).toEqual([
    2,
    [
      {
        type: 'PartyReturned',
        fight: 'ford',
        upTo: ford.journal.entries.at(-1).id,
        length: 4,
        members: [{ id, times: 1, handed, changes: { set: { damage: 7 } } }],
      },
    ],
  ])
  expect([hpOf(brand()), home.now().journal.state.party[0].damage]).toEqual([23, 7])
})

test('a refused command writes nothing, in either', async () => {
  const { tab, home, fight, id } = await marches()
  const ford = await fight('ford')
  ford.dispatch(harm([id], 1))
  await tab.logStore.flush()
  const before = await tab.stored()
  const [opening, blow] = ford.journal.entries.map(({ action }) => action)
  const toFight = [harm([id], -1), null, { type: 'UpdateParty', taken: 7 }, { type: 'EndAndReturn', taken: 7 }]
  const corrections = [
    undefined,
    [null],
    [{ action: blow }],
    [{ action: blow, replacement: [{ type: 'Injured' }] }],
    [{ action: opening, replacement: [] }],
    [{ action: 'unknown', replacement: [] }],
  ]
  const toCampaign = [
    { type: 'Rest', amount: 'all' },
    null,
    { type: 'StartFight' },
    { type: 'StartFight', log: 'ford' },
    { type: 'StartFight', log: 'campaign' },
    { type: 'StartFight', log: 'barrow', encounter: {} },
    { type: 'StartFight', log: 'barrow', name: 'x'.repeat(5000) },
  ]
  expect(toFight.filter((command) => ford.dispatch(command).ok)).toEqual([])
  expect(corrections.filter((each) => applyCorrections(ford, each).ok)).toEqual([])
  expect(undoCorrection(ford).ok).toBe(false)
  expect(toCampaign.filter((command) => home.dispatch(command).ok)).toEqual([])
  await tab.logStore.flush()
  expect(await tab.stored()).toEqual(before)
})

test('a campaign follows a paused fight that another tab plays on', async () => {
  const channel = []
  const { tab, home, brand, fight, id } = await marches({ channel })
  await fight('ford')
  await tab.logStore.flush()
  const followed = new Promise((done) => home.subscribe(() => hpOf(brand()) === 26 && done('26 hp')))
  const elsewhere = await openStore(openTab({ channel, world: testWorld(2, 'other') }), home.id, 'ford')
  elsewhere.dispatch(harm([id], 4))
  await expect(followed).resolves.toBe('26 hp')
})

test('a campaign that insists finds another tab’s new fight, though the disk fails it once', async () => {
  const channel = []
  const { tab, home, id } = await marches({ channel })
  await tab.logStore.flush()
  const other = openTab({ channel, world: testWorld(2, 'other') })
  const watching = new CampaignStore(other.library, home.id, { insist: (load) => load().catch(load) })
  await watching.load()
  home.dispatch({ type: 'StartFight', log: 'ford' })
  const ford = await openStore(tab, home.id, 'ford')
  ford.dispatch(harm([id], 4))
  await tab.logStore.flush()
  const listing = vi.spyOn(other.library, 'summariesOf').mockRejectedValueOnce(new Error('No answer'))
  watching.reload()
  await vi.waitFor(() => expect(hpOf(watching.now().campaign.party[0])).toBe(26))
  expect(listing).toHaveBeenCalledTimes(2)
})

test('taking this fight’s version of someone who changed in both gives all of it, and declining gives none', async () => {
  const outcomes = []
  for (const takes of [true, false]) {
    freshDisk()
    const { home, brand, fight, id } = await marches()
    const ford = await fight('ford')
    home.dispatch({ type: 'EditMembers', edits: { [id]: { hd: '5' } } })
    ford.dispatch(harm([id], 5))
    expect(ford.differences().map(isConflict)).toEqual([true])
    ford.dispatch({ type: 'EndAndReturn', taken: takes ? [id] : [] })
    outcomes.push([brand().hd, hpOf(brand())])
  }
  expect(outcomes).toEqual([
    ['4', 25],
    ['5', 30],
  ])
})

test('a wound is not mistaken for the like one that came home from another hand-over', async () => {
  const { tab, home, brand, fight, id } = await marches()
  const ford = await fight('ford')
  async function inTurn(...steps) {
    for (const [store, command] of steps) {
      expect(store.dispatch(command).ok).toBe(true)
      await tab.logStore.flush()
      await Promise.all([home.load(), ford.home.load()])
    }
  }
  await inTurn([home, { type: 'EditMembers', edits: { [id]: { ac: 18 } } }])
  await inTurn(
    [ford, { type: 'RefreshParty', characters: ford.campaign.party }],
    [ford, harm([id], 3)],
    [home, { type: 'Rest', amount: 3 }],
    [ford, { type: 'Undo' }],
    [ford, { type: 'Undo' }],
    [ford, harm([id], 3)],
  )
  expect(ford.differences().map(isConflict)).toEqual([true])
  await inTurn([ford, { type: 'EndAndReturn', taken: [id] }])
  expect(hpOf(brand())).toBe(27)
})

describe('a return is keyed by its fight', () => {
  function afterReturns(...steps) {
    const home = campaignOf(fighter('Brand', { maxHp: 30, shield: true }))
    const [handed] = home.state.party
    for (const step of steps) step(home, handed.id, handed)
    const [{ hd, shield }] = home.state.party
    return { hd, hp: home.hp()[0], shield }
  }
  const returned =
    (changes, fight = 'ford') =>
    (home, id, handed) =>
      home.record([{ type: 'PartyReturned', fight, members: [{ id, times: 1, handed, changes }] }])
  const wounded = returned({ set: { damage: 9 } })
  const sundered = returned({ set: { damage: 9 }, cleared: ['shield'] })
  const rests = (home) => home.send({ type: 'Rest', amount: 4 })
  const levels = (home, id) => home.send({ type: 'EditMembers', edits: { [id]: { hd: '5' } } })

  test('so nothing lands twice', () => expect(afterReturns(wounded, rests, wounded).hp).toBe(25))
  test('and what the campaign changed meanwhile stands', () =>
    expect(afterReturns(levels, wounded, rests, sundered)).toEqual({ hd: '5', hp: 25, shield: undefined }))
  test('so a later one takes back what it no longer says', () =>
    expect(afterReturns(sundered, wounded)).toEqual({ hd: '4', hp: 21, shield: true }))
  test('but not if the campaign has changed that since', () =>
    expect(afterReturns(returned({ set: { hd: '3' } }), levels, returned()).hd).toBe('5'))
  test('and another fight’s wounds are added', () =>
    expect(afterReturns(wounded, rests, returned({ set: { damage: 9 } }, 'barrow')).hp).toBe(16))
})
