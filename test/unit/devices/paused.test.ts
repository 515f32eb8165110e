import fc from 'fast-check'
import { beforeEach, describe, expect, test } from 'vitest'
import { afterTheFight } from '../../../src/campaign/after-the-fight'
import { conflictingIn, isConflict } from '../../../src/campaign/carry'
import { refreshing } from '../../../src/campaign/refresh'
import { seededRoller } from '../../../src/rules/seeded-dice'
import { counting as countingCopy } from '../../../src/stores/fight-copies'
import { runs } from '../../runs'
import { freshDisk } from '../device'
import { add, fighter, harm, heal, retainer } from '../given'
import { campaignOf } from '../home'
import { counting, exchange, sharing } from './given'

// A fight that lies paused on the phone is brought home by any device that needs the party.

beforeEach(freshDisk)

const hpOn = async (device) => [(await device.member('Brand')).hp, (await device.member('Morgan')).hp]

/** Opens a fight, and taps Update if the party has changed meanwhile. */
async function resumed(device, log) {
  const store = await device.open(log)
  const joined = conflictingIn(store.differences())
  if (joined.length > 0) store.dispatch({ type: 'SettleParty', joined })
  const characters = store
    .differences()
    .flatMap(({ campaignChanged, inCampaign }) => (campaignChanged ? inCampaign : []))
  if (characters.length > 0) store.dispatch(refreshing(store.journal.state, characters))
  return store
}

describe.each([
  ['the laptop', { laptop: 1000, phone: 0 }],
  ['the phone', { laptop: 0, phone: 1000 }],
])('with %s’s clock fast', (_, clocks) => {
  /** Brand is at 18 of 30 in a fight that both devices hold. */
  async function shared(...more) {
    const [laptop, phone] = await sharing(clocks)
    await phone.plays('ford', 12, { ends: false })
    const ford = await phone.open('ford')
    for (const command of more) ford.dispatch(command)
    await laptop.gets(phone)
    const [brand, morgan] = ford.journal.state.roster.map(({ id }) => id)
    const finish = (command = harm([morgan], 3)) =>
      [command, { type: 'EndAndReturn' }].map((each) => ford.dispatch(each))
    return { laptop, phone, brand, morgan, ford, finish }
  }

  test('a wound that both brought home, and that the fight’s end does not mention, stands', async () => {
    const { laptop, phone, finish } = await shared()
    await laptop.edits('Morgan', { ac: 13 })
    await phone.does({ type: 'BeginDay' })
    finish()
    expect([(await exchange(laptop, phone)).clashes, await hpOn(phone)]).toEqual([[], [18, 13]])
  })

  test('a rest on the laptop stands, where the fight went on without touching them', async () => {
    const { laptop, phone, finish } = await shared()
    await laptop.does({ type: 'Rest', amount: 5 })
    finish()
    await exchange(laptop, phone)
    expect((await phone.member('Brand')).hp).toBe(23)
  })

  test('a wound that the laptop brought home is gone, if the fight went on to heal it', async () => {
    const { laptop, phone, brand, morgan, ford, finish } = await shared()
    await laptop.edits('Morgan', { ac: 13 })
    ford.dispatch(harm([morgan], 3))
    finish(heal([brand], 12))
    expect([(await exchange(laptop, phone)).clashes, await hpOn(phone)]).toEqual([[], [30, 13]])
  })

  test('so is one that was undone before the fight took the party afresh', async () => {
    const { laptop, phone, ford } = await shared()
    await laptop.edits('Morgan', { ac: 13 })
    ford.dispatch({ type: 'Undo' })
    await phone.edits('Brand', { ac: 20 })
    await resumed(phone, 'ford')
    await phone.plays('ford', 5)
    expect([(await exchange(laptop, phone)).clashes, await hpOn(phone)]).toEqual([[], [25, 16]])
  })

  test.each([
    ['laptop', 4, 14],
    ['phone', 4, 14],
    ['phone', 12, 6],
  ])('imported on the %s, its wounds add to the %i of a fight on the laptop', async (first, damage, left) => {
    const [laptop, phone] = await sharing(clocks)
    await phone.plays('ford', 12, { ends: false })
    await laptop.plays('mill', damage)
    await (first === 'laptop' ? exchange(laptop, phone) : exchange(phone, laptop))
    expect((await phone.member('Brand')).hp).toBe(left)
  })

  test('someone who joined in it stays removed', async () => {
    const { laptop, phone, finish } = await shared(add(retainer('Pip')))
    await laptop.does({ type: 'RemoveMembers', ids: [(await laptop.member('Pip')).id] })
    finish()
    await exchange(laptop, phone)
    expect(await phone.member('Pip')).toBeUndefined()
  })

  test('ending the fight can keep its wound and what the laptop changed meanwhile', async () => {
    const [laptop, phone] = await sharing(clocks)
    await laptop.edits('Brand', { ac: 20 })
    await phone.plays('ford', 12, { ends: false })
    await phone.gets(laptop)
    await phone.plays('ford', 1, { ends: false })
    ;(await phone.open('ford')).dispatch({ type: 'EndAndReturn', joined: [(await phone.member('Brand')).id] })
    expect(await phone.member('Brand')).toMatchObject({ ac: 20, hp: 17 })
  })

  test('a level from the laptop and a wound in a fight that it never saw both stand, then and at its end', async () => {
    const [laptop, phone] = await sharing(clocks)
    await laptop.edits('Brand', { hd: '5' })
    await phone.plays('ford', 12, { ends: false })
    await exchange(phone, laptop)
    expect(await laptop.member('Brand')).toMatchObject({ hd: '5', hp: 18 })
    await resumed(phone, 'ford')
    await phone.plays('ford', 1)
    expect(await phone.member('Brand')).toMatchObject({ hd: '5', hp: 17 })
  })

  test('wounds that are dealt after an import stand beside its level, before Update and after', async () => {
    const [laptop, phone] = await sharing(clocks)
    await laptop.edits('Brand', { hd: '5' })
    await phone.plays('ford', 4, { ends: false })
    await phone.gets(laptop)
    await phone.plays('ford', 10, { ends: false })
    expect(await phone.member('Brand')).toMatchObject({ hd: '5', hp: 16 })
    expect((await resumed(phone, 'ford')).journal.state.roster[0]).toMatchObject({ hd: '5', damage: 14 })
    await phone.plays('ford', 1)
    await exchange(laptop, phone)
    expect(await laptop.member('Brand')).toMatchObject({ hd: '5', hp: 15 })
  })

  test.each([4, 12])('its wounds add to the %i of a fight that is paused on the laptop', async (damage) => {
    const [laptop, phone] = await sharing(clocks)
    await phone.plays('ford', 12, { ends: false })
    await laptop.plays('mill', damage, { ends: false })
    await exchange(laptop, phone)
    expect(await hpOn(phone)).toEqual([18 - damage, 16])
    const joined = [(await phone.member('Brand')).id]
    ;(await phone.open('ford')).dispatch({ type: 'EndAndReturn', joined })
    ;(await laptop.open('mill')).dispatch({ type: 'EndAndReturn', joined })
    expect([(await exchange(laptop, phone)).clashes, await hpOn(phone)]).toEqual([[], [18 - damage, 16]])
  })

  test('a paused copy that is counted in place of an ended one brings its own wounds', async () => {
    const { laptop, phone } = await shared()
    await phone.plays('ford', 10, { ends: false })
    await laptop.plays('ford', 2)
    await laptop.edits('Brand', { hd: '5' })
    await phone.gets(laptop, counting(false))
    expect(await phone.member('Brand')).toMatchObject({ hd: '5', hp: 16 })
    await phone.does(...(await countingCopy(phone.tab.library, await phone.open('ford'))))
    await exchange(laptop, phone)
    expect(await laptop.member('Brand')).toMatchObject({ hd: '5', hp: 8 })
  })

  test('a blow that the laptop brought home, and that was then undone, is gone at the fight’s end', async () => {
    const [phone, laptop] = await sharing({ phone: clocks.phone, laptop: clocks.laptop })
    await phone.plays('ford', 12, { ends: false })
    await laptop.gets(phone)
    await laptop.edits('Brand', { hd: '5' })
    const ford = await phone.open('ford')
    for (const type of ['Undo', 'EndAndReturn']) ford.dispatch({ type })
    await exchange(phone, laptop)
    expect([await hpOn(phone), (await phone.now()).disputed()]).toEqual([[30, 16], []])
  })

  test('someone who was felled in it, and then levelled, is whole once the blow is undone', async () => {
    const [laptop, phone] = await sharing(clocks)
    await phone.plays('ford', 30, { ends: false })
    await laptop.edits('Brand', { hd: '5', maxHp: 34 })
    await phone.gets(laptop)
    await phone.does({ type: 'BeginDay' })
    expect(await phone.member('Brand')).toMatchObject({ hp: 0 })
    ;(await phone.open('ford')).dispatch({ type: 'Undo' })
    expect(await phone.member('Brand')).toMatchObject({ hd: '5', hp: 34 })
  })
})

describe('on one device', () => {
  test('a paused fight’s wounds add to another’s, and a rest heals from there', async () => {
    const [phone] = await sharing({ phone: 0 })
    await phone.plays('ford', 0, { ends: false })
    await phone.plays('mill', 5)
    await phone.plays('ford', 12, { ends: false })
    expect((await phone.member('Brand')).hp).toBe(13)
    await phone.does({ type: 'Rest', amount: 5 })
    expect((await phone.member('Brand')).hp).toBe(18)
  })

  test('a field that the fight and the campaign have set differently waits to be asked about', async () => {
    const [phone] = await sharing({ phone: 0 })
    await phone.plays('ford', 0, { ends: false })
    await phone.edits('Brand', { ac: 18 })
    const ford = await phone.open('ford')
    ford.dispatch({ type: 'Edit', ids: [(await phone.member('Brand')).id], patch: { ac: 19 } })
    expect([(await phone.member('Brand')).ac, ford.differences().map(isConflict)]).toEqual([18, [true]])
  })

  test('a fight that is undone past its Update asks about the wounds that it had brought home', async () => {
    const [phone] = await sharing({ phone: 0 })
    await phone.plays('ford', 4, { ends: false })
    await phone.edits('Brand', { ac: 18 })
    const ford = await resumed(phone, 'ford')
    await phone.plays('ford', 3)
    for (let times = 0; times < 4; times++) ford.dispatch({ type: 'Undo' })
    await ford.home.load()
    expect(ford.differences().map(isConflict)).toEqual([true])
    ford.dispatch({ type: 'EndAndReturn', taken: [(await phone.member('Brand')).id] })
    expect([(await phone.member('Brand')).hp, (await phone.open('ford')).differences()]).toEqual([30, []])
  })

  test.each([
    ['another fight', (phone) => phone.plays('mill', 5), 18],
    ['a rest', (phone) => phone.does({ type: 'Rest', amount: 3 }), 26],
  ])('%s counts once, though the fight is undone past its Update and updated again', async (_, meanwhile, hp) => {
    const [phone] = await sharing({ phone: 0 })
    await phone.plays('ford', 4, { ends: false })
    await phone.edits('Brand', { ac: 18 })
    const ford = await resumed(phone, 'ford')
    await phone.plays('ford', 3, { ends: false })
    await meanwhile(phone)
    for (const type of ['Undo', 'Undo']) ford.dispatch({ type })
    expect([(await resumed(phone, 'ford')).differences(), (await phone.member('Brand')).hp]).toEqual([[], hp])
  })

  /** Brand is at 20 of 30 after the mill, and still whole in the ford. */
  async function hurtElsewhere() {
    const [phone] = await sharing({ phone: 0 })
    await phone.plays('ford', 0, { ends: false })
    await phone.plays('mill', 10)
    return { phone, brand: (await phone.member('Brand')).id }
  }

  test.each([
    ['undone', () => ({ type: 'Undo' }), 20],
    ['healed', (brand) => heal([brand], 3), 3],
  ])('a felling blow that came home and is %s leaves another fight’s wound', async (_, command, hp) => {
    const { phone, brand } = await hurtElsewhere()
    await phone.plays('ford', 30, { ends: false })
    await phone.does({ type: 'BeginDay' })
    ;(await phone.open('ford')).dispatch(command(brand))
    expect((await phone.member('Brand')).hp).toBe(hp)
  })

  test('a wound that was declined heals nobody when it is undone', async () => {
    const { phone } = await hurtElsewhere()
    await phone.plays('ford', 8)
    const ford = await phone.open('ford')
    for (const type of ['Undo', 'Undo']) ford.dispatch({ type })
    expect((await phone.member('Brand')).hp).toBe(20)
  })

  test('choosing the fight’s version on resuming it holds to its end', async () => {
    const { phone, brand } = await hurtElsewhere()
    await phone.plays('ford', 3, { ends: false })
    ;(await phone.open('ford')).dispatch({ type: 'SettleParty', taken: [brand] })
    expect([(await phone.open('ford')).differences(), (await phone.member('Brand')).hp]).toEqual([[], 27])
  })

  test('Update leaves sleep, casting and the time left on an effect as they were', () => {
    const blind = { name: 'Blind', does: { toHit: -4 }, ends: { round: 6, on: 'party' } }
    const [brand] = campaignOf(fighter('Brand', { maxHp: 30 })).state.party
    const inPlay = { ...brand, status: 'asleep', casting: 'casting', conditions: [blind] }
    const inCampaign = { ...afterTheFight(inPlay, 3), ac: 19 }
    const blessed = { ...inCampaign, conditions: [...inCampaign.conditions, { ...blind, name: 'Bless' }] }
    const after = (sheet) => refreshing({ round: 3, roster: [inPlay] }, [sheet]).inPlay
    expect(after(inCampaign)).toEqual([{ ...inPlay, ac: 19 }])
    expect(after(blessed)[0].conditions.map(({ ends }) => ends.round)).toEqual([6, 8])
  })

  test('a fight in which nothing happened leaves the campaign’s Undo as it was', async () => {
    const [phone] = await sharing({ phone: 0 })
    const { undoable } = (await phone.now()).journal.history
    await phone.does({ type: 'StartFight', log: 'ford' })
    ;(await phone.open('ford')).dispatch({ type: 'EndAndReturn' })
    expect((await phone.now()).journal.history.undoable).toBe(undoable)
  })
})

test('while only the phone fights, nothing that the laptop does between sittings changes anyone’s hit points', () =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.integer()), async (seed) => {
      freshDisk()
      const roll = seededRoller(seed)
      const [laptop, phone] = await sharing()
      const [most, hp] = [
        [30, 16],
        [30, 16],
      ]
      let fight: string | undefined
      async function sitting(step) {
        if (!fight) await phone.does({ type: 'StartFight', log: `fight${step}` })
        fight ??= `fight${step}`
        const [store, who] = [await resumed(phone, fight), roll(2) - 1]
        const { id } = store.journal.state.roster[who]
        const heals = hp[who] < 4 || roll(3) === 1
        store.dispatch(heals ? heal([id], 99) : harm([id], 3))
        hp[who] = heals ? most[who] : hp[who] - 3
        if (roll(4) > 1) return
        store.dispatch({ type: 'EndAndReturn' })
        fight = undefined
      }
      for (let step = 0; step < 40; step++) {
        const [device, other] = roll(2) === 1 ? [laptop, phone] : [phone, laptop]
        device.world.time += (roll(200) - 100) * 3_600_000
        const deeds = [
          () => sitting(step),
          () => sitting(step),
          () => device.edits(['Brand', 'Morgan'][roll(2) - 1], { note: `Step ${step}` }),
          () => device.does({ type: 'BeginDay' }),
          () => device.gets(other),
        ]
        await deeds[roll(deeds.length) - 1]()
        expect(await hpOn(phone), `step ${step}`).toEqual(hp)
      }
      await exchange(laptop, phone)
      expect(await hpOn(laptop)).toEqual(hp)
    }),
    { seed: 19, numRuns: runs(25) },
  ))
