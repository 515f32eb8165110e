import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { livingIn } from '../../../src/campaign/party'
import { hpOf } from '../../../src/fight/derived'
import { nameOf } from '../../../src/fight/names'
import { readParty } from '../../../src/forms/party/party'
import { saveOf, toHitOf } from '../../../src/rules/d20'
import { PRESETS } from '../../../src/rules/settings'
import { runs } from '../../runs'
import { character } from '../given'
import { campaignOf } from '../home'

const read = (text, preset = 'Lethal Fighters', party = []) => readParty(text, PRESETS[preset], party)

function joined(text, preset) {
  const home = campaignOf()
  const { newcomers, problems } = read(text, preset)
  expect(problems).toEqual([])
  home.send({ type: 'EnrolAll', members: newcomers })
  return home.state.party
}

const MORGAN = { name: 'Morgan', className: 'Fighter', hd: '5', maxHp: 31, ac: 18, fighter: true, role: 'character' }

describe('a line', () => {
  test('gives a whole sheet', () => {
    expect(joined('Morgan, Fighter 5, 31 hp, AC 18, sword +1 1d8+3, longbow')).toMatchObject([
      { ...MORGAN, save: 10, attacks: [{ name: 'sword +1', damage: '1d8+3' }, { name: 'longbow' }] },
    ])
  })

  test.each([
    'Morgan (Fighter 5, 31hp, AC 1 [18])',
    '- Morgan: F5; hp 31; AAC 18',
    '3. Morgan - 5th-level fighter, 18 AC, 31 hp',
    'Morgan Fighter 5 hp 31 AC 18',
    'Morgan Fighter 5 31 hp AC 18',
    '**Morgan**, level 5 human FIGHTER, HP: 31, AC: 18',
    'Morgan\tFighter\tlevel 5\t31 hp\tAC 18',
    'Morgan, Fighter 5, 31 hp, AC 1',
  ])('may be typed as %s', (line) => {
    expect(joined(line)).toMatchObject([MORGAN])
  })

  test('keeps wounds, experience and its bonus, and what it does not know as a note', () => {
    const line = 'Odo, cleric 4, hp 18/22, XP 14,200, +5%, THAC0 18, shield, fears geese'
    const [odo] = joined(line)
    expect(odo).toMatchObject({ experience: 14_200, xpBonus: 5, toHit: 1, shield: true, note: 'fears geese' })
    expect([hpOf(odo), odo.abilities[0].name]).toEqual([18, 'Turn undead'])
    expect(read(line).newcomers[0].remarks).toEqual(['“fears geese” is kept as a note.'])
  })

  test.each(['Lethal Fighters', 'B/X and OSE'])(
    'has to-hit and a save from class and level alone, under %s',
    (preset) => {
      const [mouse] = joined('Mouse, Thief 5', preset)
      const { host } = PRESETS[preset]
      expect([toHitOf(mouse, false, host), saveOf(mouse, false, host)]).toEqual([2, host ? 13 : 11])
    },
  )

  test('makes followers, who serve whom it names or else the character above', () => {
    const party = joined('Morgan, F5\nOdo, C4\n2 spearmen, 4 hp, serves morgan\nRetainers:\nPip, 3 hp')
    const employer = ({ employer }) => party.find(({ id }) => id === employer)?.name
    expect(party.slice(2).map((each) => [nameOf(each), each.role, employer(each)])).toEqual([
      ['Spearman 1', 'retainer', 'Morgan'],
      ['Spearman 2', 'retainer', 'Morgan'],
      ['Pip', 'retainer', 'Odo'],
    ])
  })

  test('is read by the Heartbreaker’s own numbers there', () => {
    expect(
      joined('Ash, HD 3, Fighting 3, DEX 2, maille, 14 hp, sword d8, dagger\nPike, levy', 'Heartbreaker'),
    ).toMatchObject([
      {
        hd: '3',
        fighting: 3,
        dex: 2,
        armour: 'maille',
        weapon: { name: 'sword', quality: 8 },
        spares: [{ name: 'dagger' }],
      },
      { role: 'hireling', hireling: 'levy' },
    ])
  })
})

test.each([
  ['Bobbin, Halfing 2', { className: 'Halfing' }, /no table for the class “Halfing”/],
  ['Ela, Fighter/Magic-User 2/2, 250k xp', { hd: '2', experience: 250_000 }, /no table/],
  ['Nix, level 4', { hd: '4' }, /gives no class/],
  ['Nix the Thief, level 4, chain', { className: 'Thief' }, /^Armour does not set AC/],
])('“%s” says what could not be filled in', (line, sheet, remark) => {
  expect(read(line).newcomers).toMatchObject([{ recruits: { sheet }, remarks: [expect.stringMatching(remark)] }])
})

test('a spreadsheet may call a follower’s class Henchman, and give a bonus as a fraction', () => {
  expect(joined('Name,Class,Lvl,Cur HP,Max HP,XP bonus\nTam,Henchman,1,3,5,0.05')).toMatchObject([
    { role: 'retainer', hd: '1', damage: 2, xpBonus: 5 },
  ])
})

test.each([
  ['XP 17.5k', 17_500],
  ['31.7k XP', 31_700],
  ['XP 2,500, 3k gp', 2500],
  ['2k gp', undefined],
])('“%s” is %j XP', (words, experience) => {
  expect(joined(`Ann, Fighter 5, ${words}`)[0].experience).toBe(experience)
})

test('bad lines are named, and the good ones kept', () => {
  const text = 'Morgan, F5\n\nOdo, C4, 22\nMira, MU3, AC 99\nmorgan, T2\nBrand, F1\nWynn, 9/4 hp\n12 hp'
  const { newcomers, problems, leftOut } = read(text, undefined, campaignOf(character('Brand')).state.party)
  expect(newcomers.map(({ recruits }) => recruits.sheet.name)).toEqual(['Morgan'])
  expect(problems).toEqual([
    'Line 3 (Odo, C4, 22): Say what 22 is, as in “31 hp”, “AC 18” or “level 5”.',
    'Line 4 (Mira, MU3, AC 99): AC: Enter a whole number from 0 to 40.',
    'Line 5 (morgan, T2): There is already someone called morgan.',
    'Line 6 (Brand, F1): There is already someone called Brand.',
    'Line 7 (Wynn, 9/4 hp): Hp now: Enter a whole number from 0 to 4.',
    'Line 8 (12 hp): Begin the line with a name.',
  ])
  expect(leftOut.split('\n')).toHaveLength(6)
})

test.each([
  ['commas', 'Name,Class,Level,HP,AC\nMorgan,Fighter,5,31,18\n'],
  [
    'semicolons, a title and empty rows',
    'Our party;;\r\n;;\r\nNAME;CLASS;LEVEL;Max HP;AC\r\n;;;;\r\nMorgan;FIGHTER;5;31,0;18\r\n',
  ],
  ['tabs', 'Player\tCharacter\tClass/Level\tHP\tAC\nSam\tMorgan\tFighter 5\t31/31\t1 [18]'],
  ['a Markdown table', '| Name | Class | Lvl | HP | AC |\n|---|---|---|---|---|\n| Morgan | F | 5 | 31 | 18 |'],
  [
    'mixed line ends, a fence and totals',
    '```\nName,Class,Level,HP,AC\r\nMorgan,Fighter,5,31,18\nTotal,,5,31,18\r\n```',
  ],
  ['a column each', 'Name,Morgan\nClass,Fighter\nLevel,5\nHP,31\nAC,18'],
])('a spreadsheet with %s gives the same sheet', (_, text) => {
  expect(joined(text)).toMatchObject([MORGAN])
})

test('a spreadsheet may group its thousands in any way', () => {
  expect(joined('Name;XP\nAl;31.700\nBo;31 700\nCy;31,700').map(({ experience }) => experience)).toEqual([
    31_700, 31_700, 31_700,
  ])
})

test('a spreadsheet’s bad row is left under its header, and can be read again once mended', () => {
  const { problems, leftOut } = read('Name,Level,Weapons\nMorgan,5,"sword, bow"\nOdo,four,"mace, sling"')
  expect(problems).toEqual(['Row 3 (Odo,four,"mace, sling"): Level: Enter a whole number from 0 to 100.'])
  expect(joined(leftOut.replace('four', '4'))).toMatchObject([{ name: 'Odo', attacks: { length: 2 } }])
})

test('whatever is read from any text can join', () => {
  const piece = fc.constantFrom(...'Al|,|;|\n| |(|)|hp|AC|3|0|-1|99999|d6|x|F|serves|%|"|Name|constructor'.split('|'))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), fc.constantFrom('Majestic', 'Heartbreaker'), (pieces, preset) => {
      const { newcomers } = read(pieces.join(''), preset)
      expect(campaignOf().decide({ type: 'EnrolAll', members: newcomers })).toHaveLength(Math.min(1, newcomers.length))
    }),
    { seed: 18, numRuns: runs(500) },
  )
})

test('rest is a roll each for the living who are present, from the table or from Sunder', () => {
  const home = campaignOf(
    ...['Ann', 'Bo', 'Cy'].map((name) => character(name, { hp: 1 })),
    character('Di', { hp: 0, status: 'dead' }),
  )
  const [ann, , cy] = home.state.party
  home.send({ type: 'TickPresence', ids: [cy.id], present: false })
  home.world.loaded.push(2)
  home.send({ type: 'RestOnDice', dice: '1d3', totals: { [ann.id]: 3 } })
  expect(home.hp()).toEqual([4, 3, 1, 0])
  expect(livingIn(home.state).map(nameOf)).toEqual(['Ann', 'Bo', 'Cy'])
})

test('a spreadsheet’s column of spells gives the built-in ones, and keeps the rest as a note', () => {
  const [mira] = joined('Name,Class,Level,HP,Spells\nMira,Magic-user,3,9,"sleep x2; Shield, web"')
  expect(mira.abilities.map(({ name, uses }) => [name, uses])).toEqual([
    ['Sleep', 2],
    ['Web', undefined],
  ])
  expect([mira.shield, mira.note]).toEqual([undefined, 'Shield'])
})
