import { beforeEach, describe, expect, test } from 'vitest'
import { parseAttacks } from '../../../src/rules/parse-attacks'
import { freshDisk } from '../device'
import { exchange, sharing, takingTheOther } from './given'

beforeEach(freshDisk)

const named = async (device, name) => (await device.monsters()).find((each) => each.name === name)
const names = async (device) => (await device.monsters()).map(({ name }) => name).sort()
const adds = (device, name) => device.keeps({ type: 'Save', monster: { name, hd: '2' } })
const deletes = async (device, name) => device.keeps({ type: 'Delete', ids: [(await named(device, name)).id] })
async function edits(device, name, change) {
  const monster = await named(device, name)
  await device.keeps({ type: 'Save', id: monster.id, monster: { ...monster, ...change } })
}

describe.each([
  ['the laptop', { laptop: 1000, phone: 0 }],
  ['the phone', { laptop: 0, phone: 1000 }],
])('with %s’s clock fast', (_, clocks) => {
  test('a merge brings back neither a deleted monster nor an edited one’s old self', async () => {
    const [laptop, phone] = await sharing(clocks)
    await adds(laptop, 'Wumpus')
    await exchange(phone, laptop)
    await deletes(laptop, 'Wumpus')
    await edits(laptop, 'Grue', { hd: '5' })
    await adds(phone, 'Snark')
    await edits(phone, 'Grue', { ac: 18 })
    expect((await exchange(laptop, phone)).clashes).toEqual([])
    expect([await names(phone), await named(phone, 'Grue')]).toMatchObject([['Grue', 'Snark'], { hd: '5', ac: 18 }])
  })

  test('one field changed on both is shown, and the other can be taken', async () => {
    const [laptop, phone] = await sharing(clocks)
    await edits(laptop, 'Grue', { hd: '5' })
    await edits(phone, 'Grue', { hd: '6' })
    expect((await exchange(laptop, phone, takingTheOther)).clashes).toMatchObject([
      { title: 'Grue: HD', ours: '5', theirs: '6' },
    ])
    expect((await named(phone, 'Grue')).hd).toBe(clocks.laptop > 0 ? '6' : '5')
  })

  test.each([
    ['stays deleted', undefined, []],
    ['can be brought back with its edit', takingTheOther, [{ hd: '6' }]],
  ])('a monster deleted on one and edited on the other %s', async (_, answer, monsters) => {
    const [laptop, phone] = await sharing(clocks)
    await deletes(laptop, 'Grue')
    await edits(phone, 'Grue', { hd: '6' })
    expect((await exchange(laptop, phone, answer)).clashes).toMatchObject([{ title: 'Grue', ours: 'Deleted' }])
    expect(await phone.monsters()).toMatchObject(monsters)
  })
})

test('the same monster saved on both is one, which either can then edit or delete', async () => {
  const [laptop, phone] = await sharing({ laptop: 1, phone: 2 })
  for (const device of [laptop, phone]) for (const name of ['Snark', 'Wumpus']) await adds(device, name)
  expect((await laptop.gets(phone)).clashes).toEqual([])
  await edits(phone, 'Snark', { ac: 18 })
  await deletes(phone, 'Wumpus')
  expect((await exchange(laptop, phone)).clashes).toEqual([])
  expect([await names(laptop), (await named(laptop, 'Snark')).ac]).toEqual([['Grue', 'Snark'], 18])
})

test('one device’s Undo of a monster that both saved leaves the other’s, once', async () => {
  const [laptop, phone] = await sharing({ laptop: 1, phone: 2 })
  for (const device of [laptop, phone]) await adds(device, 'Snark')
  await exchange(laptop, phone)
  await edits(phone, 'Snark', { ac: 18 })
  await laptop.keeps({ type: 'Undo' })
  await exchange(laptop, phone)
  expect(await laptop.monsters()).toMatchObject([{ name: 'Grue' }, { name: 'Snark', ac: 18 }])
})

test('one that was deleted before the other device saved its like does not take that with it', async () => {
  const [laptop, phone] = await sharing({ laptop: 1, phone: 2 })
  await adds(laptop, 'Snark')
  await deletes(laptop, 'Snark')
  await adds(phone, 'Snark')
  await exchange(laptop, phone)
  expect(await names(laptop)).toEqual(['Grue', 'Snark'])
})

test('attacks changed on both are two versions, and never one longer list', async () => {
  const [laptop, phone] = await sharing()
  await edits(laptop, 'Grue', { attacks: parseAttacks('2 claws 1d6').value })
  await edits(phone, 'Grue', { attacks: parseAttacks('bite 1d8').value })
  expect((await exchange(laptop, phone)).clashes).toMatchObject([
    { ours: '2 claws 1d6', theirs: 'bite 1d8', taken: 'theirs' },
  ])
})

test('a copy made on purpose stays a second monster', async () => {
  const [laptop, phone] = await sharing()
  for (const _ of [1, 2]) await adds(laptop, 'Snark')
  await adds(phone, 'Wumpus')
  await exchange(laptop, phone)
  expect(await names(phone)).toEqual(['Grue', 'Snark', 'Snark', 'Wumpus'])
})
