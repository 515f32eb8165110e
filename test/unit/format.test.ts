import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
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
import { codeIn, parseCardCode } from '../../src/storage/card-link'
import { readEncounters } from '../../src/storage/encounter-file'
import { restore } from '../../src/storage/importing/restore'
import { backupOf, freshDisk, openTab, previewOf } from './device'
import { foe, given } from './given'

const fixture = (version, name) =>
  readFileSync(new URL(`../fixtures/format-${version}/${name}.json`, import.meta.url), 'utf8')

const modelFor = (address) => (isFightLog(address) ? FIGHT : address.log === CAMPAIGN_LOG ? CAMPAIGN : MONSTERS)

/** Format 1 kept the data of every question last asked, open or not. Only the open one is compared. */
function comparable({ open, maneuver, volley, routing, blow, counter, nicked, calledShot, naming, ...state }) {
  return open ? { ...state, question: { name: open.step, involves: open.participants, about: blow } } : state
}

describe.each([1, 2])('the fixture of format %i', (version) => {
  const { logs } = readBackup(fixture(version, 'backup')).value
  const states = JSON.parse(fixture(version, 'states'))

  test.each(logs.map((log) => [keyOf(log.address), log]))(
    '%s opens whole, and replays to the state it was frozen with',
    (key, { address, entries }) => {
      const { state, derived } = states[key]
      const journal = openJournal(modelFor(address), address, entries)
      expect([journal.unreadable, journal.entries]).toEqual([undefined, entries])
      // A later release may add to the state, and may not change what is here.
      expect(plain(journal.state)).toMatchObject(version === 1 ? comparable(state) : state)
      expect(journal.state.question?.name).toBe(version === 1 ? state.open?.step : state.question?.name)
      if (isFightLog(address))
        expect(journal.state.roster.map((each) => [statusOf(each), isStaggered(each)])).toEqual(derived)
    },
  )

  test.each([
    ['fight', FIGHT, [...CORE_EVENTS, ...allGames().flatMap(({ events }) => events)]],
    ['campaign', CAMPAIGN, CampaignEvent.options],
    ['bestiary', MONSTERS, BestiaryEvent.options],
  ])('holds every %s event type that came with it', (_, model, schemas) => {
    const versionOf = (type) => model.versionOf({ type })
    const held = logs
      .filter(({ address }) => modelFor(address) === model)
      .flatMap(({ entries }) => entries.flatMap(({ events }) => events.map(({ type }) => type)))
    const revisions = ['ActionUndone', 'ActionRedone', ...(model === FIGHT ? ['ActionCorrected'] : [])]
    const types = [...schemas.map(({ entries }) => entries.type.literal), ...revisions]
    const ofThisVersion = (some) => [...new Set(some)].filter((type) => versionOf(type) === version).sort()
    expect(ofThisVersion(held)).toEqual(ofThisVersion(types))
    expect(Math.max(...held.map(versionOf))).toBeLessThanOrEqual(version)
  })

  test('is imported, and exported again, entry for entry', async () => {
    freshDisk()
    const tab = openTab()
    await restore(tab.logStore, await previewOf(tab, fixture(version, 'backup')))
    expect(readBackup(await backupOf(tab)).value.logs).toEqual(logs)
  })

  test('has a file of encounters that opens', () =>
    expect(readEncounters(fixture(version, 'encounters')).value).toEqual(states.encounters))
})

test('the fixture of format 2 has a card’s link that opens', async () => {
  const { link, holds } = JSON.parse(fixture(2, 'card'))
  expect((await parseCardCode(codeIn(link))).value).toEqual(holds)
})

test.each([
  [CAMPAIGN, 1, { type: 'CharactersAdded', characters: [{ name: 'Ann', hd: '3', note: 'tall' }] }],
  [CAMPAIGN, 2, { type: 'CharactersEdited', changes: { set: { experience: 500 } } }],
  [CAMPAIGN, 1, { type: 'EncountersSaved', encounters: [{ name: 'Den', combatants: [] }] }],
  [CAMPAIGN, 2, { type: 'EncountersSaved', encounters: [{ name: 'Den', combatants: [], note: 'damp' }] }],
  [FIGHT, 2, { type: 'CombatantsEdited', changes: { set: { hidden: true } } }],
  [MONSTERS, 1, { type: 'MonstersSaved', monsters: [{ name: 'Eel', hd: '2' }] }],
  [MONSTERS, 2, { type: 'MonstersSaved', monsters: [{ name: 'Eel', abilities: [] }] }],
])('what the first release would lose or give away needs version 2, and no more does (%#)', (model, version, event) =>
  expect(model.versionOf(event)).toBe(version),
)

test('an optional field from a later release, set or cleared, is passed over', () => {
  const { model, address, entries } = given(foe('Orc')).when({ type: 'Edit', ids: ['Orc'], patch: { xp: 5 } }).journal
  const later = JSON.parse(JSON.stringify(entries).replace('"set":{', '"cleared":["mood","name"],"set":{"hat":1,'))
  expect(openJournal(model, address, later)).toMatchObject({
    entries: { length: 2 },
    state: { roster: [{ name: 'Orc', xp: 5 }] },
  })
})
