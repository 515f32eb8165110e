import { describe, expect, test } from 'vitest'
import { fullName } from '../../../src/bestiary/monster'
import { loneAcQuestion, settled } from '../../../src/bestiary/read/batch'
import { readSource } from '../../../src/bestiary/read/source'
import { LIMITS } from '../../../src/rules/limits'

import { brief, file, read } from './given'

// Every block here is our own invention, laid out as one book or another would.

test.each([
  [
    'Swords & Wizardry, in line',
    'Mire hag: HD 4+1; AC 5[14]; Atk 2 claws (1d4), bite (1d8 + rot); Move 9; Save 13; CL/XP 5/240',
    'Mire hag | 4+1 | 14 | 2 claws 1d4, bite 1d8',
  ],
  [
    'Swords & Wizardry, in rows',
    'Mire hag\nHit Dice: 1d4 hit points\nArmor Class: –1 [20]\nAttacks: Weapon or strike (1d6)\nMove: 9',
    'Mire hag | 1/2 | 20 | Weapon/strike 1d6',
  ],
  [
    'Old-School Essentials',
    '## Mire hag\n\nLong-armed and patient.\n\n| Armour Class | 6 [13] |\n| --- | --- |\n| Hit Dice | ½* (2hp) |\n| Attacks | 2 × claw (1d3) or 1 × gaze (sleep) |',
    'Mire hag | 1/2 | 13 | 2 claw 1d3',
  ],
  [
    'a terse one-liner',
    "**Mire hag**: AC7[12],HD3**,2×claw(1d4)+bite(2d4),THAC0 17[+2],MV90',F3,ML9,C,XP65",
    'Mire hag | 3 | 12 | 2 claw 1d4, bite 2d4',
  ],
  [
    'Basic Fantasy, wrapped',
    "3 Mire hags: AC 14 (11), HD 5-5, #At 2 \nclaws/1 bite, Dam 1d4/1d4/1d6, Mv 30',\nSv F5, ML 9\nHP 9 ☐☐☐☐☐\n8 ☐☐☐",
    'Mire hags | 5-5 | 14 | 2 claws 1d4, bite 1d6',
  ],
  [
    'Labyrinth Lord',
    'Mire hag\nNo. Enc.: 1d4\nArmor Class: 4\nHit Dice: 6 + 3\nAttacks: 2 (claw, bite)\nDamage: 1d6/1d10\nSave: F6',
    'Mire hag | 6+3 | 15 | claw 1d6, bite 1d10',
  ],
  [
    'AD&D',
    'MIRE HAG\nFREQUENCY: Rare\nARMOR CLASS: 3\nHIT DICE: 8 + 1-2\nNO. OF ATTACKS: 2\nDAMAGE/ATTACK: 2-5/2-16\nSPECIAL ATTACKS: Nil',
    'MIRE HAG | 8+1 | 16 | attack 1d4+1, attack 2d8',
  ],
  [
    'B/X, in two columns',
    'Mire hag\nArmor Class: 6 No. Appearing: 1-6\nHit Dice: 2* Save As: Fighter: 2\nAttacks: 2 claws/1 bite Morale: 9\nDamage: 1-3 each',
    'Mire hag | 2 | 13 | 2 claws 1d3, bite 1d3',
  ],
  [
    'Shadowdark',
    'MIRE HAG\nLong-armed and patient.\nAC 9, HP 30, ATK 2 claw (near) +4\n(1d8 + rot), MV near, S +3, D -1, AL C, LV 6',
    'MIRE HAG | 6 | 9 | 2 claw 1d8',
  ],
  [
    'a web table, a cell to a line',
    'Mire hag\nArmor Class\n6 [13]\nHit Dice\n1 (4hp)\nAttacks\n1 × club (1d6 or by weapon)',
    'Mire hag | 1 | 13 | club 1d6',
  ],
  [
    'a module’s prose',
    'By the well there are 2 mire hags (AC 15, HD 3, hp 9 each, claw d6 x2). They sleep.',
    'mire hags | 3 | 15 | 2 claw 1d6',
  ],
  [
    'a hug',
    'Bog bear\nArmor Class: 14\nHit Dice: 4\nNo. of Attacks: 2 claws/1 bite + hug\nDamage: 1d4/1d4/1d6 + 2d6 hug',
    'Bog bear | 4 | 14 | 2 claws 1d4, bite 1d6',
  ],
  ['three attacks in two rounds', 'Warden: AC 2; HD 7; #AT 3/2; D 1-8 + energy drain', 'Warden | 7 | 17 | attack 1d8'],
  ['an NPC', 'Warden (Ftr3): HP 17; AC 4[15]; Atk spear (1d6+1)', 'Warden | 3 | 15 | spear 1d6+1'],
  ['units after the numbers', 'Mire hag: 3 HD, AC 15, 12 hp, bite 1d8', 'Mire hag | 3 | 15 | bite 1d8'],
  [
    'an Obsidian note',
    '---\nstatblock: inline\nname: Mire hag\n---\n```statblock\nname: Mire hag\nac: 5 [14]\nhit_dice: 1-1\nattack: "1 club"\ndamage: "1d6 or by weapon"\n```\nHer AC is 11 unarmoured.',
    'Mire hag | 1-1 | 14 | club 1d6',
  ],
])('%s', (_, text, expected) => expect(read(text).map(brief)).toEqual([expected]))

test('counts, listed hp, XP and special abilities are kept', () => {
  expect(
    read(
      'Mire hags (3): HD 4; HP 15, 18, 20; AC 5[14]; Atk bite (1d6 + rot); Morale 9; CL/XP 5/1,240; Special: Breathes mud',
    ),
  ).toMatchObject([{ appearing: '3', hp: [15, 18, 20], morale: 9, xp: 1240, special: 'Breathes mud\nbite: rot' }])
})

test('pages of blocks are told from the prose between them, whatever labels the prose uses', () => {
  const block = (name) => `${name}\nHit Dice: 2\nArmor Class: 7 [12]\nAttacks: Bite (1d6)\nChallenge Level/XP: 2/30\n`
  const prose =
    'Magic Resistance: see below. A leader has AC 5 and knows\nspells of level 1: two in all. Damage is\ndoubled at night.\n'
  const monsters = read(
    `${prose}${block('Hag, Mire (Young)')}${prose}${block('Reed wolf')}Howl. All who hear it must save.\n${block('Bog eel')}`,
  )
  expect(monsters.map(fullName)).toEqual(['Hag, Mire (Young)', 'Reed wolf', 'Bog eel'])
  expect(monsters[1]).toMatchObject({ xp: 30, special: 'Howl. All who hear it must save.' })
})

test('a block with nothing but hit dice is not lost among the rest', () => {
  const text =
    'Eel\nHit Dice: 1\nArmor Class: 14\nRarity: Common\nBog mould\nHit Dice: 2\nIt only lies there.\n\nNewt\nHit Dice: 3\nArmor Class: 12'
  expect(read(text).map(brief)).toEqual(['Eel | 1 | 14 | ', 'Bog mould | 2 |  | ', 'Newt | 3 | 12 | '])
})

test('a block with neither HD nor AC is named, and is no part of the one before', () => {
  const { candidates, problems } = readSource({
    text: 'Eel\nHit Dice: 1\nAttacks: bite (1d6)\nIt bites.\nBog mould\nAttacks: touch (1d6)\nSpecial: Spores\nXP: 60',
  })
  expect([settled(candidates), problems]).toEqual([
    [{ name: 'Eel', hd: '1', attacks: [{ name: 'bite', count: 1, damage: '1d6' }] }],
    ['Bog mould has no HD, hp or AC, and was left out.'],
  ])
})

test('monsters printed side by side are read a column each, and marked for checking', () => {
  const { candidates } = readSource({
    text: '\tMud\tReed\nArmor Class:\t6\t4\nHit Dice:\t4\t5+1\nAttacks:\t2 claws/1 bite\nDamage:\t1-3/1-3/1-6\t1-4/1-4/1-8',
  })
  expect(settled(candidates).map(brief)).toEqual([
    'Mud | 4 | 13 | 2 claws 1d3, bite 1d6',
    'Reed | 5+1 | 15 | 2 claws 1d4, bite 1d8',
  ])
  expect(candidates[1].remarks).toEqual([expect.stringContaining('column 2')])
})

describe('never a silent misread', () => {
  test.each([
    ['Morale: Steady (11-12)', 'may be for 2d10'],
    ['HP: 4x2, 3x3', 'was not read'],
  ])('“%s” gets a remark', (line, remark) =>
    expect(
      readSource({ text: `Eel\nHit Dice: 1\nArmor Class: 14\nAttacks: bite (1d6)\n${line}` }).candidates[0].remarks,
    ).toEqual([expect.stringContaining(remark)]),
  )

  test('a lone AC is asked about once for the batch, and only where it could run either way', () => {
    const { candidates } = readSource({ text: 'Eel: HD 1, AC 7\nNewt: HD 1, AC 9\nCrab: HD 1, AC 16' })
    expect(loneAcQuestion(candidates)).toMatch('AC 7 for Eel, and 1 more,')
    const acs = (direction) => settled(candidates, { direction }).map(({ ac }) => ac)
    expect([acs('descending'), acs('ascending')]).toEqual([
      [12, 10, 16],
      [7, 9, 16],
    ])
  })

  test.each([
    ['5-7', ['5', '6', '7']],
    ['8, 12, or 16', ['8', '12', '16']],
    ['3 to 4*', ['3', '4']],
  ])('HD %s is asked for', (printed, hdChoices) => {
    const text = `Eel\nHit Dice: ${printed}\nArmor Class: 14`
    expect(read(text)).toEqual([{ name: 'Eel', hdChoices, ac: 14 }])
    expect(read(text, { hd: { 0: hdChoices[1] } })).toEqual([{ name: 'Eel', hd: hdChoices[1], ac: 14 }])
  })

  test.each(['1-Jan', 'Jan-02', '2026-01-02', '1/2/2026', '01.02.2026', '46023'])(
    'HD “%s” is named as a date',
    (date) => {
      const [{ monster, remarks }] = file('a.csv', `Name,HD,AC,Attacks\nEel,${date},14,bite 1d6`).candidates
      expect([monster.hd, remarks]).toEqual([undefined, [expect.stringContaining('is a date: a spreadsheet')]])
    },
  )

  test('a spreadsheet’s error is not taken for a number', () => {
    const [{ monster, remarks }] = file('a.csv', 'Name,HD,AAC\nEel,1,#DIV/0!').candidates
    expect([monster.ac, remarks[0]]).toEqual([undefined, 'AC “#DIV/0!” was not read.'])
  })

  test('no entry is dropped without a word', () => {
    expect(file('a.csv', 'Name,HD,AC\nEel,1,14\nNewt,,\nCrab,2,15,extra').problems).toEqual([
      expect.stringMatching(/^Row 4 \(Crab\) has more cells/),
      'Row 3 (Newt) has no numbers, and was left out.',
    ])
    expect(file('a.jsonl', '{"name":"Eel","hd":1}\n{"name":\n{"name":"Crab","hd":2}').problems).toEqual([
      'Line 2 is not whole JSON, and was left out.',
    ])
    expect(readSource({ text: 'Eel: HD 1; AC none to speak of; Morale 55%' }).candidates[0].remarks).toContain(
      'Morale “55%” was not read.',
    )
  })

  test.each([
    [{ text: 'Once upon a time.' }, 'No stat block was found'],
    [{ text: 'x'.repeat(LIMITS.pastedText + 1) }, 'at most 1 MB'],
    [{ fileName: 'a.txt', bytes: new Uint8Array(LIMITS.bestiaryFile + 1) }, 'at most 10 MB'],
    [{ fileName: 'a.csv', bytes: Uint8Array.of(0xff, 0xfe, 78, 0) }, 'not UTF-8'],
    [{ text: '[{"name":"Eel","hd":1},\n{"name":' }, 'line 2'],
    [{ fileName: 'a.json', bytes: new TextEncoder().encode('['.repeat(100_000)) }, 'could not be taken apart'],
  ])('bad input %# is refused with its cause', (source, cause) =>
    expect(readSource(source)).toMatchObject({ candidates: [], problems: [expect.stringContaining(cause)] }),
  )
})

describe('files', () => {
  const CSV = 'Name,Hit Dice,AC,Attacks,Damage,Morale\nBog eel,1-1,14,1 bite,1d6,7\n"Hag, Mire",1/2,12,2 claws,1d4,9\n'
  const records = [
    { name: 'Bog eel', hitDice: '1-1', ac: 14, attacks: '1 bite', damage: '1d6', morale: 7 },
    { name: 'Hag, Mire', hitDice: '1/2', ac: 12, attacks: '2 claws', damage: '1d4', morale: 9 },
  ]
  const separated = (by) => CSV.replace(/,(?! )/g, by)
  const shouted = JSON.stringify(records).replace(/"\w+":/g, (key) => key.toUpperCase())

  test.each([
    ['a.csv', CSV],
    ['semicolons.csv', separated(';')],
    ['excel.csv', `\uFEFFsep=;\r\n${separated(';').replaceAll('\n', '\r\n')}`],
    ['a.tsv', separated('\t')],
    ['pasted from a spreadsheet', separated('\t')],
    [
      'titled.csv',
      `My monsters,,,,,\n,,,,,\n${CSV.replace(/^.*/, (head) => head.toUpperCase()).replaceAll('\n', '\n\n')}`,
    ],
    [
      'a.md',
      `# Monsters\n\n| Name | HD | AC | Attacks | Morale |\n|---|---|---|---|---|\n| Bog eel | 1-1 | 14 | bite (1d6) | 7 |\n| Hag, Mire | ½ | 12 | 2 claws (1d4) | 9 |`,
    ],
    ['a.json', JSON.stringify(records)],
    ['fenced.json', `\`\`\`json\n${JSON.stringify(records).replace('Bog eel', 'Bog\u00A0eel')}\n\`\`\`\n`],
    ['loose.json', `\uFEFF${shouted.replace(/\]$/, ',]')}`],
    ['wrapped.json', JSON.stringify({ title: 'Mine', monsters: records }, null, 2)],
    ['keyed.json', JSON.stringify(Object.fromEntries(records.map(({ name, ...rest }) => [name, rest])))],
    ['a.jsonl', `${records.map((each) => JSON.stringify(each)).join('\n\n')}\n`],
    [
      'a.yaml',
      records
        .map(
          (each) =>
            `- ${Object.entries(each)
              .map(([key, value]) => `${key}: ${value}`)
              .join('\n  ')}`,
        )
        .join('\n'),
    ],
  ])('%s gives the same monsters', (name, text) => {
    const { candidates, problems } = file(name, text)
    expect([settled(candidates).map((each) => `${brief(each)} | ${each.morale}`), problems]).toEqual([
      ['Bog eel | 1-1 | 14 | bite 1d6 | 7', 'Hag, Mire | 1/2 | 12 | 2 claws 1d4 | 9'],
      [],
    ])
  })

  test('numbers as a spreadsheet writes them, and its row of totals', () => {
    const { candidates, problems } = file(
      'a.csv',
      'Name,HD,AC,XP\nEel,2.0,1.4E+01,"1,250"\nNewt,２,１４,1.25E+03\nTotal,4,28,2500',
    )
    expect(settled(candidates)).toMatchObject(Array(2).fill({ hd: '2', ac: 14, xp: 1250 }))
    expect(problems).toEqual(['Row 4 is a total, and was left out.'])
  })

  test('headings that begin with #, and a column that marks who needs silver', () =>
    expect(
      settled(file('a.csv', 'Name,HD,AC,#AT,Dmg,#APP,Silver/Magic\nEel,2,14,2,1d6,2-8,*').candidates),
    ).toMatchObject([{ attacks: [{ count: 2 }], appearing: '2d4', abilities: [{ kind: 'ward' }] }]))

  test('unknown columns can be mapped', () => {
    const text = 'Wesen;TW;RK\nAal;2;14'
    expect(file('a.csv', text)).toMatchObject({
      candidates: [],
      columns: { length: 3 },
      problems: [expect.stringContaining('Say what each column holds')],
    })
    expect(settled(file('a.csv', text, { Wesen: 'name', TW: 'hd', RK: 'ac' }).candidates)).toEqual([
      { name: 'Aal', hd: '2', ac: 14 },
    ])
  })

  test.each(['data', 'system'])('a Foundry actor with its numbers under `%s`', (key) => {
    const weapon = (name, damage, pattern, max) => ({
      name,
      type: 'weapon',
      [key]: { damage, pattern, counter: { max } },
    })
    const actor = {
      name: 'Bog eel',
      [key]: { hp: { hd: '3d8 + 1', max: 14 }, ac: { value: 7 }, aac: { value: 12 }, details: { xp: '50', morale: 8 } },
      items: [
        weapon('Fin', '1d4', 'green', 2),
        weapon('Bite', '2d4', 'red', 1),
        { name: 'Slick', type: 'ability', [key]: { description: '<p>Hard to hold.</p>' } },
      ],
    }
    const [monster] = settled(file('actors.db', JSON.stringify(actor)).candidates)
    expect([brief(monster), monster]).toMatchObject([
      'Bog eel | 3+1 | 12 | 2 Fin 1d4 or Bite 2d4',
      { hp: [14], xp: 50, morale: 8, special: 'Slick: Hard to hold.' },
    ])
  })
})
