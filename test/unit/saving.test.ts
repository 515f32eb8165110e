import { IDBDatabase } from 'fake-indexeddb'
import { deleteDB } from 'idb'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { CAMPAIGN } from '../../src/campaign/campaign-log'
import { CAMPAIGN_LOG } from '../../src/log/entry'
import { append, journalOf } from '../../src/log/journal'
import { PRESETS } from '../../src/rules/settings'
import { readBackup } from '../../src/storage/backup'
import { addEntries } from '../../src/storage/database'
import { erase } from '../../src/storage/erasing'
import { backupOf, FAULTS, freshDisk, openTab, upTo } from './device'
import { millRoad } from './fights'
import { pass, Scene, testWorld } from './given'

beforeEach(freshDisk)

const { journal: whole } = millRoad()
const started = append(
  journalOf(CAMPAIGN, { campaign: 'c', log: CAMPAIGN_LOG }, []),
  [{ type: 'CampaignStarted', name: 'The Marches', settings: PRESETS.Majestic }],
  testWorld(1, 'campaign'),
)

/** Plays the mill road an entry at a time. The campaign's entry goes with the last, as when a fight ends. */
async function playThrough(tab, afterEach = async () => {}) {
  tab.logStore.commit(tab.fights.create(upTo(whole, 1)))
  for (let length = 1; length <= whole.entries.length; length++) {
    const carried = length === whole.entries.length ? [tab.campaigns.create(started)] : []
    tab.logStore.commit(tab.fights.peek(whole.address).becomes(upTo(whole, length)), ...carried)
    await tab.logStore.flush()
    await afterEach(length)
  }
}
const EVERYTHING = [...started.entries, ...whole.entries]

describe.each(Object.keys(FAULTS))('with %s', (fault) => {
  test.each(['once', 'for good'])('at the Nth write, %s, for every N, nothing is lost or doubled', async (lasting) => {
    let failures = 0
    for (let n = 1; n <= whole.entries.length + 1; n++) {
      freshDisk()
      let writes = 0
      let looking = false
      FAULTS[fault](() => !looking && (lasting === 'once' ? ++writes === n : ++writes >= n))
      const tab = openTab()
      await playThrough(tab, async (length) => {
        looking = true
        const stored = await tab.stored()
        looking = false
        const ofFight = stored.filter(({ log }) => log === 'f')
        expect(ofFight.map(({ id }) => id)).toEqual(whole.entries.slice(0, ofFight.length).map(({ id }) => id))
        if (tab.state.kind === 'saved') expect(ofFight).toHaveLength(length)
        expect(stored.length > ofFight.length).toBe(ofFight.length === whole.entries.length)
      })
      if (lasting === 'once' && fault === 'a lost connection') expect(tab.state.kind).toBe('saved')
      if (tab.state.kind === 'failed') failures++
      expect(tab.fights.peek(whole.address).journal.state.stage).toBe('ended')
      const exported = readBackup(await backupOf(tab)).value.logs.flatMap(({ entries }) => entries)
      expect(exported.toSorted((a, b) => a.log.localeCompare(b.log))).toEqual(EVERYTHING)

      vi.restoreAllMocks()
      await tab.logStore.flush()
      expect([tab.state.kind, tab.unrecorded, await tab.stored()]).toEqual(['saved', [], EVERYTHING])
    }
    if (lasting === 'for good') expect(failures).toBeGreaterThanOrEqual(whole.entries.length)
  })
})

test('a full disk is named as the cause', async () => {
  FAULTS['a full disk'](() => true)
  const tab = openTab()
  await playThrough(tab)
  expect(tab.state).toEqual({ kind: 'failed', cause: 'This device has no storage space left.' })
})

test('“Saved” waits for a strict transaction to complete', async () => {
  const tab = openTab()
  const seen = []
  const { transaction } = IDBDatabase.prototype
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (stores, mode, options) {
    const opened = transaction.call(this, stores, mode, options)
    opened.addEventListener('complete', () => seen.push([options.durability, tab.state.kind]))
    return opened
  })
  tab.logStore.commit(tab.fights.create(whole))
  await tab.logStore.flush()
  expect([seen, tab.state.kind]).toEqual([[['strict', 'saving']], 'saved'])
})

describe('two tabs', () => {
  async function twoTabs(channel) {
    const tabs = [openTab({ channel }), openTab({ channel })]
    tabs[0].logStore.commit(tabs[0].fights.create(upTo(whole, 2)))
    await tabs[0].logStore.flush()
    for (const [place, tab] of tabs.entries()) {
      tab.book = await tab.fights.open(whole.address)
      const world = testWorld(1, `tab${place}-`)
      tab.play = (command) =>
        tab.logStore.commit(tab.book.becomes(new Scene(tab.book.journal, world).when(command).journal))
    }
    return tabs
  }

  test('stay in step', async () => {
    const [one, other] = await twoTabs([])
    one.play(pass('Odo'))
    await vi.waitFor(() => expect(other.book.journal.entries).toEqual(one.book.journal.entries))
  })

  test('an action that landed, though reported failed, is not among those lost to the other tab', async () => {
    const [one, other] = await twoTabs(undefined)
    FAULTS['written but reported failed'](() => true)
    one.play(pass('Odo'))
    await one.logStore.flush()
    vi.restoreAllMocks()
    await other.logStore.catchUp()
    other.play(pass('Mira'))
    await other.logStore.flush()
    one.play(pass('Brand'))
    await one.logStore.flush()
    expect(one.unrecorded).toMatchObject([{ from: 3 }])
  })

  test('when they race, the loser writes nothing, says what it lost, and catches up', async () => {
    const [one, other] = await twoTabs(undefined)
    one.play(pass('Odo'))
    await one.logStore.flush()
    other.play(pass('Mira'))
    other.play(pass('Brand'))
    await other.logStore.flush()
    expect(await other.stored()).toEqual(one.book.journal.entries)
    expect(other.unrecorded).toMatchObject([{ from: 2, entries: { length: 4 } }])
    await vi.waitFor(() => expect(other.book.journal.state).toEqual(one.book.journal.state))
  })
})

describe('storage that is cleared under an open page', () => {
  async function clearedUnder() {
    const tab = openTab()
    tab.logStore.commit(tab.campaigns.create(started), tab.fights.create(upTo(whole, 5)))
    await tab.logStore.flush()
    await deleteDB('sunder')
    return tab
  }

  test.each([
    ['coming back to it', (tab) => tab.logStore.catchUp(), 5],
    ['the next tap', (tab) => tab.logStore.commit(tab.fights.peek(whole.address).becomes(upTo(whole, 6))), 6],
  ])('is found out by %s, and the fight and its campaign are saved again', async (_, notice, length) => {
    const tab = await clearedUnder()
    await notice(tab)
    await vi.waitFor(async () =>
      expect(await tab.stored()).toEqual([...started.entries, ...upTo(whole, length).entries]),
    )
    expect([tab.cleared, tab.unrecorded]).toEqual([true, []])
  })

  test('is exported from memory before anything has noticed', async () =>
    expect(readBackup(await backupOf(await clearedUnder())).value.logs).toHaveLength(2))

  test('is told from a fight that another tab deleted, which stays deleted', async () => {
    const [one, other] = [openTab(), openTab()]
    one.logStore.commit(one.fights.create(upTo(whole, 5)))
    await one.logStore.flush()
    await erase(other.logStore, 'c', 'f')
    await one.logStore.catchUp()
    await one.logStore.flush()
    expect([await one.stored(), one.cleared, one.fights.peek(whole.address).journal.entries]).toEqual([
      [],
      undefined,
      [],
    ])
  })
})

describe('what one page could not save', () => {
  /** Through JSON, as the stash holds it. The first three entries are on the disk. */
  async function leftBehind(journal = whole) {
    const tab = openTab()
    const book = await tab.fights.open(whole.address)
    tab.logStore.commit(book.becomes(upTo(journal, 3)))
    await tab.logStore.flush()
    FAULTS['a full disk'](() => true)
    tab.logStore.commit(book.becomes(journal))
    await tab.logStore.flush()
    vi.restoreAllMocks()
    return JSON.parse(JSON.stringify(tab.logStore.unsaved()))
  }

  test('is saved by the next, once, however many pages kept it', async () => {
    const unsaved = await leftBehind()
    const next = openTab()
    next.logStore.adopt([...unsaved, ...unsaved])
    await next.logStore.flush()
    expect([await next.stored(), next.unrecorded]).toEqual([whole.entries, []])
  })

  test('is on the next page’s board while the disk is still full', async () => {
    const unsaved = await leftBehind()
    FAULTS['a full disk'](() => true)
    const next = openTab()
    next.logStore.adopt(unsaved)
    expect((await next.fights.open(whole.address)).journal.state).toEqual(whole.state)
  })

  test('is listed as not recorded if another tab has played on meanwhile', async () => {
    const unsaved = await leftBehind()
    const next = openTab()
    const book = await next.fights.open(whole.address)
    next.logStore.commit(book.becomes(new Scene(book.journal, testWorld(1, 'other')).when(pass('Odo')).journal))
    next.logStore.adopt(unsaved)
    await vi.waitFor(() =>
      expect(next.unrecorded).toEqual([{ address: whole.address, from: 3, entries: whole.entries }]),
    )
    expect(await next.stored()).toEqual(book.journal.entries)
  })
})

test.each([
  ['damaged', { events: [{ type: 'DamageDealt', amount: 'lots' }] }],
  ['newer', { version: 3, events: [{ type: 'DragonSummoned' }] }],
])('a %s entry leaves the fight readable up to there, untouched and exportable', async (cause, spoilt) => {
  const entries = whole.entries.with(8, { ...whole.entries[8], ...spoilt })
  const tab = openTab()
  await tab.logStore.database.write((tx) => addEntries(tx, whole.address, entries))
  const { journal } = await tab.fights.open(whole.address)
  expect([journal.unreadable, journal.state]).toEqual([
    { id: expect.any(String), seq: 8, cause, time: entries[8].time },
    upTo(whole, 8).state,
  ])
  expect(new Scene(journal, testWorld()).attempt({ type: 'WriteNote', text: 'x' }).message).toMatch('only be read')
  expect(readBackup(await backupOf(tab)).value.logs[0].entries).toEqual(entries)
})
