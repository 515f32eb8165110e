import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { CLASSICS } from '../../../src/bestiary/classics'
import { bestiaryCsv } from '../../../src/bestiary/export'
import { Monster } from '../../../src/bestiary/monster'
import { statLine } from '../../../src/bestiary/print'
import { settled } from '../../../src/bestiary/read/batch'
import { plain } from '../../../src/log/entry'
import { runs } from '../../runs'

import { file, read } from './given'

const seeded = { seed: 2026, numRuns: runs(400) }
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined })
const between = (min, max) => fc.integer({ min, max })
const dice = fc
  .tuple(between(1, 9), fc.constantFrom(2, 4, 6, 8, 12), fc.constantFrom('', '+1', '-2'))
  .map(([count, sides, bonus]) => `${count}d${sides}${bonus}`)
const attack = fc.record({
  name: fc.constantFrom('bite', 'claws', 'great axe'),
  count: between(1, 9),
  damage: fc.oneof(dice, fc.constant('1')),
  instead: maybe(fc.constant(true)),
})
const monster = (text) =>
  fc
    .record({
      name: text,
      hd: fc.oneof(
        fc.constantFrom('1/2', '1/4', '1-1', '5-5'),
        fc.tuple(between(1, 30), fc.constantFrom('', '+1', '+4')).map((parts) => parts.join('')),
      ),
      ac: between(5, 28),
      hp: maybe(fc.array(between(1, 200), { minLength: 1, maxLength: 6 })),
      attacks: maybe(
        fc
          .uniqueArray(attack, { minLength: 1, maxLength: 3, selector: ({ name }) => name })
          // What follows an alternative would be read as part of it.
          .map((all) =>
            all.map((each, place) => ({
              ...each,
              instead: all.slice(1, place + 1).some(({ instead }) => instead) || undefined,
            })),
          )
          .map(([head, ...rest]) => [{ ...head, instead: undefined }, ...rest]),
      ),
      toHit: maybe(between(-3, 15)),
      save: maybe(between(2, 19)),
      morale: maybe(between(2, 12)),
      move: maybe(fc.constantFrom('12', '120’ (40’)', '9, fly 24')),
      xp: maybe(between(0, 20_000)),
      appearing: maybe(fc.constantFrom('3', '2d4')),
      special: maybe(text),
    })
    .map(plain)
const names = fc.constantFrom('Mire hag', 'Eel, Giant', 'Al-Qasir', 'Will-o’-the-reeds', 'Öko beast')

test('print then read is the identity, for one stat line or a page of them', () =>
  fc.assert(
    fc.property(
      fc.array(monster(names), { minLength: 1, maxLength: 4 }),
      (monsters) => void expect(read(monsters.map(statLine).join('\n'))).toEqual(monsters),
    ),
    seeded,
  ))

test('the bestiary exports to CSV and reads back the same, whatever its text', () => {
  const anyText = fc.oneof(
    names,
    fc.constantFrom('=1+1', '-x', '3 "Kings", (old)', '*Bob* | x'),
    fc.string({ minLength: 1 }).map((text) => `a${text}z`),
  )
  const back = (monsters) => settled(file('out.csv', bestiaryCsv(monsters)).candidates)
  fc.assert(
    fc.property(
      fc.array(monster(anyText), { minLength: 1, maxLength: 4 }),
      (monsters) => void expect(back(monsters)).toEqual(monsters),
    ),
    seeded,
  )
  const odd = [
    { name: 'Bare' },
    {
      name: 'Eel',
      variant: 'Old',
      hdChoices: ['5', '6'],
      hpDice: '1d6',
      xp: 5,
      armour: 'none',
      note: 'a\nb',
      melee: -1,
    },
  ]
  expect(back([...CLASSICS, ...odd])).toEqual([...CLASSICS, ...odd])
})

test('random or damaged text never throws, and whatever is read can be stored', () => {
  const whole = CLASSICS.slice(0, 4).map(statLine).join('\n')
  const damaged = fc
    .array(
      fc.tuple(
        fc.nat(whole.length),
        fc.nat(30),
        fc.constantFrom('', '(', ')', '\n', '|', '999999999999', ' HD ', 'd', '"', '-', '[', '0'),
      ),
      { maxLength: 12 },
    )
    .map((cuts) => cuts.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), whole))
  fc.assert(
    fc.property(
      fc.oneof(damaged, fc.string({ unit: 'binary' }), fc.json()),
      fc.constantFrom('a.txt', 'a.txt', 'a.csv', 'a.json', 'a.yaml'),
      (text, name) => {
        const { candidates, problems } = file(name, text)
        expect(candidates.length + problems.length).toBeGreaterThan(0)
        for (const each of settled(candidates)) expect(v.parse(Monster, plain(each))).toEqual(each)
      },
    ),
    { ...seeded, numRuns: runs(2000) },
  )
})
