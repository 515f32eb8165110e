import { readFileSync } from 'node:fs'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { keyOf } from '../../../src/log/entry'
import { readBackup } from '../../../src/storage/backup'
import { addEntries } from '../../../src/storage/database'
import { seal } from '../../../src/storage/envelope'
import { restore } from '../../../src/storage/importing/restore'
import { FAULTS, freshDisk } from '../device'
import { counting, Device, exchange } from './given'

// See test/fixtures/format-1-diverged/README.md.

beforeEach(freshDisk)

const CAMPAIGN = '1hujuan17g6kbd'
const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/format-1-diverged/${name}.json`, import.meta.url), 'utf8')
const logsIn = (name) => readBackup(fixture(name)).value.logs

/** A device whose disk is as the released app left it. */
async function updated(name) {
  const device = new Device(name, CAMPAIGN)
  for (const { address, entries } of logsIn(name))
    await device.tab.logStore.database.write((tx) => addEntries(tx, address, entries))
  return device
}

const campaignsOn = async ({ tab }) => (await tab.logStore.logs()).filter(({ log }) => log === 'campaign').map(keyOf)
const roomsOn = async (device) => (await device.now()).campaign.encounters.map(({ name }) => name)
const monstersOn = async (device) => (await device.monsters()).map(({ name, hd }) => `${name} ${hd}`)

test('two that have diverged merge into one, with what both changed shown and one question about the fight', async () => {
  const [laptop, phone] = [await updated('laptop-apart'), await updated('phone-apart')]
  const { news, clashes, asked } = await laptop.opens(fixture('phone-apart'))
  expect([news, asked.length]).toEqual([
    '1 fight, 1 fight in another version, the other version of The ford now counts, 2 sheets changed',
    1,
  ])
  expect(clashes).toMatchObject([{ title: 'Morgan: AC', ours: '15', theirs: '17', taken: 'theirs' }])
  await exchange(phone, laptop)
  expect([await phone.member('Morgan'), await phone.member('Brand')]).toMatchObject([{ hd: '6', ac: 17 }, { hp: 19 }])
  expect([await roomsOn(phone), await monstersOn(phone)]).toEqual([
    ['The den', 'The crypt'],
    ['Grue 7', 'Snark 2'],
  ])
})

test('a paused fight that both brought home counts once, even where the idle device did so last', async () => {
  const phone = await updated('phone-apart')
  const isCarry = ({ events }) => events[0].type === 'PartyCarried'
  const { entries } = logsIn('laptop-apart').find(({ address }) => address.log === 'campaign')
  const idle = entries
    .slice(0, entries.findIndex(isCarry) + 1)
    .map((entry) => (isCarry(entry) ? { ...entry, time: 9e12 } : entry))
  const { clashes } = await phone.opens((await seal('sunder-backup', [idle], 0)).join(''))
  expect([clashes, (await phone.member('Brand')).hp]).toEqual([[], 19])
})

test('a fight that format 1 ended is not rolled back by a device that still had it paused', async () => {
  const phone = await updated('phone-apart')
  const [campaign, mill] = ['campaign', '0uw'].map((name) =>
    logsIn('phone-apart').find(({ address }) => address.log.startsWith(name)),
  )
  const beforeTheEnd = [campaign.entries.slice(0, -1), mill.entries.slice(0, 2)]
  const laptop = new Device('laptop', CAMPAIGN)
  laptop.world.time = 9e12
  await laptop.opens((await seal('sunder-backup', beforeTheEnd, 0)).join(''))
  const { entries } = campaign
  const [carry] = entries.at(-1).events
  const stale = {
    ...carry,
    carried: carry.carried.map((each) => ({ ...each, character: { ...each.character, damage: 3 } })),
  }
  ;(await laptop.home()).record(() => [stale])
  await phone.does({ type: 'Rest', amount: 4 })
  expect(await exchange(phone, laptop)).toMatchObject({ clashes: [], asked: [] })
  expect((await laptop.member('Brand')).hp).toBe(23)
})

test('the order in which they meet makes no difference', async () => {
  const [laptop, phone] = [await updated('laptop-apart'), await updated('phone-apart')]
  await laptop.opens(fixture('phone-apart'))
  await phone.opens(fixture('laptop-apart'))
  const [ours, theirs] = [await laptop.holdings(), await phone.holdings()]
  expect({ ...ours, entries: 0 }).toEqual({ ...theirs, entries: 0 })
  expect((await exchange(laptop, phone)).asked).toEqual([])
})

describe('the three campaigns that three imports left on each device', () => {
  async function expectOne(device) {
    const { campaign, fights } = await device.now()
    expect([await campaignsOn(device), await roomsOn(device), campaign.day, fights.length]).toEqual([
      [`${CAMPAIGN}/campaign`],
      ['The den', 'The crypt', 'The tower'],
      2,
      3,
    ])
    expect([await device.member('Morgan'), await device.member('Brand')]).toMatchObject([{ hd: '6' }, { hp: 19 }])
  }

  test('become one at the next exchange, with every entry of all six', async () => {
    const [laptop, phone] = [await updated('laptop'), await updated('phone')]
    await laptop.opens(fixture('phone'))
    await exchange(phone, laptop)
    const ids = [...logsIn('laptop'), ...logsIn('phone')].flatMap(({ entries }) => entries.map(({ id }) => id))
    for (const device of [laptop, phone]) {
      await expectOne(device)
      expect((await device.tab.stored()).map(({ id }) => id)).toEqual(expect.arrayContaining(ids))
      expect((await device.previews(fixture('laptop'))).additions).toEqual([])
    }
  })

  test.each([
    ['a new device', () => new Device('tablet', CAMPAIGN)],
    ['the device itself', () => updated('laptop')],
  ])('become one when its backup is opened on %s', async (_, made) => {
    const device = await made()
    await device.opens(fixture('laptop'))
    await expectOne(device)
  })

  test('and a fight that is later sent from one of the copies finds its campaign', async () => {
    const laptop = await updated('laptop')
    await laptop.opens(fixture('laptop'))
    const mill = logsIn('phone').find(({ address }) => address.campaign !== CAMPAIGN && address.log.startsWith('0uw'))
    const { campaigns, others } = await laptop.previews((await seal('sunder-backup', [mill.entries], 0)).join(''))
    expect([campaigns[0].fights, others]).toMatchObject([[{ arrival: 'same', address: { campaign: CAMPAIGN } }], []])
  })
})

/** Besides the usual faults: a deletion, or the mark that it leaves, is refused. */
const refusing = (method) => (fails) => {
  const original = IDBObjectStore.prototype[method]
  vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...given) {
    if (fails()) throw new DOMException('Refused', 'UnknownError')
    return original.apply(this, given)
  })
}

describe.each(
  Object.entries({ ...FAULTS, 'a refused deletion': refusing('delete'), 'a refused mark': refusing('put') }),
)('a merge that adds, copies and removes logs, with %s at its Nth write', (_, inject) => {
  test.each(['once', 'for good'])('%s, for every N, is all or nothing, and can be done again', async (how) => {
    async function ready() {
      vi.restoreAllMocks()
      const laptop = await updated('laptop')
      const outcome = await laptop.previews(fixture('phone'), counting(false))
      return { laptop, outcome, before: await laptop.tab.stored() }
    }
    const untroubled = await ready()
    await restore(untroubled.laptop.tab.logStore, untroubled.outcome)
    const [after, holdings] = [await untroubled.laptop.tab.stored(), await untroubled.laptop.holdings()]

    let faults = 0
    for (let nth = 1; faults === nth - 1; nth++) {
      const { laptop, outcome, before } = await ready()
      let writes = 0
      inject(() => (how === 'once' ? ++writes === nth : ++writes >= nth))
      const result = await restore(laptop.tab.logStore, outcome)
      vi.restoreAllMocks()
      if (writes >= nth) faults++
      const stored = await laptop.tab.stored()
      expect(result.ok ? [after] : [before, after]).toContainEqual(stored)
      await laptop.opens(fixture('phone'), counting(false))
      expect({ ...(await laptop.holdings()), entries: 0 }).toEqual({ ...holdings, entries: 0 })
    }
    expect(faults).toBeGreaterThan(0)
  })
})
