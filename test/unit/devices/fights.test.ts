import { beforeEach, describe, expect, test, vi } from 'vitest'
import { withoutCopies } from '../../../src/campaign/copies'
import { sessionsOf } from '../../../src/campaign/sessions'
import { keyOf } from '../../../src/log/entry'
import { counting as countingThis } from '../../../src/stores/fight-copies'
import { backupOf, freshDisk } from '../device'
import { counting, exchange, sharing } from './given'

beforeEach(freshDisk)

const hp = async (device) => (await device.member('Brand')).hp
const keeping = ({ campaigns: [{ deleted }] }) => ({ kept: { [keyOf(deleted[0].fight.address)]: true } })

/** Brand is at 28 in a fight that is paused on every device. */
async function paused(clocks) {
  const devices = await sharing(clocks)
  await devices[0].plays('ford', 2, { ends: false })
  for (const device of devices.slice(1)) await device.gets(devices[0])
  return devices
}

describe.each([
  ['both ended it', true, true],
  ['only the laptop ended it', true, false],
  ['only the phone ended it', false, true],
  ['neither ended it', false, false],
])('a fight that went two ways, where %s', (_, laptopEnds, phoneEnds) => {
  test.each([
    ['the laptop', true, 27],
    ['the phone', false, 19],
  ])('is asked about once, and only %s’s then touches the party', async (_, isOurs, left) => {
    const [laptop, phone] = await paused()
    await laptop.plays('ford', 1, { ends: laptopEnds })
    await phone.plays('ford', 9, { ends: phoneEnds })
    for (const device of [laptop, phone]) await device.does({ type: 'BeginDay' })
    expect(await laptop.gets(phone, counting(isOurs))).toMatchObject({ asked: { length: 1 }, clashes: [] })
    for (const [to, from] of [
      [phone, laptop],
      [laptop, phone],
      [phone, laptop],
    ])
      expect(await to.gets(from)).toMatchObject({ asked: [], clashes: [] })
    expect(await phone.holdings()).toEqual(await laptop.holdings())
    for (const device of [laptop, phone]) {
      const now = await device.now()
      expect([await hp(device), now.fights.length, withoutCopies(now.fights).length, now.disputed()]).toEqual([
        left,
        2,
        1,
        [],
      ])
    }
  })
})

test('a rest taken since the fight stands, whichever copy is counted, now or later', async () => {
  const [laptop, phone] = await paused()
  await laptop.plays('ford', 5)
  await phone.plays('ford', 9)
  await phone.does({ type: 'Rest', amount: 4 })
  await exchange(laptop, phone, counting(false))
  expect(await hp(laptop)).toBe(23)
  await laptop.does(...(await countingThis(laptop.tab.library, await laptop.open('ford'))))
  expect(await hp(laptop)).toBe(27)
  expect((await exchange(phone, laptop)).asked).toEqual([])
  await laptop.does({ type: 'Undo' })
  expect(await hp(laptop)).toBe(23)
})

test('a later fight keeps its own wounds, and none from the copy that does not count', async () => {
  const [laptop, phone] = await paused()
  await laptop.plays('ford', 1)
  await phone.plays('ford', 9)
  await phone.plays('mill', 2)
  await laptop.gets(phone, counting(true))
  expect((await exchange(phone, laptop)).news).toMatch('the other version of ford now counts')
  expect(await hp(phone)).toBe(25)
})

test('deleting the copy that counts leaves the party as the other one left it', async () => {
  const [laptop, phone] = await paused()
  await laptop.plays('ford', 1)
  await phone.plays('ford', 9)
  await exchange(laptop, phone, counting(true))
  await laptop.deletes('ford')
  await exchange(phone, laptop)
  expect([await hp(phone), await phone.logs(), (await phone.now()).disputed()]).toEqual([19, ['ford'], []])
})

test('the copy that counts can be played on, on either device and under either name', async () => {
  const [laptop, phone] = await paused()
  await laptop.plays('ford', 1, { ends: false })
  await phone.plays('ford', 9, { ends: false })
  await phone.does({ type: 'BeginDay' })
  await exchange(laptop, phone, counting(false))
  const copy = (await laptop.logs()).find((log) => log !== 'ford')
  await laptop.plays(copy, 3)
  await laptop.does({ type: 'Rest', amount: 1 }, { type: 'MoveFight', fight: 'ford', session: 'later' })
  expect(await exchange(phone, laptop)).toMatchObject({
    asked: [],
    clashes: [],
    news: expect.stringMatching(/^1 fight brought/),
  })
  const { campaign, fights, disputed } = await phone.now()
  expect([await hp(phone), disputed(), sessionsOf(campaign, fights).map(({ id }) => id)]).toEqual([17, [], ['later']])
})

test('it is asked again if the other copy has given the party more since, or two devices chose differently', async () => {
  const [laptop, phone] = await paused()
  await laptop.plays('ford', 1, { ends: false })
  await phone.plays('ford', 9, { ends: false })
  const laptops = await laptop.file()
  await laptop.gets(phone, counting(true))
  await phone.opens(laptops, counting(true))
  expect((await laptop.previews(await phone.file())).campaigns[0].rivalries).toHaveLength(1)
  await laptop.gets(phone, () => ({
    copies: { [`${laptop.campaign}/${JSON.parse(laptops).records.find(({ log }) => log === 'ford').id}`]: 'ford' },
  }))
  await phone.plays('ford', 1)
  expect((await exchange(laptop, phone)).asked).toHaveLength(1)
  expect(await hp(phone)).toBe(27)
})

describe('a deleted fight', () => {
  async function deleted() {
    const [laptop, phone] = await paused()
    await laptop.plays('ford', 9)
    await exchange(phone, laptop)
    const alone = await backupOf(laptop.tab, { campaign: laptop.campaign, log: 'ford' })
    await laptop.deletes('ford')
    return { laptop, phone, alone }
  }

  test('does not come back, and goes from the other device, leaving the party as it is', async () => {
    const { laptop, phone } = await deleted()
    expect((await laptop.gets(phone)).additions).toEqual([])
    expect((await exchange(phone, laptop)).news).toBe('1 fight deleted')
    expect([await phone.logs(), await hp(phone)]).toEqual([[], 19])
  })

  test.each(['laptop', 'phone'])('can be kept in the %s’s preview, and is then on both', async (where) => {
    const { laptop, phone } = await deleted()
    await (where === 'laptop' ? exchange(laptop, phone, keeping) : exchange(phone, laptop, keeping))
    expect(await laptop.logs()).toEqual(['ford'])
  })

  test('comes back from a backup of that one fight', async () => {
    const { laptop, phone, alone } = await deleted()
    await laptop.opens(alone)
    await exchange(phone, laptop)
    expect(await phone.logs()).toEqual(['ford'])
  })

  test('is kept if the other device has added to it', async () => {
    const { laptop, phone } = await deleted()
    ;(await phone.open('ford')).dispatch({ type: 'WriteNote', text: 'Keep this' })
    await exchange(phone, laptop)
    expect(await laptop.logs()).toEqual(['ford'])
  })

  test('that was one of two copies leaves the other, once, on both', async () => {
    const [laptop, phone] = await paused()
    await laptop.plays('ford', 1)
    await phone.plays('ford', 9)
    await exchange(laptop, phone, counting(false))
    await laptop.deletes('ford')
    await exchange(laptop, phone)
    expect([await phone.logs(), await hp(phone), await hp(laptop)]).toEqual([['ford'], 19, 19])
  })
})

test('a question about a fight that ended elsewhere outlasts a new day', async () => {
  const [laptop, phone] = await paused()
  const ford = await phone.open('ford')
  ford.dispatch({
    type: 'Affect',
    targets: ford.journal.state.roster.map(({ id }) => id),
    effect: { kind: 'damage', amount: 3 },
  })
  ford.dispatch({ type: 'EndAndReturn' })
  await laptop.edits('Morgan', { ac: 18 })
  await laptop.opens(await backupOf(phone.tab, ford.journal.address))
  await laptop.does({ type: 'BeginDay' })
  expect([await hp(laptop), (await laptop.now()).disputed().length]).toEqual([25, 1])
})

test('merging one night reads none of the other fights', async () => {
  const [laptop, phone] = await sharing()
  for (const log of ['first', 'second']) await laptop.plays(log, 1)
  await phone.gets(laptop)
  await laptop.does({ type: 'BeginDay' })
  await phone.plays('tonight', 1)
  const file = await phone.file(['tonight'])
  const reads = vi.spyOn(laptop.tab.logStore.database, 'read')
  expect((await laptop.opens(file)).news).toMatch(/^1 fight,/)
  expect(new Set(reads.mock.calls.map(([{ log }]) => log))).toEqual(new Set(['campaign', 'tonight', 'bestiary']))
  expect(await laptop.logs()).toEqual(['first', 'second', 'tonight'])
})
