import { readFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { FIGHT } from '../../src/engine/fight-log'
import { isFightLog } from '../../src/log/entry'
import { journalOf, openJournal } from '../../src/log/journal'
import { readBackup } from '../../src/storage/backup'
import { corrected } from './correcting'
import { fighter, first, foe, given, harm, hit, maneuver, pass, Scene, testWorld } from './given'
import { forRandomPlay, GAMES } from './random-play'
import { playAgain, RECORDED } from './recorded'

vi.mock('../../src/rules/attacks', { spy: true })
vi.mock('../../src/rules/d20', { spy: true })
vi.mock('../../src/rules/dice', { spy: true })
vi.mock('../../src/rules/extra-attacks', { spy: true })
vi.mock('../../src/rules/gates', { spy: true })
vi.mock('../../src/rules/heartbreaker', { spy: true })
vi.mock('../../src/rules/hit-dice', { spy: true })
vi.mock('../../src/rules/lethal', { spy: true })
vi.mock('../../src/engine/machine', { spy: true })
vi.mock('../../src/fight/upkeep', { spy: true })
vi.mock('../../src/fight/turns', { spy: true })

const RULES = await Promise.all([
  import('../../src/rules/attacks'),
  import('../../src/rules/d20'),
  import('../../src/rules/dice'),
  import('../../src/rules/extra-attacks'),
  import('../../src/rules/gates'),
  import('../../src/rules/heartbreaker'),
  import('../../src/rules/hit-dice'),
  import('../../src/rules/lethal'),
  import('../../src/engine/machine'),
  import('../../src/fight/upkeep'),
  import('../../src/fight/turns'),
])

function rulesRunBy(work) {
  vi.clearAllMocks()
  work()
  return RULES.flatMap(Object.entries)
    .filter(([, each]) => vi.isMockFunction(each) && each.mock.calls.length > 0)
    .map(([name]) => name)
}

const finished = (fight) => [...playAgain(fight)].at(-1).scene
const reopened = ({ model, address, entries }) => openJournal(model, address, structuredClone(entries))

test('replay runs no rule and no chart, so mending one never changes an old fight', () => {
  const { logs } = readBackup(readFileSync(new URL('../fixtures/format-1/backup.json', import.meta.url), 'utf8')).value
  const old = logs.filter(({ address }) => isFightLog(address)).map((log) => ({ ...log, model: FIGHT }))
  const played = RECORDED.slice(0, 20).map((fight) => finished(fight).journal)
  expect(rulesRunBy(() => [...old, ...played].map(reopened))).toEqual([])
  expect(rulesRunBy(() => finished(RECORDED[0]))).toContain('advance')
})

describe.each(GAMES)('in random %s play', (game) => {
  test('a log without its phases, as format 1 wrote it, is read to the same one', () =>
    forRandomPlay(
      game,
      ({ journal, fight }) => {
        // Format 1 had no riders to ask about.
        const rider = journal.entries.findIndex(({ phase }) => phase?.question?.name === 'rider')
        const entries = journal.entries.map((entry, seq) =>
          rider >= 0 && seq >= rider ? entry : { ...entry, phase: undefined },
        )
        expect(journalOf(FIGHT, journal.address, entries).state).toEqual(fight)
      },
      { fights: 20 },
    ))

  test('no new event holds a rule in words, and only an entry with a new type of event, or a new derivation, needs version 2', () => {
    const codes = new Set()
    forRandomPlay(
      game,
      ({ journal }, { before }) => {
        for (const { events, version } of journal.entries.slice(before.entries.length)) {
          expect(events.filter(({ overrode, working }) => overrode || working)).toEqual([])
          const isNew =
            /"(?:QuestionLeft|NamePutOff|AbilityUsed|Unaffected|RiderSettled|LevelDrained|EffectTicked|RisingTimed)"|"(?:abilities|does|below|host|atZero)":/
          expect(version).toBe(isNew.test(JSON.stringify(events)) ? 2 : 1)
          for (const { setAside } of events) if (setAside) codes.add(setAside.code)
        }
      },
      { fights: 30, needsAll: true },
    )
    expect(codes.size).toBeGreaterThan(2)
  })
})

test('the events that nobody tapped for are marked, and stand when the action that set them off is struck', () => {
  const scene = given(fighter('Brand'), foe('Ogre', { hd: '4', maxHp: 20 })).when(
    first('foes'),
    pass('Ogre'),
    hit('Brand', 'Ogre', 3),
  )
  const last = scene.journal.entries.at(-1)
  expect(last.events.map(({ type, automatic }) => [type, !!automatic])).toEqual([
    ['AttackMade', false],
    ['DamageDealt', false],
    ['TurnEnded', true],
    ['RoundBegan', true],
  ])
  // Any type of event can be automatic, such as harm that comes with each new round.
  const burn = { type: 'DamageDealt', targets: [scene.id('Brand')], amount: 2, automatic: true }
  scene.becomes(
    journalOf(
      FIGHT,
      scene.journal.address,
      scene.journal.entries.with(-1, { ...last, events: [...last.events, burn] }),
    ),
  )
  corrected(scene, 'Brand hits')
  expect([scene.who('Ogre').hp, scene.who('Brand').hp, scene.fight.round, scene.phase.stage]).toEqual([
    20,
    14,
    2,
    'initiative',
  ])
})

test('an aside made during a question does not bring it back once its action is undone', () => {
  const scene = given(fighter('Brand', { shield: true }), foe('Ogre', { hd: '2', maxHp: 20 }))
  scene.when(first('party'), maneuver('maim', 'Brand', 'Ogre', [1, 1]), harm(['Ogre'], 1), {
    type: 'ChooseShield',
    sunder: true,
  })
  expect([scene.undo().reload().phase.question, scene.who('Ogre').hp, scene.waiting]).toEqual([
    undefined,
    19,
    ['Brand'],
  ])
})

test('a format 1 fight left in mid-question plays on', () => {
  const { logs } = readBackup(readFileSync(new URL('../fixtures/format-1/backup.json', import.meta.url), 'utf8')).value
  const asked = new Set()
  for (const { address, entries } of logs.filter((log) => isFightLog(log.address)))
    for (const { seq } of entries) {
      const scene = new Scene(openJournal(FIGHT, address, entries.slice(0, seq + 1)), testWorld(1, 'new'))
      if (!scene.phase.question) continue
      asked.add(scene.phase.question)
      scene.when({ type: 'LeaveQuestion' }).reload()
      expect([scene.phase.question, scene.journal.unreadable, scene.journal.entries.at(-1).events[0].type]).toEqual([
        undefined,
        undefined,
        'QuestionLeft',
      ])
    }
  expect(asked.size).toBeGreaterThan(10)
})
