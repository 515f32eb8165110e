import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readSource } from '../../src/bestiary/read/source'
import { readEdit, sheetToEdit } from '../../src/forms/edit-form'
import { fieldsFor } from '../../src/forms/fields'
import { shownIn, showsHp } from '../../src/forms/following'
import { MONSTER_FORM, readMonster, typedMonster } from '../../src/forms/monster-form'
import { typedFrom } from '../../src/forms/sheet-form'
import { freshGear } from '../../src/rules/heartbreaker'
import { PRESETS } from '../../src/rules/settings'
import { runs } from '../runs'
import { character, fighter, foe, given, harm, hireling, retainer, under } from './given'

/** Opens the edit form on these, fills it in and saves it. Returns what it showed, and any complaints. */
function edit(scene, names, entered, tap = () => ({})) {
  const members = names.map((name) => scene.fight.roster.find(({ id }) => id === scene.id(name)))
  const context = { role: members[0].role, side: members[0].side, settings: scene.fight.settings }
  const filling = {
    opened: typedFrom(members[0], context),
    entered,
    tapped: tap(sheetToEdit(members, context.settings)),
  }
  const read = readEdit(filling, context, members, scene.fight.roster)
  if (read.ok) scene.when({ type: 'EditEach', edits: read.value })
  return { shown: shownIn(filling, context), errors: read.error, context }
}

test.each([
  { hp: 8, maxHp: 30, entered: { maxHp: '20' }, saved: [8, 20] },
  { hp: 7, maxHp: 12, entered: { hp: '7', maxHp: '15' }, saved: [7, 15] },
  { hp: 12, maxHp: 12, entered: { maxHp: '15' }, saved: [15, 15] },
  { hp: 12, maxHp: 12, entered: { hp: '12', maxHp: '15' }, saved: [12, 15] },
  { hp: 25, maxHp: 30, entered: { maxHp: '20' }, saved: [20, 20] },
])('at $hp of $maxHp, entering $entered shows and saves $saved', ({ hp, maxHp, entered, saved }) => {
  const scene = given(foe('Ogre', { hp, maxHp }))
  const { shown } = edit(scene, ['Ogre'], entered)
  expect([[shown.hp, shown.maxHp].map(Number), [scene.who('Ogre').hp, scene.who('Ogre').maxHp]]).toEqual([saved, saved])
})

test('a cleared “Hp now” is asked for, and heals nobody', () => {
  const scene = given(foe('Ogre', { hp: 8, maxHp: 30 }))
  expect([edit(scene, ['Ogre'], { hp: '' }).errors, scene.who('Ogre').hp]).toEqual([{ hp: expect.any(String) }, 8])
})

describe('a group', () => {
  const GIANTS = ['Giant 1', 'Giant 2']
  const giants = () => {
    const heart = { name: 'heart', hd: '2', vital: true }
    const scene = under(PRESETS.Heartbreaker).given(foe('Giant', { count: 2, maxHp: 30, parts: [heart] }))
    return scene.when({ type: 'Edit', ids: ['Giant 1'], patch: { parts: [{ ...heart, destroyed: true }] } })
  }
  const each = (scene, key) => GIANTS.map((name) => scene.who(name)[key])

  test('keeps each one’s hit points under a new maximum', () => {
    const scene = giants().when(harm(['Giant 2'], 22))
    edit(scene, GIANTS, { maxHp: '20' })
    expect(each(scene, 'hp')).toEqual([20, 8])
  })

  test.each([
    ['added', (parts) => [...parts, { name: 'arm', hd: '3' }]],
    ['renamed', ([heart]) => [{ ...heart, name: 'stone heart' }]],
  ])('keeps each one’s wounds when a part is %s', (_, change) => {
    const scene = giants()
    edit(scene, GIANTS, {}, ({ parts }) => ({ parts: change(parts) }))
    expect(each(scene.reload(), 'status')).toEqual(['dead', 'up'])
    expect(each(scene, 'parts')[1].at(-1).name).not.toBe('heart')
  })

  test('cannot have two of one label', () =>
    expect(edit(giants(), ['Giant 1'], { label: '2' }).errors).toEqual({ label: 'Someone else is Giant 2.' }))
})

describe('in the Heartbreaker', () => {
  const ash = (sheet) => under(PRESETS.Heartbreaker).given(character('Ash', sheet))

  test('new armour is sound', () => {
    const scene = ash({ armour: 'plate', harness: { ...freshGear('plate'), nicks: 4, state: 'broken' } })
    edit(scene, ['Ash'], { armour: 'maille' })
    expect([scene.who('Ash').armour, scene.who('Ash').harness]).toEqual(['maille', undefined])
  })

  test('a thrown shield can be put down', () => {
    const scene = ash({ shield: true })
    edit(scene, ['Ash'], { thrownShield: '' })
    expect(scene.who('Ash').shield).toBeUndefined()
  })

  test('an ally’s sheet has the dice that it is asked for', () =>
    expect(fieldsFor({ role: 'monster', side: 'party', settings: PRESETS.Heartbreaker }).map(([key]) => key)).toEqual(
      expect.arrayContaining(['fighting', 'dex']),
    ))
})

test('a copy given other hit dice loses the to-hit, save and XP of the old ones, unless they are typed', () => {
  const ghoul = { name: 'Ghoul', hd: '2', toHit: 1, save: 16, xp: 25 }
  const copy = (entered) => readMonster(shownIn({ opened: typedMonster(ghoul), entered }, MONSTER_FORM), ghoul).value
  expect([copy({ hd: '8' }), copy({ hd: '8', xp: '650' }), copy({ hd: '2' })]).toEqual([
    { name: 'Ghoul', hd: '8' },
    { name: 'Ghoul', hd: '8', xp: 650 },
    ghoul,
  ])
})

test.each(['"hd":"2","maxHp":1e999', '"hd":"2","maxHp":-4', '"hd":"lots"'])(
  'a Parts cell with %s gets a remark',
  (fields) => {
    const [{ monster, remarks }] = readSource({
      text: `Name\tHD\tAC\tAttacks\tParts\nGiant\t8\t15\tclub 2d8\t[{"name":"heart",${fields}}]`,
    }).candidates
    expect([monster.parts, remarks]).toEqual([undefined, [expect.stringMatching(/^Parts .* was not read/)]])
  },
)

test('what a form shows is what is saved', () => {
  const number = (min, max) => fc.integer({ min, max }).map(String)
  const orBlank = (text) => fc.oneof(fc.constant(''), text, text)
  const tick = fc.constantFrom('', 'on')
  const entries = {
    hp: number(0, 20),
    taken: number(0, 20),
    maxHp: orBlank(number(1, 40)),
    ownHp: tick,
    hd: orBlank(number(1, 9)),
    ac: orBlank(number(2, 18)),
    shield: tick,
    thrownShield: tick,
    className: fc.constantFrom('', 'Fighter', 'Mage'),
    fighter: tick,
    xp: orBlank(number(0, 999)),
    save: orBlank(number(1, 20)),
    armour: fc.constantFrom('', 'none', 'maille', 'plate'),
    label: fc.constantFrom('', 'red'),
  }
  const sheets = fc.record(
    {
      maxHp: fc.constantFrom(undefined, 12, 30),
      ownHp: fc.constant(true),
      shield: fc.constant(true),
      xp: fc.constant(25),
      toHit: fc.constant(1),
    },
    { requiredKeys: ['maxHp'] },
  )
  const tables = fc.constantFrom({}, { acStyle: 'descending' }, PRESETS.Heartbreaker)
  const kinds = fc.constantFrom(foe, fighter, character, retainer, hireling)
  let saved = 0
  fc.assert(
    fc.property(
      tables,
      kinds,
      sheets,
      fc.nat(35),
      fc.record(entries, { requiredKeys: [] }),
      (settings, kind, sheet, damage, typed) => {
        const scene = under(settings).given(
          kind('Sam', { ...sheet, ownHp: kind === hireling ? undefined : sheet.ownHp }),
        )
        scene.when(harm(['Sam'], damage))
        const [sam] = scene.fight.roster
        const onForm = typedFrom(sam, { role: sam.role, side: sam.side, settings: scene.fight.settings })
        const entered = Object.fromEntries(Object.entries(typed).filter(([key]) => key in onForm))
        const { shown, errors, context } = edit(scene, ['Sam'], entered)
        if (errors) {
          expect(Object.keys(errors)).toEqual(['hp'])
          return
        }
        const reopened = typedFrom(scene.reload().fight.roster[0], context)
        const inSight = Object.keys(onForm).filter((key) => key !== (showsHp(shown) ? 'taken' : 'hp'))
        for (const key of inSight) expect([key, reopened[key]]).toEqual([key, shown[key]])
        saved++
      },
    ),
    { seed: 2026, numRuns: runs(1500) },
  )
  expect(saved).toBeGreaterThan(runs(1000))
})
