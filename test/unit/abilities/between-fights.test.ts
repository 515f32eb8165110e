import { expect, test } from 'vitest'
import { lifting } from '../../../src/campaign/lifting'
import { usesLeft } from '../../../src/fight/effects/abilities'
import { oldEffectsIn } from '../../../src/fight/effects/lingering'
import { signedHpOf } from '../../../src/fight/health'
import { regainedText } from '../../../src/review/rest'
import { actionNamed } from '../../../src/rules/abilities/actions'
import { add, character, foe, harm } from '../given'
import { campaignOf } from '../home'
import { cast, effectsOn, give, lasting, passRound } from './given'

const SLEEP = { ...actionNamed('Sleep'), uses: 2 }

/** The campaign after a fight of one round, which opened with these commands. */
function after(...commands) {
  const home = campaignOf(character('Mira', { abilities: [SLEEP] }), character('Odo'))
  home.send({ type: 'ChangeSettings', settings: { atZero: 'bleeding' } })
  const scene = home.fight().when(add(foe('Orc')), ...commands)
  passRound(scene)
  home.end(scene)
  expect(home.differences(scene)).toEqual([])
  return home
}
const names = (home) => home.state.party[0].conditions.map(({ name }) => name)

test('an effect with time left outlasts the fight, and runs on in the next', () => {
  const home = after(give(['Mira'], lasting('Held', 3)), give(['Mira'], lasting('Blind', 1)))
  const next = home.fight().when(add(foe('Orc')))
  expect([names(home), home.differences(next)]).toEqual([['Held'], []])
  expect([1, 2, 3].map(() => passRound(next).includes('Mira'))).toEqual([false, false, true])
})

test('the next fight offers to end them all at once, and leaves what lasts until it is lifted', () => {
  const next = after(give(['Mira', 'Odo'], 'Blessed'), give(['Mira'], 'Paralysed'), give(['Mira'], 'Blind')).fight()
  expect(oldEffectsIn(next.fight).map(({ name }) => name)).toEqual(['Blessed', 'Paralysed', 'Blessed'])
  next.when({ type: 'EndOldEffects' })
  expect([effectsOn(next, 'Mira'), effectsOn(next, 'Odo')]).toEqual([['Blind'], []])
})

test.each([{ type: 'Rest', amount: 0 }, { type: 'BeginDay' }])(
  '$type ends effects with time left, and the extra hp that they gave',
  (command) => {
    const home = after(give(['Mira'], { ...lasting('Blessed', 9), does: { extraHp: 5 } }), give(['Mira'], 'Blind'))
    expect(lifting(home.state.party[0], 'Blessed')).toMatchObject({ maxHp: 16 })
    home.send(command)
    expect([names(home), home.state.party[0].maxHp]).toEqual([['Blind'], 16])
  },
)

test('a charmed character is still one of the party', () =>
  expect(after(cast('Orc', 'Charm', ['Mira'])).state.party[0]).toMatchObject({
    side: 'party',
    conditions: [{ name: 'Charmed' }],
  }))

test('uses are counted from fight to fight, and a new day restores them', () => {
  const home = after(cast('Mira', SLEEP, ['Orc']))
  expect(usesLeft(home.fight().who('Mira'), SLEEP)).toBe(1)
  home.send({ type: 'BeginDay' })
  expect(usesLeft(home.state.party[0], SLEEP)).toBe(2)
})

test('rest makes up what is below 0 first, and never raises the dead', () => {
  const home = after(harm(['Mira'], 18), harm(['Odo'], 49))
  expect(names(home)).toEqual([])
  home.send({ type: 'Rest', amount: 5 })
  expect(home.state.party.map((each) => [signedHpOf(each), each.status])).toEqual([
    [2, 'up'],
    [-33, 'dead'],
  ])
})

test.each([
  [2, 'Mira regains 2: -1 of 16 hp'],
  [5, 'Mira regains 5: 2 of 16 hp'],
  [30, 'Mira regains 19: 16 of 16 hp'],
])('a roll of %i for rest is told with what it makes up below 0', (total, told) => {
  const home = after(harm(['Mira'], 18))
  const [mira] = home.state.party
  home.send({ type: 'RestOnDice', dice: '1d3', totals: { [mira.id]: total } })
  expect(regainedText(mira, home.state.party[0])).toBe(told)
})

test('a referee’s own effect is kept with the campaign, once by its name', () => {
  const home = campaignOf()
  for (const toHit of [1, 2]) home.send({ type: 'KeepEffect', effect: { name: 'Raging', does: { toHit } } })
  expect([home.state.effects, home.journal.entries.at(-1).version]).toEqual([
    [{ name: 'Raging', does: { toHit: 2 } }],
    2,
  ])
  home.send({ type: 'ForgetEffect', name: 'Raging' })
  expect(home.state.effects).toEqual([])
})

test('a hold ends with its fight, and a charm stays only as a reminder', () => {
  const leeched = { name: 'Leeched', does: { harm: '1', endsWithCauser: true } }
  const home = after(give(['Mira'], leeched, { actor: 'Orc' }), give(['Mira'], 'Charmed', { actor: 'Orc' }))
  expect(home.state.party[0]).toMatchObject({ side: 'party' })
  expect(home.state.party[0].conditions).toEqual([{ name: 'Charmed', does: {} }])
})
