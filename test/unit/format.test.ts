import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { MONSTERS } from '../../src/bestiary/bestiary'
import { BestiaryEvent } from '../../src/bestiary/monster'
import { CampaignEvent } from '../../src/campaign/campaign'
import { CAMPAIGN } from '../../src/campaign/campaign-log'
import { FIGHT } from '../../src/engine/fight-log'
import { statusOf } from '../../src/fight/derived'
import { CORE_EVENTS } from '../../src/fight/events'
import { isStaggered } from '../../src/fight/health'
import { allGames } from '../../src/games/whole-games'
import { CAMPAIGN_LOG, isFightLog, keyOf, plain } from '../../src/log/entry'
import { openJournal } from '../../src/log/journal'
import { readBackup } from '../../src/storage/backup'
import { readEncounters } from '../../src/storage/encounter-file'
import { restore } from '../../src/storage/importing/restore'
import { backupOf, freshDisk, openTab, previewOf } from './device'
import { foe, given } from './given'

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), 'utf8')
const { logs } = readBackup(fixture('backup')).value
const STATES = JSON.parse(fixture('states'))

const modelFor = (address) => (isFightLog(address) ? FIGHT : address.log === CAMPAIGN_LOG ? CAMPAIGN : MONSTERS)
const typesOf = (schemas, model) =>
  schemas.map(({ entries }) => entries.type.literal).filter((type) => (model.versionOf?.({ type }) ?? 1) === 1)

/** Format 1 kept the data of every question last asked, open or not. Only the open one is compared. */
function comparable({ open, maneuver, volley, routing, blow, counter, nicked, calledShot, naming, ...state }) {
  return open ? { ...state, question: { name: open.step, involves: open.participants, about: blow } } : state
}

test.each(logs.map((log) => [keyOf(log.address), log]))(
  '%s opens whole, and replays to the state it was frozen with',
  (key, { address, entries }) => {
    const journal = openJournal(modelFor(address), address, entries)
    expect([journal.unreadable, journal.entries]).toEqual([undefined, entries])
    // A later release may add to the state, and may not change what is here.
    expect(plain(journal.state)).toMatchObject(comparable(STATES[key].state))
    expect(journal.state.question?.name).toBe(STATES[key].state.open?.step)
    if (isFightLog(address))
      expect(journal.state.roster.map((each) => [statusOf(each), isStaggered(each)])).toEqual(STATES[key].derived)
  },
)

test.each([
  ['fight', FIGHT, [...CORE_EVENTS, ...allGames().flatMap(({ events }) => events)]],
  ['campaign', CAMPAIGN, CampaignEvent.options],
  ['bestiary', MONSTERS, BestiaryEvent.options],
])('the fixture holds every %s event type of format 1', (_, model, schema) => {
  const held = logs
    .filter(({ address }) => modelFor(address) === model)
    .flatMap(({ entries }) => entries.flatMap(({ events }) => events.map(({ type }) => type)))
  const revisions = ['ActionUndone', 'ActionRedone', ...(model === FIGHT ? ['ActionCorrected'] : [])]
  expect([...new Set(held)].sort()).toEqual([...typesOf(schema, model), ...revisions].sort())
})

test('it is imported, and exported again, entry for entry', async () => {
  freshDisk()
  const tab = openTab()
  await restore(tab.logStore, await previewOf(tab, fixture('backup')))
  expect(readBackup(await backupOf(tab)).value.logs).toEqual(logs)
})

test('an optional field from a later release, set or cleared, is passed over', () => {
  const { model, address, entries } = given(foe('Orc')).when({ type: 'Edit', ids: ['Orc'], patch: { xp: 5 } }).journal
  const later = JSON.parse(JSON.stringify(entries).replace('"set":{', '"cleared":["mood","name"],"set":{"hat":1,'))
  expect(openJournal(model, address, later)).toMatchObject({
    entries: { length: 2 },
    state: { roster: [{ name: 'Orc', xp: 5 }] },
  })
})

test('its file of encounters opens', () =>
  expect(readEncounters(fixture('encounters')).value).toEqual(STATES.encounters))
