import { expect, test } from 'vitest'
import { CLASSIC_ABILITIES } from '../../../src/bestiary/classic-abilities'
import { CLASSICS } from '../../../src/bestiary/classics'
import { bestiaryCsv } from '../../../src/bestiary/export'
import { settled } from '../../../src/bestiary/read/batch'
import { readSource } from '../../../src/bestiary/read/source'
import { ABILITY_KINDS, readAbility } from '../../../src/forms/ability-form'
import { EFFECT_PARTS, readEffect } from '../../../src/forms/effect-form'
import { draftOf } from '../../../src/forms/parts-form'
import { plain } from '../../../src/log/entry'
import { ACTIONS } from '../../../src/rules/abilities/actions'
import { EFFECTS } from '../../../src/rules/abilities/effects'
import { MONSTER_POWERS, POISON } from '../../../src/rules/abilities/powers'

test('every built-in ability can be built from the referee’s parts, and comes through its form unchanged', () => {
  for (const ability of plain([...ACTIONS, ...MONSTER_POWERS, ...Object.values(CLASSIC_ABILITIES).flat()]))
    expect(readAbility(ability.kind, draftOf(ability, ABILITY_KINDS[ability.kind].parts), []).value).toEqual(ability)
})

test('so can every built-in effect', () => {
  for (const effect of EFFECTS) expect(readEffect(draftOf(effect, EFFECT_PARTS), effect).value).toEqual(effect)
})

test('a new one starts with a name and nothing else', () =>
  expect([draftOf({}, EFFECT_PARTS), draftOf({}, ABILITY_KINDS.rider.parts)]).toEqual([{ name: '' }, { name: '' }]))

test.each([
  ['3', { dice: '3', unit: 'rounds' }],
  [' 2D4 Turns ', { dice: '2d4', unit: 'turns' }],
  ['1 turn', { dice: '1', unit: 'turns' }],
  ['0 rounds', undefined],
  ['2 days', undefined],
])('“%s” as a duration', (lasts, read) => expect(readEffect({ name: 'A', lasts }).value?.lasts).toEqual(read))

test.each([
  [{ name: ' ' }, { name: 'Give a name.' }],
  [{ name: 'Bite', damage: 'lots' }, { damage: 'Write dice like 1d8, 2d6+1 or 3d6x10.' }],
  [{ name: 'Bite' }, { name: 'Add a part that says what the hit does.' }],
  [{ name: 'poison', kills: '' }, { name: 'Another of their abilities has this name.' }],
])('a rider that cannot work is refused, with the reason: %j', (draft, error) =>
  expect(readAbility('rider', draft, [POISON]).error).toEqual(error),
)

test('a part goes with the one that it needs', () =>
  expect(readAbility('rider', { name: 'Sting', kills: '', 'save.modifier': '2' }, []).value).toEqual({
    kind: 'rider',
    name: 'Sting',
    kills: true,
  }))

test.each([
  { kind: 'rider', name: 'Drain', drains: -3 },
  { kind: 'rider', name: 'Hug', damage: 'banana' },
  { kind: 'rider', name: 'Hex', effect: { name: 'Hexed', does: {}, lasts: { dice: 'long', unit: 'turns' } } },
  { kind: 'regeneration', name: 'Regeneration', amount: 1.5, except: [] },
])('a file’s $name that the editor would refuse is left out, with a remark', (ability) => {
  const bytes = new TextEncoder().encode(bestiaryCsv([{ ...CLASSICS[0], abilities: [ability] }]))
  const { candidates } = readSource({ fileName: 'monsters.csv', bytes })
  expect(settled(candidates)[0].abilities).toBeUndefined()
  expect(candidates[0].remarks.join()).toMatch(/Abilities .* was not read/)
})
