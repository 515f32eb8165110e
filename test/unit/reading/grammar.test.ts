import { describe, expect, test } from 'vitest'
import { bestiaryCsv } from '../../../src/bestiary/export'
import { withHd } from '../../../src/bestiary/monster'
import { settled } from '../../../src/bestiary/read/batch'
import { readSource } from '../../../src/bestiary/read/source'
import { makeAttacks } from '../../../src/rules/attack-text'
import { brief, eel, file, read } from './given'

describe('whole routines, with nothing left over', () => {
  test.each([
    ['Atk 2×claw(1d4)+bite(2d4)', '2 claw 1d4, bite 2d4'],
    ['Atk two claws (1d4 each) and a bite for 1d8 damage', '2 claws 1d4, bite 1d8'],
    ['Atk 2 claws 1d4 bite 2d6', '2 claws 1d4, bite 2d6'],
    ['Atk claw/claw/bite (1d4/1d4/1d8)', '2 claw 1d4, bite 1d8'],
    ['Atk claw/claw/bite 1d4/1d4/1d8', '2 claw 1d4, bite 1d8'],
    ['Atk claws d6 & d6, bite d10', '2 claws 1d6, bite 1d10'],
    ['Atk bite (1d8 plus 1d4), tail (1d6+1d4+2)', 'bite 1d8+1d4, tail 1d6+1d4+2'],
    ['Atk bite (1d6 × 10)', 'bite 1d6x10'],
    ['Atk bite (1d6 per HD)', 'bite 2d6'],
    ['Atk sword (1d8), bow (1d6)', 'sword 1d8 or bow 1d6'],
    ['Atk sword +2 (1d8+2) and +1 dagger (1d4+1)', 'sword +2 1d8+2, dagger +1 1d4+1'],
    ['Atk bite (1d6) or by weapon', 'bite 1d6'],
    ['Atk touch (rust)', 'touch 0'],
    ['#AT 1 or 2; D 1-8 or 1-4/1-4', 'attack 1d8 or 2 attack (way 2) 1d4'],
    ['#AT 3 (claws, bite); D 1-3/1-3/2-8', '2 claws 1d3, bite 2d4'],
    ['#AT 2; D 2d4/d6+4', 'attack 2d4, attack 1d6+4'],
    ['Atk 1 weapon or 2 claws/1 bite; Dam 1d6 or 1d4/1d4/1d8', 'weapon 1d6 or [2 claws 1d4, bite 1d8]'],
    ['Atk 2 claws + 1 bite; Dam 2-5/2-5/1-10', '2 claws 1d4+1, bite 1d10'],
    ['Atk claw/claw/bite 1-3/1-3/1-6', '2 claw 1d3, bite 1d6'],
    ['Atk claws (1d4/1d4)', '2 claws 1d4'],
    ['Atk claws (2x1d4)', '2 claws 1d4'],
    ['Atk 2 claws and 1 bite (1d6 each)', '2 claws 1d6, bite 1d6'],
    ['Atk 2 tusks or 1 trample; Dam 2d4/4d8', '2 tusks 2d4 or trample 4d8'],
    ['#AT 1; Dam 2-8 (or by weapon)', 'attack 2d4'],
    ['\nAttack: 2 claws (1d3)\nAttack: bite (1d6)\nMorale: 8', '2 claws 1d3, bite 1d6'],
    [
      'Atk 1 bite, 1 stinger or 2 talons, 1 stinger; Dam 2d8 bite, 1d6 sting, 1d10 talon',
      'bite 2d8, stinger 1d6 or [2 talons 1d10, stinger 1d6]',
    ],
    ['Atk 4 weapons; Dam 1d6 or by weapon (each)', '4 weapons 1d6'],
  ])('%s', (printed, attacks) => {
    const { monster, remarks } = eel(printed)
    expect([makeAttacks(monster.attacks), remarks]).toEqual([attacks, []])
  })

  test.each([
    ['Atk bite +7 melee (1d6), 2 claws +4 melee (1d4)', 7, 'bite 1d6, 2 claws 1d4 (-3 to hit)'],
    ['Atk +3, 2 × claws (1d3)', 3, '2 claws 1d3'],
    ['Atk bite (+2, 1d6)', 2, 'bite 1d6'],
    ['THAC0 17; Atk 2 hooves (1d8), horn (1d6) (+3 to hit)', 2, '2 hooves 1d8, horn 1d6 (+3 to hit)'],
    ['Atk bite -2 to hit 1d6', undefined, 'bite 1d6 (-2 to hit)'],
  ])('the bonus in “%s”', (printed, toHit, attacks) => {
    const { monster } = eel(printed)
    expect([monster.toHit, makeAttacks(monster.attacks)]).toEqual([toHit, attacks])
  })

  test.each([
    ['D12 W13 P14 B15 S16 (1)', [12, 13, 14, 15, 16]],
    ['D10 R11 H12 B13 S14', [10, 11, 12, 13, 14]],
    ['F4', [10, 11, 12, 13, 14]],
    ['Cleric: 5', [9, 10, 12, 14, 12]],
    ['Normal Man', [14, 15, 16, 17, 18]],
    ['Fort +2, Ref +1, Will +0', undefined],
  ])('five saves from “%s”', (printed, saves) => expect(eel(`Save ${printed}`).monster.saves).toEqual(saves))
})

describe('what is not used, or is guessed, gets a remark', () => {
  test.each([
    ['Atk bite (1d4 + 1d4/round)', '“1d4/round” was not used'],
    ['Atk bite (1d4 + 1 point of strength)', '“1 point of strength” was not used'],
    ['Atk 1 bite + engulf on a roll of 19 or 20; Dam 2d6', '“engulf on a roll of 19 or 20” was not used'],
    ['Atk 1d8 spikes (1d6)', '“made 1d8 times” was not used'],
    ['Atk 1 weapon; Dam 2d4 or by weapon +1', '“by weapon + 1” was not used'],
    ['Atk 3 bites; Dam 1d6 snake bite, 1d8 cat bite', '“1d8 cat bite” was not used'],
    ['#AT 3; D 1-4/1-8', '“a count of 3” was not used'],
    ['Atk 1 bite/2 claws; Dam 1d4/1d4/1d8', 'Its claws are given different dice'],
    ['Atk lance (1d6 x2 on charge)', '“x2 on charge” was not used'],
    ['Atk longsword +4 (1d8+1)', 'is taken for a magic weapon'],
    ['Atk dagger (1d4), fireball (5d6)', 'For its fireball: “5d6” was not used'],
    ['Atk bite +6 melee (1d6), slam +8 melee (1d8); Act 1d20', 'Action dice “1d20” were not used'],
    ['#AT 4 (claw, bite); D 1-4/1-8', 'it says 4, and lists 2'],
    ['Atk bite (1d6); Dam 1d8', 'Damage “1d8” is not what its attacks say'],
    ['Atk 99 bites (1d6)', 'is made 50 times, not 99'],
    ['Atk club (1d6) or fist (1d4), bite (1d4)', '“bite” is taken to go with either side'],
    ['Atk bite +7 to hit (1d6)', 'is taken as its whole attack bonus'],
    ['Atk bite (1d6); Act 2d20', 'Action dice “2d20” were not used'],
    ['#AT 1; D Halberd', 'No dice are printed for “Halberd”'],
    ['#AT 1; D By weapon type', 'No dice are printed for “weapon”'],
    ['Atk gaze (2d6)', 'No attacks were read'],
    ['ML 7', 'No attacks were read'],
  ])('%s', (printed, remark) => expect(eel(printed).remarks).toContainEqual(expect.stringContaining(remark)))

  test.each([
    ['HD 2; AC 14 (11)', 'AC: “(11)” was not used.'],
    ['HD 2; AC 5 [14] or 4 [15] with shield', 'AC: “or 4 [15] with shield” was not used.'],
    ['HD 2; AC 5 [17]', 'AC 5 and [17] do not agree. It has ascending 17.'],
    ['HD 3 (CR 6); AC 14', 'HD: “(CR 6)” was not used.'],
    ['HD 2½; AC 14', 'HD “2 1/2” was not read.'],
    ['HD 2 (9hp); HP 12; AC 14', 'HD: “9 hp” was not used.'],
  ])('%s', (printed, remark) =>
    expect(readSource({ text: `Eel: ${printed}; Atk bite (1d6)` }).candidates[0].remarks).toEqual([remark]),
  )
})

describe('numbers that follow the chosen hit dice', () => {
  const SPIRIT =
    'Spirit\nAC: 7 / 5 / 3\nHD: 4 / 6 / 8 (18 / 27 / 36hp)\nAttacks: 1 lash (1d6 / 2d6 / 3d6) or breath (1d6 per HD)\nTHAC0: 16 / 14 / 12\nSave: 13, 11, or 8\nXP: 75 / 275 / 1,200'

  test('each is taken from its list', () => {
    const [monster] = read(SPIRIT, { hd: { 0: '8' } })
    expect([brief(monster), monster]).toMatchObject([
      'Spirit | 8 | 16 | lash 3d6',
      { hp: [36], toHit: 7, save: 8, xp: 1200, abilities: [{ name: 'Breath', damage: '8d6' }] },
    ])
  })

  test('they are kept for a choice made later, through CSV too', () => {
    const [open] = read(SPIRIT)
    const [back] = settled(file('out.csv', bestiaryCsv([open])).candidates)
    expect(back).toEqual(open)
    expect(withHd(back, '6')).toEqual(read(SPIRIT, { hd: { 0: '6' } })[0])
    expect(withHd(back, '6')).toMatchObject({ ac: 14, xp: 275 })
  })

  test('heads, hp for each die, and XP listed under each number of dice', () => {
    const text =
      'Hydra: HD 5-7 (8hp per HD); AC 14; Atk 5-7 bites (1d6); CL/XP 5 HD (7/600), 6 HD (8/800), 7 HD (9/1,100)'
    expect(read(text, { hd: { 0: '7' } })).toMatchObject([{ hp: [56], xp: 1100, attacks: [{ count: 7 }] }])
  })

  test('fewer steps of damage than choices are spread over them, with a remark', () => {
    const text = 'Oak: HD 7-12; AC 14; Atk 2 strikes (2d6, 3d6, or 4d6)'
    expect(['8', '9', '12'].map((hd) => read(text, { hd: { 0: hd } })[0].attacks[0].damage)).toEqual([
      '2d6',
      '3d6',
      '4d6',
    ])
    expect(readSource({ text }).candidates[0].remarks).toEqual([expect.stringContaining('is spread evenly')])
  })

  test('the dice of three attacks are not those of three choices', () =>
    expect(read('Wyrm: AC 3 [16]; HD 6-8; D 1-4/1-4/3-18', { hd: { 0: '8' } }).map(brief)).toEqual([
      'Wyrm | 8 | 16 | 2 attack 1d4, attack 3d6',
    ]))

  test('a list of another length is not guessed at', () => {
    const [{ monster, remarks }] = readSource({ text: 'Eel: HD 4-6; AC 14; Atk bite (1d6); XP 75/275' }).candidates
    expect([monster.xp, remarks]).toEqual([undefined, [expect.stringContaining('does not give one for each choice')]])
  })
})
