import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { createMachine } from 'xstate'
import { advance, machineFor } from '../../src/engine/machine'
import { advanceByKnownRoutes } from '../../src/forecast/known-routes'
import { playOut } from '../../src/forecast/play-out'
import { USUAL_TACTICS } from '../../src/games/kit/tactics'
import { gameOf } from '../../src/games/registry'
import { allGames } from '../../src/games/whole-games'
import { append } from '../../src/log/journal'
import { PRESETS } from '../../src/rules/settings'
import { classic, FOUR, fightOf } from '../forecast/muster'
import { runs } from '../runs'
import { add, character, dex, first, foe, hireling, hit, pass, Scene, strike, testWorld, under } from '../unit/given'
import { boardOf, checksumOf, playAgain, RECORDED } from '../unit/recorded'
import { withDiagrams } from './diagram'
import { describeTransition, transitionsIn, without } from './transitions'

vi.mock('../../src/engine/machine', { spy: true })
vi.mock('../../src/forecast/known-routes', { spy: true })
afterEach(() => vi.resetAllMocks())

test('the architecture page’s diagrams are those of the charts; `npm run diagrams` redraws them', () => {
  const page = readFileSync(new URL('../../docs/architecture.md', import.meta.url), 'utf8')
  expect(page).toBe(withDiagrams(page))
})

/** Between them they meet every question that a forecast can, an effect that ends with the round, and an order that is kept. */
function forecastFights(game) {
  const settings = { d20: PRESETS['Lethal Fighters'], heartbreaker: { ...PRESETS.Heartbreaker, countersChain: true } }[
    game
  ]
  const mob = [
    ...FOUR.map(({ sheet }) => ({ sheet: { ...sheet, shield: true } })),
    classic('Orc', 5),
    classic('Ogre', 2),
    classic('Ghast', 1),
  ]
  return [settings, { ...settings, dexTest: 'once' }].map((each) => {
    const scene = new Scene(fightOf(each, ...mob), testWorld(1, 'scene'))
    const [leader, , , , , , orc] = scene.fight.roster
    scene.when({ type: 'Add', recruits: [hireling('Tom', { employer: leader.id })] })
    scene.when({ type: 'Affect', targets: [orc.id], effect: { kind: 'status', status: 'asleep', rounds: 1 } })
    // With whoever timed it gone, the sleep lasts to the very end of the next round.
    const timed = scene.fight.roster.map((one) =>
      one.statusEnds ? { ...one, statusEnds: { round: 2, on: 'gone' } } : one,
    )
    return { ...scene.fight, roster: timed }
  })
}

const FORECAST_FIGHTS = { d20: forecastFights('d20'), heartbreaker: forecastFights('heartbreaker') }

const SEEDS = 40

/** The end of each fight, two to a seed. */
function* forecast(game, seeds) {
  const tactics = { ...USUAL_TACTICS, partyAttacks: 'strongest', boldness: game === 'd20' ? 'bold' : 'never' }
  for (let seed = 0; seed < seeds; seed++)
    for (const fight of FORECAST_FIGHTS[game]) yield checksumOf(playOut(fight, tactics, testWorld(seed)).fight)
}

test.each(['d20', 'heartbreaker'])(
  'a %s forecast by known routes is the one that XState plays step by step',
  (game) => {
    const remembered = [...forecast(game, SEEDS)]
    const explored = advance.mock.calls.length
    advanceByKnownRoutes.mockImplementation(advance)
    expect([...forecast(game, SEEDS)]).toEqual(remembered)
    expect(advance.mock.calls.length).toBeGreaterThan(explored * 10)
  },
)

const served = () => {
  const scene = under(PRESETS.Heartbreaker).given(character('Ash', { fighting: 1 }), foe('Rat', { maxHp: 3, ac: 10 }))
  return scene.when(add(hireling('Tom', { employer: scene.id('Ash') })))
}

const clawed = (settings, ...blow) =>
  under(settings)
    .given(character('Ash', { fighting: 1 }), classic('Ghast', 1))
    .when(...blow)
const SAVED = { type: 'SettleRider', saved: true }
const questionsAfter = (scene) => [1, 2].map(() => scene.when(SAVED).phase.question).join()

/** In a fight of format 1, a sleep timed by someone who has since gone lasts to the very end of the round. */
function wakesAtTheEnd() {
  const scene = under({}).given(character('Ash'), foe('Rat')).when(first('party'))
  const sleep = { type: 'StatusChanged', targets: [scene.id('Rat')], status: 'asleep', ends: { round: 1, on: 'gone' } }
  scene.becomes(append(scene.journal, [sleep], scene.world))
  const { round, stage } = scene.when(pass('Ash')).fight
  return round === 1 && stage === 'acting'
}

/** Turns of play that no recorded fight happens to take. Each is true while the charts are whole. */
const RARE_TURNS = [
  wakesAtTheEnd,
  () => questionsAfter(clawed({}, hit('Ghast', 'Ash', 1))) === 'rider,',
  () =>
    questionsAfter(
      clawed({}, { type: 'BeginVolley', actors: ['Ghast'], target: 'Ash' }, { type: 'EnterHit', damage: 1 }),
    ) === 'rider,hits',
  () => questionsAfter(clawed(PRESETS.Heartbreaker, strike('Ghast', 'Ash', 3, 1))) === 'rider,',
  () => questionsAfter(clawed(PRESETS.Heartbreaker, strike('Ghast', 'Ash', 1, 2))) === 'rider,counter',
  () =>
    served().when(dex('Ash'), pass('Ash'), pass('Rat'), { type: 'EndFight' }, { type: 'Reopen' }).phase.stage ===
    'initiative',
  () =>
    served().rolling(2, 1, 5).when({ type: 'Strike', actor: 'Ash', target: 'Rat' }, { type: 'KeepDie', place: 1 }).phase
      .question === 'name',
  () =>
    served().when(
      strike('Rat', 'Ash', 1, 2),
      { type: 'AnswerCounter', taken: true },
      { type: 'ThrowDice', faces: { kept: 5, locator: 1 } },
    ).phase.question === 'name',
]

/** Whether any recorded fight now goes otherwise, or cannot go on. */
function breaksPlay(games) {
  const fights = RECORDED.filter(({ opening }) => games.includes(opening[0].settings.game))
  const goesAsRecorded = (fight) => {
    for (const { scene, move } of playAgain(fight)) if (checksumOf(boardOf(scene)) !== move.board) return false
    return true
  }
  try {
    return !(RARE_TURNS.every((holds) => holds()) && fights.every(goesAsRecorded))
  } catch {
    return true
  }
}

const WHOLE = { d20: [...forecast('d20', SEEDS)], heartbreaker: [...forecast('heartbreaker', SEEDS)] }

function breaksForecast(game, seeds) {
  try {
    let played = 0
    for (const end of forecast(game, seeds)) if (end !== WHOLE[game][played++]) return true
    return false
  } catch {
    return true
  }
}

test('with the charts whole, nothing counts as broken', () => {
  expect(RARE_TURNS.map((holds) => holds())).toEqual(RARE_TURNS.map(() => true))
  expect(Object.keys(WHOLE).map((game) => breaksForecast(game, SEEDS))).toEqual([false, false])
})

describe.each([
  {
    chart: 'the round',
    region: 'stage',
    games: ['d20', 'heartbreaker'],
    // A forecast never ends or reopens a fight.
    neverForecast: ['any → ended', 'ended → setup', 'ended → initiative', 'ended → acting'],
  },
  // Its foes attack one by one.
  { chart: 'the d20 questions', region: 'question', games: ['d20'], neverForecast: ['none → hits', 'rider → hits'] },
  {
    chart: 'the Heartbreaker’s questions',
    region: 'question',
    games: ['heartbreaker'],
    // These follow only from the table's own dice, or from an order to a hireling.
    neverForecast: [
      'none → crit',
      'none → counter',
      'none → name',
      'none → wound',
      'none → nerve',
      'dice → crit',
      'dice → counter',
      'dice → name',
      'crit → counter',
      'crit → name',
    ],
  },
])('deleting a transition of $chart', ({ region, games, neverForecast }) => {
  const whole = new Map(allGames().map((game) => [game, machineFor(game)]))
  const transitions = transitionsIn(whole.get(gameOf({ settings: { game: games[0] } })).config.states[region], [region])
  const named = transitions.map((each) => [describeTransition({ ...each, path: each.path.slice(1) }), each])

  test.each(named)('%s breaks a fight, and any forecast that takes it', (name, transition) => {
    const broken = new Map(
      [...whole].map(([game, { config, implementations }]) => [
        game,
        createMachine(games.includes(game.name) ? without(config, transition) : config, implementations),
      ]),
    )
    machineFor.mockImplementation((game) => broken.get(game))
    const seeds = neverForecast.includes(name) ? runs(SEEDS) : SEEDS
    expect({ fight: breaksPlay(games), forecast: games.some((game) => breaksForecast(game, seeds)) }).toEqual({
      fight: true,
      forecast: !neverForecast.includes(name),
    })
  })
})
