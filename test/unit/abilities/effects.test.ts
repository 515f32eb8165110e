import { expect, test } from 'vitest'
import { outcomeText } from '../../../src/campaign/summary'
import { charmedAlone } from '../../../src/fight/effects/charms'
import { foesAreBeaten } from '../../../src/fight/turns'
import { moraleOf } from '../../../src/games/d20/nerve'
import { swingsOf } from '../../../src/games/d20/swings'
import { experienceOf } from '../../../src/review/experience'
import { figuresOf } from '../../../src/review/figures'
import { actionNamed } from '../../../src/rules/abilities/actions'
import { EFFECTS, rounds } from '../../../src/rules/abilities/effects'
import { PRESETS } from '../../../src/rules/settings'
import { corrected, flags } from '../correcting'
import { character, dex, fighter, first, foe, given, harm, hit, miss, pass, strike, under } from '../given'
import { aim, cast, effectsOn, give, lasting, marks, monster, passRound } from './given'

const OGRE = foe('Ogre', { hd: '4', maxHp: 30, save: 13, xp: 100 })
const duel = () => given(fighter('Brand', { save: 12 }), OGRE)
const details = (scene) => scene.story.at(-1).details.join(' ')

test.each([
  ['Blessed', 'Bless', 1],
  ['Blighted', 'Blight', -1],
])('%s changes to-hit, damage and morale, and each working says so', (name, source, amount) => {
  const scene = duel().when(give(['Brand', 'Ogre'], name), first('party'))
  expect(aim(scene, 'Brand', 'Ogre')).toMatchObject({ need: 13 - amount, bonuses: [{ source, amount }] })
  expect(moraleOf([scene.who('Ogre')])).toEqual({ score: 7 + amount, bonuses: [{ source, amount }] })
  expect(scene.when(hit('Brand', 'Ogre', 5)).who('Ogre').hp).toBe(25 - amount)
  expect(details(scene).split(source)).toHaveLength(3)
})

test('a Blighted hit still deals 1', () =>
  expect(
    duel()
      .when(give(['Brand'], 'Blighted'), hit('Brand', 'Ogre', 1))
      .who('Ogre').hp,
  ).toBe(29))

test('Protected gives +1 to saves, and attackers −1', () => {
  const scene = duel().when(give(['Brand'], 'Protected'), { type: 'Save', target: 'Brand', faces: [11] })
  expect([scene.said, details(scene)]).toEqual(['Brand saves.', 'Brand: rolled 11, needed 11+, Protection +1'])
  expect(aim(scene, 'Ogre', 'Brand').need).toBe(14)
})

test('an effect on AC changes the number needed, and shows in it', () =>
  expect(aim(duel().when(give(['Brand'], { name: 'Shielded', does: { ac: 2 } })), 'Ogre', 'Brand')).toMatchObject({
    ac: 19,
    need: 15,
    acBonuses: [{ source: 'Shielded', amount: 2 }],
  }))

test.each([
  ['none', 'Ogre', 2],
  ['weaker', 'Orc', 8],
  ['budget', 'Orc', 8],
  ['budget', 'Giant', 2],
])('Hasted gives twice the attacks: under %s, on the %s, %i', (extraAttacks, target, attacks) => {
  const scene = under({ extraAttacks }).given(fighter('Brand'), OGRE, foe('Orc'), foe('Giant', { hd: '8' }))
  scene.when(give(['Brand'], 'Hasted'), first('party'))
  for (let left = attacks; left > 0; left--) {
    expect([scene.waiting, swingsOf(scene.fight, scene.who('Brand')).against(scene.who(target))]).toEqual([
      ['Brand'],
      left,
    ])
    scene.when(miss('Brand', target))
  }
  expect(scene.waiting).not.toContain('Brand')
})

test('Striking adds 1d6 damage, and counts as magic', () => {
  const scene = given(fighter('Brand'), monster('Wight', 13)).when(give(['Brand'], 'Striking'))
  expect(scene.rolling(2, 5).when(hit('Brand', 'Wight')).who('Wight').hp).toBe(6)
})

test.each(['Held', 'Paralysed', 'Asleep'])('%s cannot act, and melee hits by itself but a missile does not', (name) => {
  const scene = duel().when(give(['Ogre'], name))
  expect(aim(scene, 'Brand', 'Ogre', { missile: true }).need).toBe(13)
  expect(passRound(scene)).toEqual(['Brand'])
  expect(scene.rolling(1).when({ type: 'Attack', actor: 'Brand', target: 'Ogre' }).who('Ogre').hp).toBe(29)
})

test('Asleep ends when hurt, and Held does not', () => {
  const scene = duel().when(give(['Ogre'], 'Asleep'), give(['Ogre'], 'Held'), harm(['Ogre'], 1))
  expect([effectsOn(scene, 'Ogre'), scene.said]).toEqual([['Held'], 'Ogre takes 1 damage. Ogre is no longer Asleep.'])
})

test('one who is Charmed fights for the caster’s side, and is still who they were for XP', () => {
  const scene = given(character('Mira'), character('Odo'), foe('Orc', { count: 2, xp: 10 }))
  const { group } = scene.who('Orc 1')
  scene.when(cast('Mira', 'Charm', ['Orc 1']), cast('Orc 2', 'Charm', ['Odo']))
  expect(scene.when(first('party')).waiting).toEqual(['Mira', 'Orc 1'])
  expect(experienceOf(scene.fight)).toMatchObject({
    foes: [{ name: 'Orc', captured: 1 }],
    parts: [{ name: 'Mira' }, { name: 'Odo' }],
  })
  expect(scene.when({ type: 'LiftCondition', targets: ['Orc 1'], name: 'Charmed' }).who('Orc 1')).toMatchObject({
    side: 'foes',
    group,
  })
})

test.each(['Turned', 'Afraid'])('one who is %s cannot attack, and counts as fled if the fight ends', (name) => {
  const scene = duel().when(give(['Ogre', 'Brand'], name), first('party'))
  expect(scene.attempt(hit('Brand', 'Ogre', 1)).message).toBe(`Brand is ${name}, and cannot attack.`)
  expect(passRound(scene)).toEqual(['Brand'])
  scene.when({ type: 'EndFight' })
  expect([experienceOf(scene.fight).foes[0].fled, outcomeText(scene.fight)]).toEqual([1, 'Won in 1 round'])
})

test('Burning deals 1d8 fire at the next round’s start, that once, with no tap', () => {
  const scene = duel().when(first('party'), give(['Ogre'], 'Burning'))
  passRound(scene.rolling(5))
  expect([scene.who('Ogre').hp, effectsOn(scene, 'Ogre')]).toEqual([25, []])
  expect(scene.said).toBe('Ogre passes. Ogre takes 5 (Burning). Ogre is no longer Burning.')
  passRound(scene)
  expect(scene.who('Ogre').hp).toBe(25)
})

test.each(['Stunned', 'Webbed'])('one who is %s cannot act, is not helpless, and is not beaten', (name) => {
  const scene = duel().when(give(['Ogre'], name))
  expect([aim(scene, 'Brand', 'Ogre').need, foesAreBeaten(scene.fight), passRound(scene)]).toEqual([
    13,
    false,
    ['Brand'],
  ])
})

test('one who is Slowed acts every other round', () => {
  const scene = duel().when(give(['Ogre'], 'Slowed'))
  expect([1, 2, 3, 4].map(() => passRound(scene).includes('Ogre'))).toEqual([false, true, false, true])
})

test.each(['Blind', 'Prone'])('%s gives −4 to hit, and attackers +2', (name) => {
  const scene = duel().when(give(['Ogre'], name))
  expect([aim(scene, 'Ogre', 'Brand').need, aim(scene, 'Brand', 'Ogre').need]).toEqual([17, 11])
})

test('Invisible gives attackers −4, and ends on attacking', () => {
  const scene = duel().when(give(['Brand'], 'Invisible'))
  expect(aim(scene, 'Ogre', 'Brand').need).toBe(17)
  expect(scene.when(miss('Brand', 'Ogre')).said).toMatch(/Brand is no longer Invisible\.$/)
  expect(effectsOn(scene, 'Brand')).toEqual([])
})

test('one who is Petrified is out of the fight', () => {
  const scene = duel().when(give(['Ogre'], 'Petrified'))
  expect([foesAreBeaten(scene.fight), passRound(scene), marks(scene, 'Ogre')]).toEqual([true, ['Brand'], ['Petrified']])
})

test('an effect can heal each round', () => {
  const scene = duel().when(
    harm(['Brand'], 5),
    give(['Brand'], { name: 'Mending', does: { healing: '2' }, lasts: rounds(2) }),
  )
  expect([1, 2, 3].map(() => passRound(scene) && scene.who('Brand').hp)).toEqual([13, 15, 15])
})

test('extra hp last as long as their effect, and are the first to be lost', () => {
  const after = (damage) =>
    duel()
      .when(give(['Brand'], { name: 'Heroic', does: { extraHp: 6 } }), harm(['Brand'], damage))
      .when({ type: 'LiftCondition', targets: ['Brand'], name: 'Heroic' })
      .who('Brand')
  expect([after(4), after(21)]).toMatchObject([
    { hp: 16, maxHp: 16 },
    { hp: 1, maxHp: 16 },
  ])
})

test('the same effect twice does not add up', () =>
  expect(aim(duel().when(give(['Brand'], 'Blessed'), give(['Brand'], 'Blessed')), 'Brand', 'Ogre').need).toBe(12))

const ORDERS = ['party', 'foes', 'tie']
const STOPPERS = {
  'an effect': (count) => give(['Ogre'], lasting('Stunned', count), { actor: 'Brand' }),
  'a status': (count) => ({
    type: 'Affect',
    actor: 'Brand',
    targets: ['Ogre'],
    effect: { kind: 'status', status: 'asleep', rounds: count },
  }),
}

test.each(Object.keys(STOPPERS).flatMap((how) => ORDERS.flatMap((now) => ORDERS.map((then) => [how, now, then]))))(
  'a round of being unable to act costs exactly one turn: %s, with %s first and then %s',
  (how, now, then) => {
    for (const count of [1, 2]) {
      const scene = duel().when(first(now))
      let turns = 0
      if (now === 'foes') turns += Number(!!scene.when(pass('Ogre')))
      scene.when(STOPPERS[how](count))
      while (scene.fight.round <= 4) turns += Number(passRound(scene, then).includes('Ogre'))
      expect(turns).toBe(4 - count)
    }
  },
)

test('any other effect ends on its causer’s turn', () => {
  const scene = duel().when(
    first('party'),
    give(['Ogre'], lasting('Blind', 1), { actor: 'Brand' }),
    pass('Ogre'),
    first('foes'),
  )
  expect(effectsOn(scene, 'Ogre')).toEqual(['Blind'])
  expect(effectsOn(scene.when(pass('Ogre')), 'Ogre')).toEqual([])
})

test('a turn is 60 rounds, and Sunder rolls durations', () => {
  const scene = duel()
    .rolling(1, 4)
    .when(give(['Ogre'], 'Paralysed'))
  expect([scene.who('Ogre').conditions[0].ends.round, scene.said]).toEqual([301, 'Ogre is Paralysed for 5 turns.'])
})

test('each effect lasts as long as its row says', () =>
  expect(
    Object.fromEntries(EFFECTS.flatMap(({ name, lasts }) => (lasts ? [[name, `${lasts.dice} ${lasts.unit}`]] : []))),
  ).toEqual({
    Blessed: '6 turns',
    Blighted: '6 turns',
    Protected: '12 turns',
    Hasted: '3 turns',
    Striking: '1 turns',
    Held: '9 turns',
    Paralysed: '2d4 turns',
    Asleep: '4d4 turns',
    Turned: '10 rounds',
    Afraid: '10 rounds',
    Burning: '1 rounds',
    Stunned: '1 rounds',
    Webbed: '2d4 turns',
    Slowed: '3 turns',
  }))

test('a correction flags any later tick that no longer fits, and leaves it standing', () => {
  const scene = duel().when(first('party'), give(['Ogre'], 'Burning'))
  passRound(scene.rolling(5))
  corrected(scene, 'Ogre is Burning')
  expect([flags(scene), scene.who('Ogre').hp]).toEqual([['Ogre was not Burning by then.'], 25])
})

test('a correction that wakes a sleeper, or does not, carries through', () => {
  const scene = duel().when(give(['Ogre'], 'Asleep'), hit('Brand', 'Ogre', 3))
  expect(effectsOn(corrected(scene, 'Brand hits', miss('Brand', 'Ogre')), 'Ogre')).toEqual(['Asleep'])
})

test('a bare name is a plain label, and so is every format 1 condition', () => {
  const scene = duel().when(give(['Brand'], { name: 'Muddy', does: {} }), {
    type: 'Affect',
    targets: ['Ogre'],
    effect: { kind: 'condition', name: 'Held' },
  })
  expect([aim(scene, 'Brand', 'Ogre').need, passRound(scene), marks(scene, 'Brand')]).toEqual([
    13,
    ['Brand', 'Ogre'],
    ['Muddy'],
  ])
})

test('an effect whose dice cannot be read does not stop the round', () =>
  expect(passRound(duel().when(give(['Ogre'], { name: 'Odd', does: { harm: 'lots' } })))).toEqual(['Brand', 'Ogre']))

test('in the Heartbreaker the parts that name no d20 number work', () => {
  const scene = under(PRESETS.Heartbreaker).given(
    character('Ash'),
    character('Wren'),
    foe('Rat', { maxHp: 30, ac: 10 }),
  )
  scene.when(give(['Ash'], 'Blessed'), give(['Ash'], 'Hasted'), give(['Wren'], 'Held'), dex('Ash', 'Wren'))
  expect(scene.when(strike('Ash', 'Rat', 3, 1)).waiting).toEqual(['Ash'])
  expect([scene.when(strike('Ash', 'Rat', 3, 1)).waiting, scene.who('Rat').hp]).toEqual([['Rat'], 22])
})

test.each([
  [0, 6],
  [3, 6],
  [7, 4],
])('extra hp are lost first, and are no healing: 6 hp, 5 extra and a wound of %i leave %i', (wound, left) => {
  const aid = { name: 'Aid', does: { extraHp: 5 } }
  const scene = duel().when(harm(['Brand'], 10), give(['Brand'], aid), give(['Brand'], aid), harm(['Brand'], wound))
  expect(scene.who('Brand').hp).toBe(11 - wound)
  scene.when({ type: 'LiftCondition', targets: ['Brand'], name: 'Aid' })
  expect(scene.who('Brand')).toMatchObject({ hp: left, maxHp: 16 })
})

test('extra hp get nobody up', () => {
  const scene = duel().when(harm(['Brand'], 16), give(['Brand'], { name: 'Aid', does: { extraHp: 5 } }))
  expect(scene.who('Brand').hp).toBe(0)
})

test('stunning one who was passed over this round costs them the next', () => {
  const scene = duel().when(give(['Ogre'], 'Stunned'), first('foes'))
  scene.when(give(['Ogre'], 'Stunned'))
  expect([passRound(scene), passRound(scene), passRound(scene)]).toEqual([['Brand'], ['Brand'], ['Brand', 'Ogre']])
})

test('a second charm keeps a foe on the caster’s side', () => {
  const scene = duel().when(cast('Brand', 'Charm', ['Ogre']), cast('Brand', 'Charm', ['Ogre']))
  expect(scene.who('Ogre').side).toBe('party')
})

test('once only the charmed fight on, the fight is won, and the charm can be lifted', () => {
  const scene = given(fighter('Brand'), character('Odo'), OGRE).when(cast('Ogre', 'Charm', ['Odo']))
  expect(charmedAlone(scene.fight)).toEqual([])
  scene.when(first('party'), harm(['Ogre'], 30))
  expect(charmedAlone(scene.fight).map(({ name }) => name)).toEqual(['Odo'])
  expect(outcomeText(scene.when({ type: 'EndFight' }).fight)).toMatch(/^Won/)
})

test('a rolled volley wakes a sleeper with its first wound, and the rest must hit', () => {
  const scene = given(character('Odo', { maxHp: 60, ac: 25 }), foe('Orc', { count: 5 }))
  scene.when(first('foes'), give(['Odo'], 'Asleep'))
  scene.when({ type: 'BeginVolley', actors: scene.fight.roster.slice(1).map(({ id }) => id), target: 'Odo' })
  scene.rolling(2, 1, 2, 2, 2, 2).when({ type: 'RollVolley' })
  expect(scene.who('Odo').hp).toBe(59)
})

test('a blow on a part wakes its owner', () => {
  const hydra = foe('Hydra', { maxHp: 20, parts: [{ name: 'head', hd: '2', maxHp: 8 }] })
  const scene = under(PRESETS.Heartbreaker).given(character('Ash', { fighting: 2 }), hydra)
  scene.when(give(['Hydra'], 'Asleep'), strike('Ash', 'Hydra', 5, 2, { part: 'head', override: true }))
  expect(effectsOn(scene, 'Hydra')).toEqual([])
})

test('an effect that a correction lengthens outlives its first ending, and the turns that it forbids are flagged', () => {
  const scene = duel().when(first('party'), give(['Ogre'], lasting('Held', 1)))
  passRound(scene)
  scene.when(first('foes'), miss('Ogre', 'Brand'))
  corrected(scene, 'Held for', give(['Ogre'], lasting('Held', 10)))
  expect(effectsOn(scene, 'Ogre')).toEqual(['Held'])
  expect(flags(scene)).toEqual(['Ogre was Held by then.'])
  expect(scene.story.map(({ text }) => text).join()).not.toContain('no longer')
})

test('what an effect burns is credited to whoever caused it', () => {
  const scene = duel().when(first('party'), harm(['Ogre'], 26), hit('Brand', 'Ogre', 3, { using: actionNamed('Oil') }))
  passRound(scene.rolling(5))
  expect(figuresOf(scene.journal).tallies.find(({ name }) => name === 'Brand')).toMatchObject({ dealt: 8, kills: 1 })
})
