import { beforeEach, describe, expect, test } from 'vitest'
import { campaignClashes } from '../../../src/campaign/merging/clashes'
import { foesText } from '../../../src/campaign/prepared/foes'
import { recentClashes } from '../../../src/log/merging/clashes'
import { readBackup } from '../../../src/storage/backup'
import { erase } from '../../../src/storage/erasing'
import { backupOf, freshDisk } from '../device'
import { character, foe } from '../given'
import { exchange, sharing, takingTheOther } from './given'

beforeEach(freshDisk)

const roomOf = async (device) => (await device.now()).campaign.encounters[0]
const injury = (location) => ({ id: location, kind: 'grievous', location })
const table = (name) => ({ type: 'Prepare', tables: [{ id: 'table', name, die: '1d6', chance: 1, rows: [] }] })
const noted = (xp) => ({ type: 'NoteAward', session: 's', id: 'gold', kind: 'treasure', words: 'Gold', xp, among: [] })
async function awards(device, session, xp) {
  const terms = { name: 'Brand', share: 1, bonus: 0, isDead: false, diedInFight: false }
  const parts = [{ id: (await device.member('Brand')).id, xp, from: 8000, terms }]
  await device.does({ type: 'AwardExperience', session, began: 1, fights: [], parts })
}

test('the preview says what is coming, and then both devices have one campaign with both sides’ work', async () => {
  const [laptop, phone] = await sharing()
  await laptop.does({ type: 'Rename', name: 'The Far Marches' })
  await phone.plays('ford', 0)
  await phone.plays('mill', 0)
  await phone.does({ type: 'Prepare', rooms: [{ name: 'Crypt', lots: [] }] })
  await phone.edits('Morgan', { hd: '6' })
  const { news, clashes } = await exchange(laptop, phone)
  expect([news, clashes]).toEqual(['2 fights, 1 encounter, Morgan is now level 6', []])
  expect((await phone.now()).campaign).toMatchObject({ name: 'The Far Marches', encounters: { length: 2 } })
  expect(await laptop.logs()).toEqual(['ford', 'mill'])
  expect(await laptop.gets(phone)).toMatchObject({ news: '', additions: [], removals: [] })
})

describe.each([
  ['the laptop', { laptop: 1000, phone: 0 }],
  ['the phone', { laptop: 0, phone: 1000 }],
])('with %s’s clock fast', (_, clocks) => {
  test('a level gained on one and a wound taken on the other both stand', async () => {
    const [laptop, phone] = await sharing(clocks)
    await laptop.does({ type: 'GainLevel', id: (await laptop.member('Brand')).id, level: 5, hp: '6', sheet: {} })
    await phone.plays('ford', 9)
    expect((await exchange(laptop, phone)).clashes).toEqual([])
    expect(await phone.member('Brand')).toMatchObject({ hd: '5', maxHp: 36, hp: 27 })
  })

  test('an edit that has seen another replaces it', async () => {
    const [laptop, phone] = await sharing(clocks)
    for (const [from, to, ac] of [
      [laptop, phone, 11],
      [phone, laptop, 12],
      [laptop, phone, 13],
    ]) {
      await to.does({ type: 'DescribeSession', session: `s${ac}`, name: 'Meanwhile' })
      await from.edits('Brand', { ac })
      expect([(await to.gets(from)).clashes, (await to.member('Brand')).ac]).toEqual([[], ac])
    }
  })

  test('injuries and effects merge item by item, from an edit or a fight', async () => {
    const [laptop, phone] = await sharing(clocks)
    await laptop.edits('Brand', { injuries: [injury('arm')], conditions: [{ name: 'Cursed' }] })
    await exchange(phone, laptop)
    await laptop.edits('Brand', { injuries: [injury('head')], conditions: [{ name: 'Cursed' }, { name: 'Geas' }] })
    await phone.plays('ford', 1, { ends: false })
    const ford = await phone.open('ford')
    const patch = { injuries: [injury('arm'), injury('leg')], conditions: [] }
    ford.dispatch({ type: 'Edit', ids: [ford.journal.state.roster[0].id], patch })
    ford.dispatch({ type: 'EndAndReturn' })
    expect((await exchange(laptop, phone)).clashes).toEqual([])
    const { injuries, conditions } = await phone.member('Brand')
    expect([injuries.map(({ id }) => id).sort(), conditions]).toEqual([['head', 'leg'], [{ name: 'Geas' }]])
  })

  test('an encounter merges field by field, and its foes kind by kind', async () => {
    const [laptop, phone] = await sharing(clocks)
    const { id: encounter, combatants } = await roomOf(laptop)
    await laptop.does(
      { type: 'AddFoes', encounter, recruits: foe('Ogre') },
      { type: 'DescribeEncounter', encounter, note: 'A barred door' },
    )
    await phone.does(
      { type: 'CountFoes', encounter, unit: combatants[0].group.id, many: '2d4' },
      { type: 'RenameEncounter', encounter, name: 'Gatehouse' },
    )
    expect((await exchange(laptop, phone)).clashes).toEqual([])
    const room = await roomOf(phone)
    expect([room.name, room.note, foesText(room)]).toEqual(['Gatehouse', 'A barred door', '2d4 Goblins, Ogre'])
  })

  test('a session’s name and its notes, and two classes’ thresholds, both stand', async () => {
    const [laptop, phone] = await sharing(clocks)
    const thresholds = (name) => ({ type: 'ChangeSettings', settings: { thresholds: [{ name, xp: [9] }] } })
    await laptop.does({ type: 'DescribeSession', session: 's', name: 'The ford' }, thresholds('Bard'))
    await phone.does({ type: 'DescribeSession', session: 's', notes: 'It rained' }, thresholds('Monk'))
    expect((await exchange(laptop, phone)).clashes).toEqual([])
    expect((await phone.now()).campaign).toMatchObject({
      sessions: { s: { name: 'The ford', notes: 'It rained' } },
      settings: { thresholds: { length: 2 } },
    })
  })

  test('an award or a new day made on both counts once, and two nights’ awards add up', async () => {
    const [laptop, phone] = await sharing(clocks)
    for (const device of [laptop, phone]) {
      await awards(device, 'monday', 500)
      await device.does({ type: 'BeginDay' })
    }
    await awards(laptop, 'tuesday', 30)
    await awards(phone, 'friday', 4)
    expect((await exchange(laptop, phone)).clashes).toEqual([])
    expect([(await phone.member('Brand')).experience, (await phone.now()).campaign.day]).toEqual([8534, 2])
  })

  test('a paused fight that the laptop brought home does not roll back its end on the phone', async () => {
    const [laptop, phone] = await sharing(clocks)
    await phone.plays('ford', 2, { ends: false })
    await laptop.gets(phone)
    await laptop.edits('Morgan', { ac: 15 })
    await phone.plays('ford', 9)
    await phone.does({ type: 'Rest', amount: 5 })
    expect(await exchange(laptop, phone)).toMatchObject({ clashes: [], asked: [] })
    expect([(await laptop.member('Brand')).hp, (await laptop.now()).disputed()]).toEqual([24, []])
  })

  const room = async (device, command) => device.does({ ...command, encounter: (await roomOf(device)).id })
  const goblins = async (device, many) =>
    room(device, { type: 'CountFoes', unit: (await roomOf(device)).combatants[0].group.id, many })
  const removes = async (device) => device.does({ type: 'RemoveMembers', ids: [(await device.member('Morgan')).id] })
  const sends = (command) => (device) => device.does(command)
  const effect = (toHit) => sends({ type: 'KeepEffect', effect: { name: 'Hex', does: { toHit } } })
  const share = (share) => async (device) =>
    device.does({ type: 'AgreeShare', session: 's', id: (await device.member('Brand')).id, share })

  test.each([
    ['Brand: AC', (each) => each.edits('Brand', { ac: 11 }), (each) => each.edits('Brand', { ac: 19 }), '11', '19'],
    [
      'Brand: Hit points',
      (each) => each.edits('Brand', { damage: 5 }),
      (each) => each.edits('Brand', { damage: 7 }),
      '25 of 30 hp',
      '23 of 30 hp',
    ],
    [
      'Brand: Referee’s note',
      (each) => each.edits('Brand', { note: 'Owes' }),
      (each) => each.edits('Brand', { note: 'Paid' }),
      'Owes',
      'Paid',
    ],
    ['The campaign’s name', sends({ type: 'Rename', name: 'A' }), sends({ type: 'Rename', name: 'B' }), 'A', 'B'],
    [
      'House rule: Extra attacks',
      sends({ type: 'ChangeSettings', settings: { extraAttacks: 'cleave' } }),
      sends({ type: 'ChangeSettings', settings: { extraAttacks: 'none' } }),
      'Cleave',
      'None',
    ],
    ['Guard room: foes', (each) => goblins(each, '2'), (each) => goblins(each, '1d6'), /^2 Goblins/, /^1d6 Goblins/],
    [
      'Guard room',
      (each) => room(each, { type: 'DeleteEncounter' }),
      (each) => goblins(each, '2'),
      'Deleted',
      /^2 Gob/,
    ],
    ['Morgan', removes, (each) => each.edits('Morgan', { damage: 3 }), 'Deleted', /^13 of 16 hp/],
    ['Wandering table: Woods', sends(table('Woods')), sends(table('Hills')), /^Woods/, /^Hills/],
    ['Your effect: Hex', effect(-1), effect(-2), /1/, /2/],
    ['Treasure: Gold', sends(noted(100)), sends(noted(200)), /100 XP/, /200 XP/],
    ['Brand’s share in a session', share(0.5), share(2), '0.5', '2'],
    [
      'The experience awarded for a session',
      (each) => awards(each, 's', 100),
      (each) => awards(each, 's', 150),
      'Brand 100',
      'Brand 150',
    ],
  ])(
    '“%s” changed on both is shown both ways, and the other can be taken',
    async (title, here, there, ours, theirs) => {
      const [laptop, phone] = await sharing(clocks)
      await here(laptop)
      await there(phone)
      const like = (text) => (text instanceof RegExp ? expect.stringMatching(text) : text)
      let taken: unknown
      const { clashes } = await exchange(laptop, phone, (preview) => {
        taken = preview.clashes[0]?.taken
        return takingTheOther(preview)
      })
      expect(taken).toBe(ours === 'Deleted' || clocks.laptop > 0 ? 'ours' : 'theirs')
      expect(clashes).toMatchObject([
        { title, ours: like(ours), theirs: like(theirs), taken: taken === 'ours' ? 'theirs' : 'ours' },
      ])
      expect(recentClashes((await laptop.now()).journal, campaignClashes)).toHaveLength(1)
    },
  )

  test('what one deleted stays deleted, although the other saved it whole', async () => {
    const [laptop, phone] = await sharing(clocks)
    const hex = (toHit) => ({ type: 'KeepEffect', effect: { name: 'Hex', does: { toHit } } })
    await laptop.does(table('Woods'), noted(100), hex(-1))
    await exchange(phone, laptop)
    const guardRoom = await roomOf(laptop)
    await laptop.does(
      { type: 'DeleteTable', table: 'table' },
      { type: 'StrikeAward', session: 's', award: 'gold' },
      { type: 'ForgetEffect', name: 'Hex' },
      { type: 'DeleteEncounter', encounter: guardRoom.id },
    )
    await phone.does(table('Hills'), noted(200), hex(-2), {
      type: 'SaveEncounters',
      encounters: [{ ...guardRoom, note: 'x' }],
    })
    const { clashes } = await exchange(laptop, phone)
    expect(clashes.map(({ ours, taken }) => [ours, taken])).toEqual(Array(4).fill(['Deleted', 'ours']))
    expect((await phone.now()).campaign).toMatchObject({
      tables: [],
      effects: [],
      encounters: [],
      nights: { s: { awards: [] } },
    })
  })
})

test('a wound that the other device’s rest would wipe out is shown', async () => {
  const [laptop, phone] = await sharing({ laptop: 1, phone: 0 })
  await phone.plays('ford', 9)
  await laptop.does({ type: 'Rest', amount: 99 })
  expect((await exchange(laptop, phone)).clashes).toMatchObject([
    { ours: '30 of 30 hp', theirs: '21 of 30 hp', taken: 'ours' },
  ])
})

test('a rest on one device does not heal someone who had died on the other', async () => {
  const [laptop, phone] = await sharing({ laptop: 1000, phone: 0 })
  await phone.edits('Brand', { damage: 30, status: 'dead' })
  await laptop.does({ type: 'Rest', amount: 5 })
  await exchange(laptop, phone)
  expect(await laptop.member('Brand')).toMatchObject({ status: 'dead', hp: 0 })
})

test('a new day begun on both does not give back what has been spent on that day', async () => {
  const [laptop, phone] = await sharing({ laptop: 2, phone: 1 })
  await phone.does({ type: 'BeginDay' })
  await phone.edits('Brand', { sunderedToday: true })
  await laptop.does({ type: 'BeginDay' })
  expect([(await exchange(laptop, phone)).clashes, (await laptop.member('Brand')).sunderedToday]).toEqual([[], true])
})

test('a new day begun on both gives back spells that were spent before the second', async () => {
  const [laptop, phone] = await sharing({ laptop: 1, phone: 2 })
  await laptop.does({ type: 'BeginDay' })
  await phone.edits('Brand', { used: [{ name: 'Sleep', times: 1 }] })
  await phone.does({ type: 'BeginDay' })
  await exchange(laptop, phone)
  expect([(await laptop.member('Brand')).used, (await laptop.now()).campaign.day]).toEqual([undefined, 2])
})

test.each([
  [20, 5, 5],
  [5, 5, 20],
  [20, 20, 0],
])(
  'wounds of %i and %i from a fight on each device add up, and are shown beside what each had',
  async (here, there, left) => {
    const [laptop, phone] = await sharing()
    await laptop.plays('ford', here)
    await phone.plays('mill', there)
    const [ours, theirs, mixed] = [30 - here, 30 - there, left].map((hp) => `${hp} of 30 hp`)
    expect((await exchange(laptop, phone)).clashes).toMatchObject([{ ours, theirs, mixed, taken: 'mixed' }])
  },
)

test('someone whom a fight left at 0 hp is at 0, although the other device had rested them before it', async () => {
  const [laptop, phone] = await sharing({ laptop: 1, phone: 2 })
  await phone.plays('ford', 20)
  await exchange(laptop, phone)
  await laptop.does({ type: 'Rest', amount: 99 })
  phone.world.time += 3_600_000
  await phone.plays('mill', 10)
  await exchange(laptop, phone)
  expect((await laptop.member('Brand')).hp).toBe(0)
})

test('an award that experience typed on the other device has overwritten is shown', async () => {
  const [laptop, phone] = await sharing({ laptop: 1, phone: 2 })
  await awards(laptop, 'monday', 1000)
  await phone.edits('Brand', { experience: 8050 })
  laptop.world.time += 2 * 3_600_000
  await awards(laptop, 'friday', 200)
  expect((await exchange(laptop, phone)).clashes).toMatchObject([
    { ours: '9,200 XP', theirs: '8,050 XP', mixed: '8,250 XP' },
  ])
})

test('Undo takes back only this device’s actions, and reaches the other', async () => {
  const [laptop, phone] = await sharing()
  expect((await phone.now()).journal.history.undoable).toBeUndefined()
  await laptop.does({ type: 'Enrol', recruits: character('Odo') })
  await phone.does({ type: 'Rename', name: 'Renamed' }, { type: 'BeginDay' }, { type: 'Undo' })
  await exchange(laptop, phone)
  expect((await laptop.now()).journal.history.redoable).toBeUndefined()
  await laptop.does({ type: 'Undo' })
  await phone.does({ type: 'Redo' })
  await exchange(phone, laptop)
  expect((await phone.now()).campaign).toMatchObject({ name: 'Renamed', day: 2, party: { length: 2 } })
})

test('only an entry that an older release would misplace needs version 2, and no file says what was imported', async () => {
  const [laptop, phone] = await sharing()
  await laptop.does({ type: 'Rename', name: 'A' })
  await phone.does({ type: 'BeginDay' })
  await laptop.gets(phone)
  const file = await laptop.file()
  expect(readBackup(file).value.logs[0].entries.map(({ version }) => version)).toEqual([1, 1, 1, 1, 1, 2])
  expect(file).not.toMatch('importedAt')
})

test('a campaign deleted here stays out of a backup of everything, unless it is wanted or is all there is', async () => {
  const [laptop, phone] = await sharing()
  const [other] = await sharing({ tablet: 0 })
  await laptop.gets(other)
  const [everything, alone] = [await backupOf(laptop.tab), await laptop.file()]
  await erase(phone.tab.logStore, phone.campaign)
  const leftOut = async (...given) => (await phone.previews(...given)).campaigns.map(({ isLeftOut }) => isLeftOut)
  expect([
    await leftOut(everything),
    await leftOut(everything, () => ({ kept: { [`${phone.campaign}/campaign`]: true } })),
    await leftOut(alone),
  ]).toEqual([[true, false], [false, false], [false]])
  await phone.opens(everything)
  expect((await phone.now()).journal.entries).toEqual([])
})
