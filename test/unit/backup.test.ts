import { beforeEach, expect, test } from 'vitest'
import { MONSTERS, merge } from '../../src/bestiary/bestiary'
import { campaignName } from '../../src/campaign/campaign'
import { CAMPAIGN } from '../../src/campaign/campaign-log'
import { withoutCopies } from '../../src/campaign/copies'
import { summarise } from '../../src/campaign/summary'
import { BESTIARY, CAMPAIGN_LOG, keyOf } from '../../src/log/entry'
import { append, journalOf, undo } from '../../src/log/journal'
import { LIMITS } from '../../src/rules/limits'
import { PRESETS } from '../../src/rules/settings'
import { readBackup } from '../../src/storage/backup'
import { addEntries } from '../../src/storage/database'
import { tooLarge } from '../../src/storage/envelope'
import { restore } from '../../src/storage/importing/restore'
import { backupOf, FAULTS, freshDisk, openTab, previewOf, upTo } from './device'
import { millRoad } from './fights'
import { pass, Scene, testWorld } from './given'

beforeEach(freshDisk)

const { journal: whole } = millRoad()
const home = { campaign: 'c', log: CAMPAIGN_LOG }
const started = append(
  journalOf(CAMPAIGN, home, []),
  [{ type: 'CampaignStarted', name: 'The Marches', settings: PRESETS.Majestic }],
  testWorld(1, 'campaign'),
)
const renamed = (name) => append(started, [{ type: 'CampaignRenamed', name }], testWorld(1, name))
const astray = (prefix) => new Scene(upTo(whole, 2), testWorld(1, prefix)).when(pass('Odo'), pass('Mira')).journal
const keeping = (prefix, ...names) =>
  merge(
    journalOf(MONSTERS, BESTIARY, []),
    names.map((name) => ({ name })),
    testWorld(1, prefix),
  )

let devices = 0
async function device(...journals) {
  const tab = openTab({ disk: `device${devices++}` })
  for (const { address, entries } of journals)
    await tab.logStore.database.write((tx) => addEntries(tx, address, entries))
  return tab
}
const fileOf = async (...journals) => backupOf(await device(...journals))

async function bringIn(tab, text) {
  const outcome = await previewOf(tab, text, testWorld(1, `import${devices++}-`))
  expect((await restore(tab.logStore, outcome)).ok).toBe(true)
  const { campaigns, others, bestiary } = outcome
  const merging = (before, after) => (after.entries.length > before.entries.length ? 'merged' : 'same')
  return [
    ...campaigns.flatMap(({ plan, after }) => (plan.isInFile ? merging(plan.before, after) : [])),
    ...[...campaigns.flatMap(({ fights }) => fights), ...others].map(({ arrival }) => arrival),
    ...(bestiary ? [merging(bestiary.before, bestiary.after)] : []),
  ]
}

async function twice(tab, text) {
  const arrivals = await bringIn(tab, text)
  const stored = await tab.stored()
  expect([new Set(await bringIn(tab, text)), await tab.stored()]).toEqual([new Set(['same']), stored])
  return arrivals
}

test('everything arrives as it left, and importing twice changes nothing', async () => {
  const [from, to] = [await device(started, whole, keeping('a', 'Grue')), await device()]
  expect(await twice(to, await backupOf(from))).toEqual(['merged', 'new', 'merged'])
  expect(await backupOf(to)).toBe(await backupOf(from))
})

test('one campaign or one fight can go alone', async () => {
  const from = await device(started, whole, keeping('a', 'Grue'))
  const logs = async (scope) => readBackup(await backupOf(from, scope)).value.logs.map(({ address }) => address.log)
  expect([await logs({ campaign: 'c' }), await logs(whole.address)]).toEqual([['campaign', 'f'], ['f']])
})

test('a longer log extends ours, even while it is open, and a shorter one is skipped', async () => {
  const tab = await device(upTo(whole, 5))
  const book = await tab.fights.open(whole.address)
  expect(await twice(tab, await fileOf(whole))).toEqual(['longer'])
  expect(book.journal.state).toEqual(whole.state)
  expect(await bringIn(tab, await fileOf(upTo(whole, 3)))).toEqual(['same'])
})

test('a diverged fight is kept beside ours as a copy, which a later file extends', async () => {
  const tab = await device(started, whole)
  expect(await twice(tab, await fileOf(started, upTo(astray('x'), 3)))).toEqual(['merged', 'copy'])
  expect(await twice(tab, await fileOf(astray('x')))).toEqual(['longer'])
  expect(await tab.logStore.entriesOf(whole.address)).toEqual(whole.entries)
  const copy = await tab.fights.read({ campaign: 'c', log: 'x0' })
  expect(copy.state).toEqual(astray('x').state)
  expect(summarise(copy)).toMatchObject({ name: 'A fight (copy)', copy: true })
})

test('a fight and its earlier copy, both played on since, both arrive', async () => {
  const playedOn = (prefix, name) => new Scene(astray('x'), testWorld(1, prefix)).when({ type: 'Rename', name }).journal
  const address = { campaign: 'c', log: 'x0' }
  const copy = { address, entries: playedOn('z', 'Second').entries.map((entry) => ({ ...entry, ...address })) }
  const tab = await device(whole)
  await twice(tab, await fileOf(playedOn('y', 'First'), copy))
  const summaries = await Promise.all(
    (await tab.logStore.logs()).map(async (each) => summarise(await tab.fights.read(each))),
  )
  expect(summaries.map(({ name }) => name)).toEqual(['A fight', 'First (copy)', 'Second (copy)'])
  expect(withoutCopies(summaries)).toHaveLength(1)
})

test('a campaign that is damaged here is restored beside itself with its fights, and later files merge into that', async () => {
  const ours = renamed('Ours')
  const tab = await device(
    { ...ours, entries: ours.entries.with(1, { ...ours.entries[1], events: 7 }) },
    upTo(whole, 5),
  )
  expect(await twice(tab, await fileOf(renamed('Theirs'), whole))).toEqual(['copy', 'new'])
  expect(await twice(tab, await fileOf(renamed('Third'), whole))).toEqual(['merged', 'same'])
  expect((await tab.logStore.logs()).map(keyOf)).toEqual(['Theirs0/campaign', 'Theirs0/f', 'c/campaign', 'c/f'])
  expect(await tab.logStore.entriesOf(whole.address)).toHaveLength(5)
  expect(campaignName(await tab.campaigns.read({ campaign: 'Theirs0', log: CAMPAIGN_LOG }))).toBe('Third (copy)')
})

test('a diverged campaign from a newer release is kept as a copy, and ours can still be played', async () => {
  const theirs = renamed('Theirs')
  const tab = await device(renamed('Ours'))
  const file = await fileOf({ ...theirs, entries: theirs.entries.with(1, { ...theirs.entries[1], version: 3 }) })
  expect(await twice(tab, file)).toEqual(['copy'])
  expect((await tab.campaigns.read(home)).entries).toEqual(renamed('Ours').entries)
})

test('a damaged entry in a file that is ahead spoils neither our campaign nor our monsters', async () => {
  const ahead = (journal) => ({
    ...journal,
    entries: [...journal.entries, { ...journal.entries[0], seq: journal.entries.length, id: 'bad', events: 7 }],
  })
  const monsters = keeping('a', 'Grue')
  const tab = await device(started, monsters)
  await bringIn(tab, await fileOf(ahead(started), ahead(monsters)))
  const ours = [await tab.campaigns.read(home), await tab.monsters.read(BESTIARY)]
  expect(ours.map(({ unreadable }) => unreadable)).toEqual([undefined, undefined])
  expect(campaignName(await tab.campaigns.read({ ...home, campaign: 'c~' }))).toBe('The Marches (copy)')
})

test('a whole fight is restored beside its damaged self', async () => {
  const tab = await device({ ...whole, entries: whole.entries.with(4, { ...whole.entries[4], events: 7 }) })
  expect(await twice(tab, await fileOf(whole))).toEqual(['copy'])
  expect((await tab.fights.read({ campaign: 'c', log: whole.entries[4].id })).state).toEqual(whole.state)
})

test.each([
  ['its first entry', [0]],
  ['several', [0, 1, 7]],
])('a log that has lost %s is exported as it is, and a good backup mends it', async (_, lost) => {
  const entries = whole.entries.filter(({ seq }) => !lost.includes(seq))
  const tab = await device({ ...whole, entries })
  expect(readBackup(await backupOf(tab)).value.logs).toEqual([{ address: whole.address, entries }])
  expect(await twice(tab, await fileOf(whole))).toEqual(['mended'])
  expect(await tab.stored()).toEqual(whole.entries)
})

test('a backup with a gap never spoils a whole log', async () => {
  const tab = await device(upTo(whole, 3))
  expect(await twice(tab, await fileOf({ ...whole, entries: whole.entries.slice(6) }))).toEqual(['copy'])
  expect(await tab.logStore.entriesOf(whole.address)).toEqual(upTo(whole, 3).entries)
})

test('two bestiaries that were begun apart merge, with what both have listed once', async () => {
  const tab = await device(keeping('a', 'Grue', 'Wumpus'))
  expect(await twice(tab, await fileOf(keeping('b', 'Wumpus', 'Snark')))).toEqual(['merged'])
  const journal = await tab.monsters.read(BESTIARY)
  expect(journal.state.monsters.map(({ name }) => name)).toEqual(['Grue', 'Wumpus', 'Snark'])
  expect(undo(journal, testWorld(1, 'u')).state.monsters).toMatchObject([{ name: 'Wumpus' }, { name: 'Snark' }])
})

test('an import that fails at its last entry leaves nothing', async () => {
  const tab = await device()
  const plan = await previewOf(tab, await fileOf(started, whole))
  let adds = 0
  FAULTS['a full disk'](() => ++adds % (whole.entries.length + 1) === 0)
  expect((await restore(tab.logStore, plan)).error).toBe('Nothing was imported. This device has no storage space left.')
  expect(await tab.stored()).toEqual([])
})

test('a log played on between the preview and the import stops it', async () => {
  const tab = await device(upTo(whole, 2))
  const plan = await previewOf(tab, await fileOf(started, whole))
  tab.logStore.commit((await tab.fights.open(whole.address)).becomes(astray('x')))
  await tab.logStore.flush()
  expect((await restore(tab.logStore, plan)).error).toMatch('changed during the import')
  expect(await tab.stored()).toEqual(astray('x').entries)
})

test.each([
  ['empty', () => '\n', 'is empty'],
  ['truncated', (text) => text.slice(0, text.length / 2), 'cut short'],
  ['missing its last bytes', (text) => text.slice(0, -4), 'cut short'],
  ['altered', (text) => text.replace('"amount":5', '"amount":6'), 'checksum does not match'],
  ['without a line', (text) => text.split('\n').toSpliced(3, 1).join('\n'), 'checksum does not match'],
  ['broken in the middle', (text) => text.replace('"amount":5', '"amount:5'), 'altered or damaged'],
  ['foreign', () => '{"monsters":[]}', 'not a Sunder backup'],
  ['not JSON', () => 'Name,HD\nOrc,1', 'not a Sunder backup'],
  ['newer', (text) => text.replace('"version":1', '"version":2'), 'newer Sunder'],
  ['of encounters', (text) => text.replace('sunder-backup', 'sunder-encounters'), 'file of encounters'],
])('a file that is %s gets a message naming the cause', async (_, spoil, cause) => {
  expect(readBackup(spoil(await fileOf(whole))).error).toMatch(cause)
})

test('a file that an editor has indented or given Windows line ends reads the same', async () => {
  const text = await fileOf(started, whole)
  for (const saved of [JSON.stringify(JSON.parse(text), null, 2), text.replaceAll('\n', '\r\n')])
    expect(readBackup(saved)).toEqual(readBackup(text))
})

test('a backup past the limit is refused by its size', () =>
  expect([tooLarge(LIMITS.backup), tooLarge(LIMITS.backup + 1)]).toEqual([
    undefined,
    expect.stringContaining('200 MB'),
  ]))
