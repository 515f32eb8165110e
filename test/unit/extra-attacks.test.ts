import { expect, test } from 'vitest'
import { slotsOf } from '../../src/games/d20/initiative'
import { swingsOf } from '../../src/games/d20/swings'
import { character, fighter, first, foe, hit, miss, pass, under } from './given'

const hild = fighter('Hild', { hd: '7', maxHp: 38 })
const orcs = foe('Orc', { count: 7 })
const ogre = foe('Ogre', { hd: '4+1', maxHp: 21 })
const claws = [
  { name: 'claw', count: 2, damage: '1d6' },
  { name: 'bite', count: 1, damage: '2d6' },
]
const left = (scene, actor, target) => swingsOf(scene.fight, scene.who(actor)).against(scene.who(target))

test.each([
  { hd: '1', attacks: 10 },
  { hd: '1+3', attacks: 5 },
  { hd: '3+1', attacks: 2 },
  { hd: '12', attacks: 1 },
])('a level 10 budget buys $attacks attacks on HD $hd', ({ hd, attacks }) =>
  expect(
    left(under({ extraAttacks: 'budget' }).given(fighter('Hild', { hd: '10' }), foe('Foe', { hd })), 'Hild', 'Foe'),
  ).toBe(attacks),
)

test('the budget is spent by hits and misses alike', () => {
  const scene = under({ extraAttacks: 'budget' }).given(hild, orcs, ogre).when(first('party'), miss('Hild', 'Ogre'))
  expect([left(scene, 'Hild', 'Ogre'), left(scene, 'Hild', 'Orc 1')]).toEqual([0, 2])
  expect(scene.when(hit('Hild', 'Orc 1', 4, { stepped: true })).said).toMatch(/^Hild steps and hits orc 1/)
})

test('a missile gets one attack under the budget, and all of them against weaker foes', () => {
  const shoots = (extraAttacks) =>
    under({ extraAttacks })
      .given(hild, orcs)
      .when(first('party'), miss('Hild', 'Orc 1', { missile: true })).waiting
  expect(shoots('budget')).not.toContain('Hild')
  expect(shoots('weaker')).toEqual(['Hild'])
})

test('a skilled monster has a budget, an instinctive one its routine, and an NPC its class', () => {
  const scene = under({ extraAttacks: 'budget', initiative: 'majestic' }).given(
    character('Cleric', { hd: '3' }),
    foe('Sidhe', { hd: '10', skilled: true }),
    foe('Owlbear', { hd: '5+1', attacks: claws }),
    foe('Captain', { hd: '7', fighter: true, className: 'Fighter' }),
    foe('Wizard', { hd: '9', className: 'Mage' }),
  )
  expect(['Sidhe', 'Owlbear', 'Captain', 'Wizard'].map((name) => left(scene, name, 'Cleric'))).toEqual([3, 3, 2, 1])
  expect(slotsOf(scene.fight).map(({ bonus }) => bonus)).toEqual([0, 5, 2, 4, 0])
})

test('a routine goes claw, claw, bite, and a maiming can take one away', () => {
  const scene = under({})
    .given(hild, foe('Owlbear', { attacks: claws, injuries: [{ id: 'maim', kind: 'maim' }] }))
    .when(first('foes'))
  scene.when(miss('Owlbear', 'Hild'), miss('Owlbear', 'Hild'), miss('Owlbear', 'Hild'))
  expect(scene.story.slice(-3).map(({ events }) => events[0].weapon)).toEqual(['claw', 'claw', 'bite'])
  scene.when({ type: 'NoteInjury', target: 'Owlbear', place: 0, loses: 'Bite' })
  expect(left(scene, 'Owlbear', 'Hild')).toBe(2)
})

test('threats first: seven orcs, three attacks with the ogre among them, and each foe once', () => {
  const scene = under({ extraAttacks: 'threats' }).given(hild, orcs, ogre).when(first('party'))
  expect(left(scene, 'Hild', 'Orc 1')).toBe(3)
  scene.when({ type: 'TickThreats', actor: 'Hild', clear: ['Ogre'] }, miss('Hild', 'Orc 1'))
  expect([left(scene, 'Hild', 'Orc 1'), left(scene, 'Hild', 'Orc 2')]).toEqual([0, 6])
})

test('cleave: a kill earns an attack, up to level times', () => {
  const scene = under({ extraAttacks: 'cleave' })
    .given(fighter('Brand', { hd: '2' }), orcs)
    .when(first('party'))
  expect(scene.when(hit('Brand', 'Orc 1', 4), hit('Brand', 'Orc 2', 4)).waiting).toEqual(['Brand'])
  expect(scene.when(hit('Brand', 'Orc 3', 4)).waiting).not.toContain('Brand')
  expect(
    scene
      .undo()
      .undo()
      .when(hit('Brand', 'Orc 2', 1)).waiting,
  ).not.toContain('Brand')
})

test.each([true, false])('monsters cleave: %s', (monstersCleave) => {
  const scene = under({ extraAttacks: 'cleave', monstersCleave }).given(character('Odo'), character('Mira'), ogre)
  expect(scene.when(first('foes'), hit('Ogre', 'Odo', 16)).waiting).toEqual([monstersCleave ? 'Ogre' : 'Mira'])
})

test('the Fighter damage bonus is added, and shown', () => {
  const scene = under({ fighterDamage: true })
    .given(hild, ogre)
    .when(hit('Hild', 'Ogre', 5))
  expect(scene.who('Ogre').hp).toBe(14)
  expect(scene.story.at(-1).details).toContain('5 damage +2 for a Fighter')
})

test('strength gives the melee modifier, to hit and to rolled damage, but not to missiles', () => {
  const scene = under({}).given(
    fighter('Hild', { hd: '7', strength: 18, attacks: [{ name: 'axe', count: 1, damage: '1d8' }] }),
    ogre,
  )
  scene.rolling(8, 2).when({ type: 'Attack', actor: 'Hild', target: 'Ogre' })
  expect(scene.story.at(-1).events).toMatchObject([{ need: 8, hit: true }, { amount: 5 }])
  expect(scene.when(miss('Hild', 'Ogre', { missile: true })).story.at(-1).events[0].need).toBe(11)
})

test('a rule changed in mid-fight holds from then on', () => {
  const scene = under({ extraAttacks: 'none' }).given(hild, orcs).when(first('party'), miss('Hild', 'Orc 1'))
  scene.when({ type: 'ChangeSettings', settings: { extraAttacks: 'classic' } })
  expect(scene.waiting).not.toContain('Hild')
  scene.when(pass(...scene.waiting), first('party'), miss('Hild', 'Orc 1')).reload()
  expect(left(scene, 'Hild', 'Orc 1')).toBe(6)
})
