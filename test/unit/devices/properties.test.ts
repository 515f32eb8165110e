import fc from 'fast-check'
import { expect, test } from 'vitest'
import { keyOf } from '../../../src/log/entry'
import { seededRoller } from '../../../src/rules/seeded-dice'
import { runs } from '../../runs'
import { freshDisk } from '../device'
import { character, foe, harm } from '../given'

const RUNS = 20

import { sharing, takingTheOther } from './given'

/**
 * Three referees who do anything at all. Every edit has a mark of its own, and what each device has heard of is kept
 * here, apart from the app, so that what the campaign must come to is known without asking it.
 */
class Chaos {
  /** Each has the `thing` that it is to, and is an addition, a deletion or the writing of a `field`. */
  edits = []
  files = []
  played = []
  shown = []
  met = { merges: 0, clashes: 0, questions: 0, undos: 0 }

  constructor(seed, devices) {
    this.roll = seededRoller(seed)
    this.devices = devices
    this.heard = new Map(devices.map((device) => [device, new Set()]))
  }

  any(items) {
    return items[this.roll(items.length || 1) - 1]
  }

  async journal(device, log) {
    return log === 'bestiary'
      ? (await device.tab.monsters.open({ campaign: 'referee', log })).journal
      : (await device.now()).journal
  }

  async edit(device, log, command, about) {
    await (log === 'bestiary' ? device.keeps(command) : device.does(command))
    const edit = {
      ...about,
      command,
      device,
      log,
      action: (await this.journal(device, log)).entries.at(-1).id,
      heard: new Set(this.heard.get(device)),
    }
    this.edits.push(edit)
    this.heard.get(device).add(edit)
  }

  async changeCampaign(device, mark) {
    const { party, encounters } = (await device.now()).campaign
    const [member, room] = [this.any(party), this.any(encounters)]
    const write = (command, about) => () => this.edit(device, 'campaign', command, { mark, ...about })
    const sheet = (patch) => ({ type: 'EditMembers', edits: { [member.id]: patch } })
    const field = this.any(['note', 'special'])
    const ofRoom = room
      ? [
          write({ type: 'RenameEncounter', encounter: room.id, name: mark }, { thing: room.id, field: 'name' }),
          write({ type: 'AddFoes', encounter: room.id, recruits: foe(mark) }, { thing: room.id }),
          write({ type: 'DeleteEncounter', encounter: room.id }, { thing: room.id, deletes: true }),
        ]
      : []
    const isFounder = ['Brand', 'Morgan'].includes(member.name)
    await this.any([
      write({ type: 'Rename', name: mark }, { field: 'name' }),
      write(
        { type: 'SaveEncounters', encounters: [{ id: mark, name: 'A room', combatants: [] }] },
        { thing: mark, creates: true },
      ),
      write({ type: 'NoteAward', session: 's', kind: 'other', words: mark, xp: 10, among: [] }, {}),
      write({ type: 'Enrol', recruits: character(mark) }, {}),
      ...(isFounder
        ? [
            write(sheet({ [field]: mark }), { thing: member.id, field }),
            write(sheet({ injuries: [...member.injuries, { id: mark, kind: 'grievous' }] }), {}),
          ]
        : []),
      () => device.does(this.any([{ type: 'BeginDay' }, { type: 'Rest', amount: 3 }])),
      ...ofRoom,
    ])()
  }

  async changeBestiary(device, mark) {
    const monster = this.any(await device.monsters())
    const field = this.any(['note', 'special'])
    const [command, about] = this.any([
      [
        { type: 'Save', id: mark, monster: { name: mark } },
        { thing: mark, creates: true },
      ],
      ...(monster
        ? [
            [
              { type: 'Save', id: monster.id, monster: { ...monster, [field]: mark } },
              { thing: monster.id, field },
            ],
            [
              { type: 'Delete', ids: [monster.id] },
              { thing: monster.id, deletes: true },
            ],
          ]
        : []),
    ])
    await this.edit(device, 'bestiary', command, { mark, ...about })
  }

  async undo(device) {
    const [log, [type, which]] = [
      this.any(['campaign', 'campaign', 'bestiary']),
      this.any([
        ['Undo', 'undoable'],
        ['Undo', 'undoable'],
        ['Redo', 'redoable'],
      ]),
    ]
    const action = (await this.journal(device, log)).history[which]
    expect(action ?? device.name).toMatch(device.name)
    const edit = this.edits.find((each) => each.action === action)
    if (!edit) return
    await (log === 'bestiary' ? device.keeps({ type }) : device.does({ type }))
    Object.assign(edit, { isUndone: type === 'Undo', wasUndone: true })
    this.met.undos++
  }

  async fight(device, mark) {
    let log = this.any([...(await device.logs()), ...(await device.logs()), undefined])
    if (log && this.roll(8) === 1) {
      const { entries } = (await device.open(log)).journal
      this.played = this.played.filter((id) => !entries.some((entry) => entry.id === id))
      return device.deletes(log)
    }
    if (!log) await device.does({ type: 'StartFight', log: mark })
    log ??= mark
    const store = await device.open(log)
    const before = store.journal.entries.length
    const hurt = harm([this.any(store.journal.state.roster).id], this.roll(3))
    store.dispatch(hurt)
    store.dispatch(this.any([hurt, { type: 'Undo' }, { type: 'EndAndReturn' }, { type: 'WriteNote', text: mark }]))
    this.played.push(...store.journal.entries.slice(before).map(({ id }) => id))
  }

  async send(device, fights) {
    this.files.push({ text: await device.file(fights), heard: [...this.heard.get(device)] })
    return this.files.at(-1)
  }

  async receive(device, { text, heard }, answer) {
    const outcome = await device.opens(text, answer)
    for (const edit of heard) this.heard.get(device).add(edit)
    this.shown.push(...outcome.clashes.flatMap(({ ours, theirs }) => [ours, theirs]))
    this.met.merges += Number(outcome.additions.some(({ entries }) => entries.some(({ follows }) => follows)))
    this.met.clashes += outcome.clashes.length
    this.met.questions += outcome.asked.length
    return outcome.additions.length + outcome.removals.length > 0
  }

  /** A file may be old, opened twice, opened where it was made, or never opened. */
  async step(number, answer) {
    const [device, mark] = [this.any(this.devices), `Mark${number}x`]
    const file = this.any([...this.files, ...this.files.slice(-2), ...this.files.slice(-2)])
    const exchanges = [
      async () => this.send(device, this.roll(4) === 1 ? (await device.logs()).slice(-1) : 'all'),
      () => file && this.receive(device, file, answer),
      async () => this.receive(device, await this.send(this.any(this.devices)), answer),
    ]
    const change = () => this.changeCampaign(device, mark)
    const fight = () => this.fight(device, mark)
    await this.any([
      change,
      change,
      change,
      fight,
      fight,
      () => this.changeBestiary(device, mark),
      () => this.undo(device),
      ...exchanges,
    ])()
  }

  /** Everyone sends to everyone, until no file brings anything. */
  async settle() {
    for (let round = 1, isMoving = true; isMoving; round++) {
      expect(round).toBeLessThanOrEqual(4)
      isMoving = false
      for (const from of this.devices) {
        const file = await this.send(from)
        for (const to of this.devices) if (to !== from && (await this.receive(to, file))) isMoving = true
      }
    }
  }
}

function expectNoEditMissing({ edits, played, shown }, { recorded, monsters, fights }) {
  const things = [...recorded.party, ...recorded.encounters, ...monsters]
  const text = JSON.stringify({ ...recorded, carried: 0, monsters })
  const standing = edits.filter(({ isUndone }) => !isUndone)
  const isDeleted = (thing) => standing.some((edit) => edit.deletes && edit.thing === thing)
  const wasUnmade = (thing) => edits.some((edit) => edit.creates && edit.isUndone && edit.thing === thing)
  for (const edit of standing.filter(({ thing }) => !wasUnmade(thing))) {
    const { thing, field, mark } = edit
    const holder = thing ? things.find(({ id }) => id === thing) : recorded
    if (isDeleted(thing) && edits.some((each) => each.thing === thing && each.deletes && each.wasUndone)) continue
    if (isDeleted(thing)) expect(holder, `${thing} stays deleted`).toBeUndefined()
    else if (!field) expect(text.includes(mark), `${mark}, by ${edit.command.type}`).toBe(true)
    else {
      const rivals = edits.filter((each) => each.thing === thing && each.field === field)
      const latest = rivals.filter(
        (each) => !each.isUndone && !rivals.some((later) => !later.isUndone && later.heard.has(each)),
      )
      expect(latest.map((each) => each.mark)).toContain(holder[field])
      if (
        holder[field] !== mark &&
        latest.includes(edit) &&
        !edits.some((each) => each.thing === thing && each.wasUndone)
      )
        expect(shown, 'an edit that lost was shown').toContain(mark)
    }
  }
  expect(fights.flatMap((ids) => ids.split(','))).toEqual(expect.arrayContaining(played))
}

/** One clock is a year slow, one is ten years fast, and one runs backwards. */
async function forThreeDevices(numRuns, answerWith, check) {
  const met = { merges: 0, clashes: 0, questions: 0, undos: 0 }
  const property = fc.asyncProperty(fc.noShrink(fc.integer()), async (seed) => {
    freshDisk()
    const devices = await sharing({ laptop: 0, phone: -9000, tablet: 90_000 })
    const { world } = devices[0]
    world.now = () => (world.time -= 60_000)
    const chaos = new Chaos(seed, devices)
    for (let step = 0; step < 70; step++) await chaos.step(step, answerWith(chaos))
    await chaos.settle()
    const [first, ...rest] = await Promise.all(devices.map((device) => device.holdings()))
    expect(rest).toEqual([first, first])
    expect(first.entries).toEqual(
      expect.arrayContaining(chaos.edits.flatMap(({ log, action }) => (log === 'campaign' ? [action] : []))),
    )
    check?.(chaos, first)
    for (const key in met) met[key] += chaos.met[key]
  })
  await fc.assert(property, { seed: 19, numRuns: runs(numRuns) })
  for (const times of Object.values(met)) expect(times).toBeGreaterThan(runs(numRuns) / 2)
}

test('three devices with wrong clocks come to one campaign, with no edit missing', () =>
  forThreeDevices(RUNS, () => undefined, expectNoEditMissing))

test('they come to one campaign whatever the referee answers in each preview', () =>
  forThreeDevices(RUNS, (chaos) => (preview) => ({
    ...(chaos.roll(2) === 1 && takingTheOther(preview)),
    copies: Object.fromEntries(preview.asked.map(({ key, copies }) => [key, chaos.any(copies).fight.address.log])),
    kept: Object.fromEntries(
      preview.campaigns[0].deleted.map(({ fight }) => [keyOf(fight.address), chaos.roll(2) === 1]),
    ),
  })))
