import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CAMPAIGN_ACTIONS } from '../../src/campaign/actions/all'
import { correct } from '../../src/engine/correct'
import { act } from '../../src/engine/play'
import { CORE_ACTIONS } from '../../src/fight/actions/all'
import { unlessRefused } from '../../src/fight/attempt'
import { idsOf } from '../../src/fight/state'
import { allGames } from '../../src/games/whole-games'
import { append, openJournal } from '../../src/log/journal'
import { Refusal } from '../../src/log/refusal'
import { runs } from '../runs'
import { add, character, fighter, foe, given, hit } from './given'
import { campaignOf } from './home'
import { GAMES, whims } from './random-play'

const JUNK = [
  undefined,
  null,
  Number.NaN,
  Infinity,
  -1,
  0,
  0.5,
  1e21,
  '',
  ' ',
  'nobody',
  '__proto__',
  'constructor',
  'x'.repeat(20_000),
  true,
  [],
  [undefined],
  [[]],
  {},
  () => {},
  10n,
]

/** The value with one thing in it, at any depth, replaced by junk. */
function spoilt(value, { roll, any }) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : []
  if (keys.length === 0 || roll(6) === 1) return any(JUNK)
  const key = any(keys)
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoilt(value[key], { roll, any }) })
}

function expectReadable({ model, address, entries, state }) {
  const read = openJournal(model, address, JSON.parse(JSON.stringify(entries)))
  expect(read.unreadable).toBeUndefined()
  expect(read.state).toEqual(state)
}

const seeded = (numRuns, check) =>
  fc.assert(fc.property(fc.integer(), check), { seed: 2026, numRuns: runs(numRuns), endOnFailure: true })

test.each(GAMES)('in a %s fight no command, however ill-formed, throws or leaves a log that cannot be read', (game) => {
  const outcomes = { taken: 0, refused: 0 }
  seeded(60, (seed) => {
    const referee = whims(seed)
    const scene = referee.begin(game)
    for (let tried = 0; tried < 150; tried++) {
      const sound = referee.command(scene.fight)
      const command = referee.roll(2) === 1 ? sound : spoilt(sound, referee)
      const result = act(scene.journal, command, scene.world)
      if (result.ok) scene.becomes(result.value)
      else expect(result.error.message).toMatch(/^[A-Z“].*[.]$/s)
      if (command !== sound) outcomes[result.ok ? 'taken' : 'refused']++
    }
    expectReadable(scene.journal)
    expect(scene.story.length).toBeGreaterThan(1)
  })
  expect(outcomes.taken).toBeGreaterThan(runs(50))
  expect(outcomes.refused).toBeGreaterThan(runs(2000))
})

test('nor does any value at all, under the name of any action', () => {
  const types = [CORE_ACTIONS, ...allGames().map(({ actions }) => actions)].flatMap(Object.keys)
  const commands = fc.oneof(
    fc.anything(),
    fc.tuple(fc.constantFrom(...types, 'toString'), fc.object()).map(([type, fields]) => ({ ...fields, type })),
  )
  const scenes = GAMES.map((game) => whims(1).begin(game))
  fc.assert(
    fc.property(fc.constantFrom(...scenes), commands, ({ journal, world }, command) => {
      const result = act(journal, command, world)
      if (result.ok) expectReadable(result.value)
      else expect(result.error).toBeInstanceOf(Refusal)
    }),
    { seed: 2026, numRuns: runs(1000) },
  )
})

test('nor any command to a campaign', () => {
  const tried = new Set()
  seeded(40, (seed) => {
    const referee = whims(seed)
    const home = campaignOf(fighter('Brand'))
    for (let turn = 0; turn < 100; turn++) {
      const ids = idsOf(home.state.party).slice(0, 1)
      const { id: encounter = 'none', combatants = [] } = home.state.encounters[0] ?? {}
      const patch = { name: 'Ash', maxHp: 9, attacks: [{ name: 'axe', count: 1 }] }
      const unit = combatants[0]?.group?.id ?? combatants[0]?.id
      const lots = [{ recruits: foe('Orc', { count: 2 }), dice: { many: '2d4', hp: '4' } }]
      const table = { id: 't', name: 'Halls', chance: 1, die: '1d2', rows: [{ from: 1, to: 2, text: 'Orcs', lots }] }
      const terms = { name: 'Brand', share: 1, bonus: 0, isDead: false, diedInFight: false }
      const sound = referee.any([
        { type: 'Rename', name: 'The Marches' },
        { type: 'ChangeSettings', settings: { extraAttacks: 'cleave', game: 'd20' } },
        { type: 'DescribeSession', session: 's', name: 'First', notes: 'Rain' },
        { type: 'MoveFight', fight: 'f', session: 's' },
        { type: 'Enrol', recruits: character('Odo', { count: 2 }) },
        { type: 'EditMembers', edits: { [ids[0]]: patch } },
        { type: 'RemoveMembers', ids },
        { type: 'TickPresence', ids, present: false },
        { type: 'Rest', amount: 3 },
        { type: 'BeginDay' },
        { type: 'BringPartyHome' },
        { type: 'ForgetFight', opening: 'o', entries: ['o', 'p'] },
        { type: 'CountCopy', opening: 'o', chosen: 'p', over: ['q'], voids: [{ action: 'a', fight: 'f' }] },
        { type: 'KeepEffect', effect: { name: 'Raging', does: { toHit: 2 } } },
        { type: 'ForgetEffect', name: 'Raging' },
        { type: 'SaveEncounters', encounters: [{ id: 'e', name: 'The pool', combatants: home.state.party }] },
        { type: 'RenameEncounter', encounter, name: 'The pit' },
        { type: 'AddFoes', encounter, recruits: { ...foe('Orc', { count: 2 }), hp: [3, 4] } },
        { type: 'EditFoes', encounter, edits: { [combatants[0]?.id]: patch } },
        { type: 'RemoveFoes', encounter, ids: idsOf(combatants) },
        { type: 'DeleteEncounter', encounter },
        { type: 'EnrolAll', members: [{ recruits: character('Pip'), serves: 'Brand' }] },
        { type: 'RestOnDice', dice: '1d3', totals: { [ids[0]]: 2 } },
        { type: 'Prepare', rooms: [{ name: 'Pit', area: 'Cellars', worth: 5, lots }], tables: [table] },
        { type: 'DescribeEncounter', encounter, note: 'Damp', treasure: '5 gp', worth: 5 },
        { type: 'TickEncounter', encounter, ticked: false, won: ['f'] },
        { type: 'CountFoes', encounter, unit, many: referee.any(['3', '2d4']) },
        { type: 'SetFoesHp', encounter, unit, hp: [3, 4] },
        { type: 'DeleteArea', area: 'Cellars' },
        { type: 'DeleteTable', table: 't' },
        { type: 'NoteAward', session: 's', id: 'a', kind: 'treasure', words: 'An idol', xp: 50, among: ids },
        { type: 'StrikeAward', session: 's', award: 'a' },
        { type: 'AgreeShare', session: 's', id: ids[0], share: 0.5 },
        { type: 'AgreeBonus', session: 's', id: ids[0], bonus: 5 },
        {
          type: 'AwardExperience',
          session: 's',
          began: 1,
          fights: ['f'],
          parts: [{ id: ids[0], xp: 50, from: 0, terms }],
        },
        { type: 'GainLevel', id: ids[0], session: 's', level: 5, hp: '1d8', sheet: { toHit: 2 } },
      ])
      tried.add(sound.type)
      unlessRefused(() => home.send(referee.roll(2) === 1 ? sound : spoilt(sound, referee)))
    }
    expectReadable(home.journal)
  })
  expect([...tried].sort()).toEqual(Object.keys(CAMPAIGN_ACTIONS).sort())
})

test.each([
  [
    { type: 'ChangeSettings', settings: { extraAttacks: 'many' } },
    'Sunder did not understand the settings.extraAttacks of that ChangeSettings.',
  ],
  [hit('Brand', 'Orc', 1.5), 'Enter a whole number from 0 to 99,999.'],
  [hit('Brand', 'Orc', 1, { faces: [21] }), 'A d20 has no 21.'],
  [add(foe('Orc', { fighting: 1e9 })), 'That sheet asks for dice that Sunder cannot roll.'],
  [add(foe('Orc', { ac: Infinity })), 'Nothing was recorded: the combatants.0.ac could not have been read back.'],
])('a refusal names its cause: %#', (command, message) =>
  expect(given(fighter('Brand'), foe('Orc')).attempt(command).message).toBe(message),
)

test('an event that could not be read back is never appended, whoever made it', () => {
  const { journal, world } = given(foe('Orc'))
  expect(() => append(journal, [{ type: 'Healed', targets: [], amount: Number.NaN }], world)).toThrow(Refusal)
  expect(() => correct(journal, [{ action: 'a', replacement: [{ type: 'Sneezed' }] }], world)).toThrow(Refusal)
})

test('a log that names a game which is not here can only be read', () => {
  const { model, address, entries } = given(foe('Orc')).journal
  const foreign = JSON.parse(JSON.stringify(entries).replace('"d20"', '"chess"'))
  expect(openJournal(model, address, foreign).unreadable).toMatchObject({ seq: 0, cause: 'damaged' })
})
