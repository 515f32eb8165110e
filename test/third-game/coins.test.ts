import { expect, test } from 'vitest'
import { playOut } from '../../src/forecast/play-out'
import { USUAL_TACTICS } from '../../src/games/kit/tactics'
import { registerGame } from '../../src/games/whole-games'
import { figuresOf } from '../../src/review/figures'
import { playersFight, playersStory } from '../../src/review/players/projection'
import { replay } from '../../src/review/replay'
import { finalForecasts } from '../forecast/muster'
import { character, first, foe, hit, testWorld, under } from '../unit/given'
import { COINS } from './coins/game'

registerGame(COINS)

const [HEADS, TAILS] = [1, 2]
const toss = (actor, target) => ({ type: 'Toss', actor, target })
const POCKET = { type: 'Pocket', kept: true }
const duel = (maxHp = 4) => under({ game: 'coins' }).given(character('Ash', { maxHp }), foe('Imp', { maxHp }))

test('a third game, registered from one folder, plays a round', () => {
  const scene = duel().when(first('party')).rolling(HEADS, TAILS).when(toss('Ash', 'Imp'))
  expect([scene.reload().phase.question, scene.waiting]).toEqual(['pocket', []])
  scene.when(POCKET, toss('Imp', 'Ash')).reload()
  expect([scene.fight.round, scene.waiting, scene.who('Imp').hp]).toEqual([2, ['Ash'], 2])
  expect(scene.story.slice(2).map(({ text }) => text)).toEqual([
    'Ash tosses heads at Imp for 2. Imp is Staggered. Ash pockets the coin.',
    'Imp tosses tails at Ash.',
  ])
  expect(playersStory(playersFight(scene.journal).effective)[2].text).not.toContain('pockets')
  expect([scene.undo().undo().who('Imp').hp, scene.waiting]).toEqual([4, ['Ash']])
})

test('its question can be left, and it has none of another game’s actions', () => {
  const scene = duel().when(first('party')).rolling(HEADS).when(toss('Ash', 'Imp'), { type: 'LeaveQuestion' })
  expect(scene.said).toContain('The question is left, so the coin rolls away.')
  expect(scene.attempt(hit('Imp', 'Ash', 1)).message).toBe('That cannot be done just now.')
})

test('only the entries that name it or hold its events need a newer reader', () => {
  const { entries } = duel().when(first('party')).rolling(TAILS).when(toss('Ash', 'Imp')).journal
  expect(entries.map(({ version }) => version)).toEqual([2, 1, 2])
})

test('its forecast agrees with the exact odds', () => {
  // One heads wins, and the party tosses first: 1/2 + 1/8 + 1/32 + …
  const [{ won }] = finalForecasts({
    fight: duel(2).fight,
    tactics: USUAL_TACTICS,
    variants: [{}],
    fights: 3000,
    seed: 1,
  })
  expect(won / 3000).toBeCloseTo(2 / 3, 1)
})

test('an evolver that pushes to an array from its event alters no log, on any path', () => {
  const scene = duel(900).when(first('party'))
  for (let round = 0; round < 40; round++)
    scene.rolling(HEADS, TAILS).when(toss('Ash', 'Imp'), POCKET, toss('Imp', 'Ash'))
  const written = structuredClone(scene.journal.entries)
  const purse = ({ purses }) => purses[scene.id('Ash')].length
  const refolds = [
    scene.fight,
    scene.reload().fight,
    scene.undo().redo().fight,
    replay(scene.journal.history.effective, Infinity),
  ]
  playOut(scene.fight, USUAL_TACTICS, testWorld())
  figuresOf(scene.journal)
  expect([...refolds, scene.fight].map(purse)).toEqual([40, 40, 40, 40, 40])
  expect(scene.journal.entries.slice(0, written.length)).toEqual(written)
})

test('a name that is taken is refused', () =>
  expect(() => registerGame({ ...COINS, name: 'dice' })).toThrow('These names are taken: CoinTossed, PurseFilled.'))
