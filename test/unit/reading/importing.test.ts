import { expect, test } from 'vitest'
import { changeBestiary, MONSTERS } from '../../../src/bestiary/bestiary'
import { importsIn, mendsBetween, planMonsterImport, saveImport } from '../../../src/bestiary/importing'
import { readSource } from '../../../src/bestiary/read/source'
import { changesFrom } from '../../../src/bestiary/reading'
import { readMonster, typedMonster } from '../../../src/forms/monster-form'
import { BESTIARY } from '../../../src/log/entry'
import { journalOf, openJournal, redo, undo } from '../../../src/log/journal'
import { testWorld } from '../given'
import { read } from './given'

function run(job) {
  for (;;) {
    const { done, value } = job.next()
    if (done) return value
  }
}

const world = testWorld()
const EMPTY = journalOf(MONSTERS, BESTIARY, [])
const line = (name, hd, ac = 14) => `${name}: HD ${hd}; AC ${ac}; Atk bite (1d6)\n`
const plan = (journal, text, choices = {}, from = 'fen.txt') =>
  run(
    planMonsterImport(
      journal.state,
      readSource({ text }).candidates.map((each) => ({ ...each, from })),
      choices,
    ),
  )
const imported = (journal, ...rest) => run(saveImport(journal, plan(journal, ...rest), world))
const held = ({ state }) => state.monsters.map(({ name, hd, ac }) => `${name} ${hd} ${ac}`)

const FEN = imported(EMPTY, line('Eel', 2) + line('Newt', 1))

test.each([
  [undefined, ['Eel 2 14', 'Newt 1 14', 'EEL 2 16']],
  ['replace', ['EEL 2 16', 'Newt 1 14']],
  ['mine', ['Eel 2 14', 'Newt 1 14']],
])('a corrected monster, with the choice %s', (namesakes, expected) =>
  expect(held(imported(FEN, line('EEL', 2, 16) + line('Newt', 1), { namesakes }))).toEqual(expected),
)

test('the offer to replace says what would change', () => {
  const [{ namesake, monster }] = plan(FEN, line('Eel', 2, 16))
  expect(changesFrom(namesake, monster)).toEqual([{ label: 'AC', was: '5 [14]', now: '3 [16]' }])
})

test('among namesakes, the one that is replaced is the one that did not come again', () => {
  const pack = imported(EMPTY, line('Hound', 3) + line('Hound', 4) + line('Hound', 5))
  const corrected = line('Hound', 3) + line('Hound', 6) + line('Hound', 5) + line('Hound', 7)
  expect(held(imported(pack, corrected, { namesakes: 'replace' }))).toEqual(
    ['3', '6', '5', '7'].map((hd) => `Hound ${hd} 14`),
  )
})

test('a monster may be mended or left out, and only an unmended one keeps its remarks', () => {
  const text = ['Eel', 'Newt', 'Crab'].map((name) => line(name, 2, '14 (11)')).join('')
  const { state } = imported(EMPTY, text, { mended: { 0: { name: 'Bog eel' } }, leftOut: { 1: true } })
  expect(state.monsters.map(({ name, remarks }) => [name, remarks])).toEqual([
    ['Bog eel', undefined],
    ['Crab', ['AC: “(11)” was not used.']],
  ])
})

test('an import can be deleted later, with what was edited since and without the rest', () => {
  const both = imported(FEN, line('Crab', 3), {}, 'shore.txt')
  const [eel] = both.state.monsters
  const edited = changeBestiary(both, { type: 'Save', id: eel.id, monster: { name: 'Old eel' } }, world)
  const { ids } = importsIn(edited.state).find(({ from }) => from === 'fen.txt')
  const after = changeBestiary(edited, { type: 'Delete', ids }, world)
  expect([held(after), importsIn(after.state).map(({ from }) => from)]).toEqual([['Crab 3 14'], ['shore.txt']])
})

test('a large import takes several entries, and is still one action', () => {
  const large = imported(FEN, Array.from({ length: 600 }, (_, place) => line(`Rat no${place}`, 1)).join(''))
  expect(large.entries.length - FEN.entries.length).toBe(3)
  expect(openJournal(MONSTERS, BESTIARY, large.entries).state).toEqual(large.state)
  expect(undo(large, world).state).toEqual(FEN.state)
  expect(redo(undo(large, world), world).state.monsters).toHaveLength(602)
})

test('in the form, what is typed over stops following the hit dice, and the rest goes on', () => {
  const [spirit] = read('Spirit: HD 4/6; AC 14/16; Atk lash (1d6/2d6); XP 75/275')
  const edit = (typed) => readMonster({ ...typedMonster(spirit), ...typed }, spirit).value
  expect(edit({})).toEqual(spirit)
  expect(edit({ hd: '6', xp: '300' })).toEqual({
    name: 'Spirit',
    hd: '6',
    ac: 16,
    xp: 300,
    attacks: [{ name: 'lash', count: 1, damage: '2d6' }],
  })
})

test('what a mend leaves alone still follows the other answers', () => {
  const text = 'Spirit: HD 4/6; AC 7; Atk lash (1d6/2d6)'
  const [{ monster }] = plan(EMPTY, text)
  const mended = { 0: mendsBetween(monster, readMonster({ ...typedMonster(monster), xp: '30' }, monster).value) }
  expect(plan(EMPTY, text, { mended, direction: 'ascending', hd: { 0: '6' } })[0].monster).toEqual({
    name: 'Spirit',
    hd: '6',
    ac: 7,
    xp: 30,
    attacks: [{ name: 'lash', count: 1, damage: '2d6' }],
  })
})

test('poison stays with an attack that is renamed', () => {
  const [wolf] = read('Wolf: HD 2; AC 13; Atk bite (1d6 + poison), claw (1d4)')
  const { value } = readMonster({ ...typedMonster(wolf), attacks: 'fangs 1d6, claw 1d4' }, wolf)
  expect(value.abilities).toMatchObject([{ name: 'Poison', on: 'fangs' }])
})
