import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { makeAttacks } from '../../src/rules/attack-text'
import { attributeModifier } from '../../src/rules/d20'
import { fairRoller, makeDice, parseDice, rollDice } from '../../src/rules/dice'
import { budgetCostOf, makeHitDice, parseHitDice, rollHp, wholeHd } from '../../src/rules/hit-dice'
import { moraleChance } from '../../src/rules/morale-odds'
import { parseAttacks } from '../../src/rules/parse-attacks'
import { seededRoller } from '../../src/rules/seeded-dice'

describe('dice', () => {
  test.each([
    { typed: 'd6', read: '1d6' },
    { typed: ' 2D6 + 1 ', read: '2d6+1' },
    { typed: '1d8−1', read: '1d8-1' },
    { typed: 'd%', read: '1d100' },
    { typed: '3d6 × 10', read: '3d6x10' },
    { typed: '1d8+1d6-1d4', read: '1d8+1d6-1d4' },
  ])('$typed is $read', ({ typed, read }) => expect(makeDice(parseDice(typed).value)).toBe(read))

  test.each(['', 'abc', '2d', '0d6', '1d0', '1d6+', '1 2d6', '1d6x0'])('"%s" is not dice', (typed) =>
    expect(parseDice(typed).error).toMatch(/Write dice like/),
  )

  test('more than 1,000 dice are refused by name', () => {
    expect(parseDice('1000d6').ok).toBe(true)
    expect(parseDice('600d6+401d4').error).toBe('One roll takes at most 1,000 dice.')
  })

  test('a roll keeps its faces and does its sum', () => {
    const faces = [3, 5, 2]
    expect(rollDice(parseDice('2d6-1d4+1x10').value, () => faces.shift())).toMatchObject({
      faces: [3, 5, 2],
      total: 70,
    })
  })

  test('a word that would favour low faces is thrown away', () => {
    const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5]
    expect(fairRoller(() => words.shift())(6)).toBe(6)
    expect(words).toEqual([])
  })

  test('seeded dice fall evenly', () => {
    const roll = seededRoller(7)
    const counts = Array(20).fill(0)
    for (let thrown = 0; thrown < 100_000; thrown++) counts[roll(20) - 1]++
    // Chi-squared with 19 degrees of freedom passes 43.8 once in a thousand.
    expect(counts.reduce((sum, seen) => sum + (seen - 5000) ** 2 / 5000, 0)).toBeLessThan(43.8)
  })
})

describe('hit dice', () => {
  test.each([
    { written: '4+1', whole: 4, cost: 5, least: 5, most: 33 },
    { written: '1-1', whole: 1, cost: 1, least: 1, most: 7 },
    { written: '2-1', whole: 2, cost: 2, least: 1, most: 15 },
    { written: '1/2', whole: 0, cost: 1, least: 1, most: 4 },
    { written: '1+3', whole: 1, cost: 2, least: 4, most: 11 },
  ])('$written is $whole whole, costs $cost and has $least to $most hp', ({ written, ...expected }) => {
    const hd = parseHitDice(written).value
    expect({
      whole: wholeHd(hd),
      cost: budgetCostOf(hd),
      least: rollHp(hd, () => 1),
      most: rollHp(hd, (sides) => sides),
    }).toEqual(expected)
    expect(makeHitDice(hd)).toBe(written)
  })

  test.each(['abc', '', '4+', '-1', '1/3', '101'])('"%s" is refused', (typed) =>
    expect(parseHitDice(typed).ok).toBe(false),
  )
})

describe('attacks', () => {
  test('a typed list gives counts, dice and alternatives', () => {
    expect(parseAttacks('2 claws (d4), bite 1d8 + 1 or gaze').value).toEqual([
      { name: 'claws', count: 2, damage: '1d4' },
      { name: 'bite', count: 1, damage: '1d8+1' },
      { name: 'gaze', count: 1, instead: true },
    ])
  })

  test('square brackets hold a whole routine, and an attack can have a bonus of its own', () => {
    const typed = 'claws 1d4, bite 1d8 or [2 talons 1d6, sting 1d4 (-1 to hit)] or tail 1d2'
    expect(parseAttacks(typed).value.slice(2)).toEqual([
      { name: 'talons', count: 2, damage: '1d6', instead: true },
      { name: 'sting', count: 1, damage: '1d4', toHit: -1, instead: true, along: true },
      { name: 'tail', count: 1, damage: '1d2', instead: true },
    ])
    expect(makeAttacks(parseAttacks(`[${typed.replace(' or', '] or')}`).value)).toBe(typed)
  })

  test('dice in the wrong place are named, not dropped', () =>
    expect(parseAttacks('1d6 bite').error).toMatch(/put the dice last/))

  test('printing then reading changes nothing', () => {
    const attack = fc.record(
      {
        name: fc.constantFrom('claw', 'great axe', 'tail'),
        count: fc.integer({ min: 1, max: 12 }),
        damage: fc.constantFrom('1d4', '2d6+1', '1'),
        instead: fc.constant(true),
      },
      { requiredKeys: ['name', 'count'], noNullPrototype: true },
    )
    fc.assert(
      fc.property(fc.array(attack), (rest) => {
        const attacks = [{ name: 'bite', count: 1 }, ...rest]
        expect(parseAttacks(makeAttacks(attacks)).value).toEqual(attacks)
      }),
      { seed: 1 },
    )
  })
})

test('an attribute gives +1 for each 3 points, at most +3', () =>
  expect([3, 8, 9, 11, 12, 15, 18, 25].map(attributeModifier)).toEqual([-2, -1, 0, 0, 1, 2, 3, 3]))

test('morale 7 holds 21 times in 36', () => expect([2, 7, 12].map(moraleChance)).toEqual([1 / 36, 21 / 36, 1]))
