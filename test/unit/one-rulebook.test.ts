import { describe, expect, test } from 'vitest'
import { classicsFor } from '../../src/bestiary/classics-in-play'
import { fieldsFor } from '../../src/forms/fields'
import { readParty } from '../../src/forms/party/party'
import { aimAt } from '../../src/games/d20/aim'
import { figureTables } from '../../src/review/figure-tables'
import { figuresOf } from '../../src/review/figures'
import { marksOf } from '../../src/review/marks'
import { playersFight, playersStory } from '../../src/review/players/projection'
import { REGENERATION } from '../../src/rules/abilities/powers'
import { freshGear } from '../../src/rules/heartbreaker'
import { houseRulesFor } from '../../src/rules/house-rules'
import { PRESETS } from '../../src/rules/settings'
import { character, first, foe, harm, hit, strike, under } from './given'
import { read } from './reading/given'

const BX = PRESETS['B/X and OSE']

describe('Staggered', () => {
  const halfDead = (settings) =>
    under(settings)
      .given(character('Ash', { toHit: 1 }), foe('Ogre', { maxHp: 20 }))
      .when(first('party'), hit('Ash', 'Ogre', 10))

  function everythingTold({ fight, journal, story }) {
    const known = playersFight(journal)
    const marks = [fight, known.state].flatMap((each) => marksOf(each.roster[1], each))
    return [...story, ...playersStory(known.effective), ...marks].map(({ text }) => text).join(' ')
  }

  test.each([
    ['Lethal Fighters', PRESETS['Lethal Fighters'], 4],
    ['Majestic', PRESETS.Majestic, 0],
    ['B/X', BX, 0],
    ['Majestic with maneuvers', { ...PRESETS.Majestic, maneuvers: true }, 4],
    ['Majestic as the first release kept it', { ...PRESETS.Majestic, staggering: undefined }, 4],
  ])('is told under %s only if its rules use it', (_, settings, times) =>
    expect(everythingTold(halfDead(settings)).match(/Staggered/g) ?? []).toHaveLength(times),
  )

  test('gives no advantage once it is left out', () => {
    const edgeUnder = (staggering) => {
      const { fight } = halfDead({ ...BX, advantageOnStaggered: true, staggering })
      return aimAt(fight, ...fight.roster, {}).edge
    }
    expect(['used', 'left out'].map(edgeUnder)).toEqual(['advantage', undefined])
  })
})

test.each([
  ['Lethal Fighters', ['stunts', 'advantageOnStaggered', 'halfHdFoe', 'sunderedToday']],
  ['Majestic', ['staggering', 'skilled']],
  ['B/X and OSE', ['staggering']],
  ['Heartbreaker', []],
])('%s asks about the details of no rule that it does without', (preset, asked) => {
  const settings = PRESETS[preset]
  const fields = ['character', 'monster'].flatMap((role) => fieldsFor({ role, settings }).map(([key]) => key))
  const details = /^(?:staggering|stunts|advantageOnStaggered|halfHdFoe|monstersCleave|sunderedToday|skilled)$/
  expect([...houseRulesFor(settings), ...fields].filter((key) => details.test(key))).toEqual(asked)
})

test('under B/X the built-in monsters are worth what B/X gives', () => {
  const xpOf = (host) =>
    ['Goblin', 'Ghoul', 'Wight', 'Troll', 'Hill giant', 'Red dragon'].map(
      (name) => classicsFor({ host }).find((each) => each.name === name).xp,
    )
  expect(xpOf('bx')).toEqual([5, 25, 50, 650, 650, 2300])
  expect(xpOf(undefined).slice(0, 4)).toEqual([10, 60, 240, 800])
})

test('a troll that may still rise is nobody’s kill', () => {
  const scene = under({}).given(character('Ash'), foe('Troll', { maxHp: 9, abilities: [REGENERATION] }))
  scene.when(harm(['Troll'], 9, { actor: 'Ash' }))
  const kills = () => figuresOf(scene.journal).tallies.find(({ name }) => name === 'Ash').kills
  expect(kills()).toBe(0)
  scene.when({ type: 'Affect', targets: ['Troll'], effect: { kind: 'status', status: 'dead' } })
  expect(kills()).toBe(1)
})

describe('a pasted line', () => {
  const pasted = (text, settings = BX) => {
    const { newcomers, problems } = readParty(text, settings, [])
    expect(problems).toEqual([])
    return newcomers.map(({ recruits, remarks }) => ({ ...recruits.sheet, remarks }))
  }

  test('gives a caster their spells, and counts those that are named twice', () =>
    expect(
      pasted('Odo, Cleric 4, spells: bless, Cure light wounds x2, hold person, Hold person, mace 1d6')[0].abilities.map(
        ({ name, uses }) => [name, uses],
      ),
    ).toEqual([
      ['Turn undead', undefined],
      ['Cure light wounds', 2],
      ['Hold person', 2],
      ['Bless', undefined],
    ]))

  test.each([
    ['Pip, Thief 3, Dex 17', BX, 'DEX 17'],
    ['Pip, retainer, morale 2d6', BX, 'morale dice 2'],
    ['Hob, mercenary, morale 8', PRESETS.Heartbreaker, 'morale 8'],
    ['Ash, HD 3, Fighting 3, Str 16, THAC0 17', PRESETS.Heartbreaker, 'Strength 16, THAC0 17'],
  ])('“%s” keeps as a note what its game has no place for', (line, settings, note) =>
    expect(pasted(line, settings)).toMatchObject([{ note, remarks: [`“${note}” is kept as a note.`] }]),
  )

  test('gives no daily uses of a flask or a potion', () => {
    const [{ abilities, note }] = pasted('Durgan, Dwarf 3, healing potion x2, oil, oil')
    expect([abilities.map(({ name, uses }) => [name, uses]), note]).toEqual([
      [
        ['Oil', undefined],
        ['Healing potion', undefined],
      ],
      'healing potion x2',
    ])
  })

  test.each([
    ['Levy, Fighter 2', BX],
    ['Levy, HD 2, Fighting 2', PRESETS.Heartbreaker],
  ])('“%s” is a character, whatever their name', (line, settings) =>
    expect(pasted(line, settings)).toMatchObject([{ role: 'character' }]),
  )

  test('says when a to-hit looks like a THAC0', () =>
    expect(pasted('Ann, Fighter 4, to-hit 17')[0].remarks).toEqual([expect.stringContaining('THAC0')]))

  test('says when Strength may be in the damage twice', () =>
    expect(pasted('Hild, Fighter 5, Str 16, sword 1d8+2\nBo, Fighter 5, Str 16, sword 1d8')).toMatchObject([
      { remarks: [expect.stringContaining('Strength adds +2')] },
      { remarks: [] },
    ]))

  test.each(['ascending', 'descending'])('gives one bonus from a THAC0 or a to-hit, with AC %s', (acStyle) =>
    expect(pasted('Ann, THAC0 17\nBo, to-hit +2', { ...BX, acStyle })).toMatchObject([{ toHit: 2 }, { toHit: 2 }]),
  )

  test('knows a hireling by their kind, and their morale dice', () =>
    expect(
      pasted('Ash, HD 3\n2 levies\nTorchbearer\nLev, levy, morale 3d6', PRESETS.Heartbreaker).slice(1),
    ).toMatchObject([
      { hireling: 'levy' },
      { hireling: 'bearer' },
      { hireling: 'levy', moraleDice: 3, weapon: undefined },
    ]))
})

test('where AC descends the form takes a THAC0, and refuses a bonus', () => {
  const context = { role: 'character', settings: { ...BX, acStyle: 'descending' } }
  const field = new Map(fieldsFor(context)).get('toHit')
  expect([field.label(context), field.read('17', context).value, field.show({ toHit: 2 }, context)]).toEqual([
    'THAC0',
    { toHit: 2 },
    '17',
  ])
  expect(field.read('+2', context).error).toMatch('THAC0')
})

test('a monster can be written in the Heartbreaker’s own words', () =>
  expect(read('Bog knight: HD 5, 22 hp, maille, 2 attacks')).toMatchObject([
    { name: 'Bog knight', hd: '5', hp: [22], ac: 14, attacks: [{ count: 2 }] },
  ]))

test.each([
  ['sword', 'counter', 'Near'],
  ['short bow', undefined, 'Close'],
])('in the Heartbreaker, 1 damage with a %s', (weapon, question, distance) => {
  const scene = under(PRESETS.Heartbreaker)
    .given(character('Dov', { fighting: 1, weapon: freshGear(weapon) }), foe('Orc', { ac: 10, distance: 'Close' }))
    .when(strike('Dov', 'Orc', 1, 2))
  expect([scene.phase.question, scene.who('Orc').distance]).toEqual([question, distance])
})

test('in the Heartbreaker, where every blow hits, no built-in monster speaks of a roll to hit', () => {
  const specials = new Map(classicsFor(PRESETS.Heartbreaker).map(({ name, special }) => [name, special]))
  expect([specials.get('Orc'), specials.get('Berserker')]).toEqual([undefined, 'Never retreats.'])
  expect([...specials.values()].join(' ')).not.toMatch(/to hit/)
})

test.each([
  ['sword', 'Near'],
  ['longbow', 'Close'],
])('in the Heartbreaker, a maim with a %s leaves a Close foe %s', (weapon, distance) => {
  const scene = under(PRESETS.Heartbreaker)
    .given(character('Dov', { fighting: 1, weapon: freshGear(weapon) }), foe('Orc', { distance: 'Close' }))
    .when({ type: 'TryCalledShot', kind: 'maim', actor: 'Dov', target: 'Orc', successes: [true, true], override: true })
  expect(scene.who('Orc')).toMatchObject({ maimed: true, distance })
})

test('hits are counted where an attack can miss, though none has, and not in the Heartbreaker', () => {
  const head = ({ journal }) => figureTables(figuresOf(journal))[0].head
  const cast = [character('Dov', { fighting: 1 }), foe('Orc', { ac: 10 })]
  expect(
    head(
      under(BX)
        .given(...cast)
        .when(hit('Dov', 'Orc', 2)),
    ),
  ).toContain('Hits')
  expect(
    head(
      under(PRESETS.Heartbreaker)
        .given(...cast)
        .when(strike('Dov', 'Orc', 1, 3)),
    ),
  ).not.toContain('Hits')
})
