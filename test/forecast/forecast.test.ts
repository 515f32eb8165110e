import { describe, expect, test } from 'vitest'
import { canAct } from '../../src/fight/turns'
import { chanceOf, meanOf } from '../../src/forecast/estimates'
import { obstaclesTo, playOut, readied } from '../../src/forecast/play-out'
import { RULES_COMPARED } from '../../src/games/d20/player'
import { USUAL_TACTICS } from '../../src/games/kit/tactics'
import { plain } from '../../src/log/entry'
import { seededRoller } from '../../src/rules/seeded-dice'
import { PRESETS } from '../../src/rules/settings'
import { runs } from '../runs'
import { first, maneuver, Scene, testWorld } from '../unit/given'
import { forRandomPlay, GAMES } from '../unit/random-play'
import { classic, FOUR, fightOf, finalForecasts, hero } from './muster'

const LETHAL = PRESETS['Lethal Fighters']
const run = ({ state }, more = {}) =>
  finalForecasts({ fight: state, tactics: USUAL_TACTICS, variants: [{}], fights: 1000, seed: 1, ...more })
const monster = (side, sheet, count) => ({
  count,
  sheet: { name: side, side, role: 'monster', hd: '2', ac: 13, maxHp: 7, ...sheet },
})
const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1)
const mean = (values) => values.reduce((sum, each) => sum + each) / values.length

function agrees(times, of, exact) {
  const { value, margin } = chanceOf(times, of)
  expect(Math.abs(value - exact)).toBeLessThanOrEqual(margin)
  expect(margin).toBeLessThan(0.02)
}

test('a d20 duel agrees with its exact solution', () => {
  // The hero hits on 10+ for a d4, the foe on 13+ for a d4. Each side wins initiative 15 times in 36.
  const blow = (hits, hp) => [[1 - hits, hp], ...faces(4).map((face) => [hits / 4, hp - face])]
  const known = new Map()
  function wins(own, foe) {
    if (own <= 0 || foe <= 0) return own > 0 ? 1 : 0
    if (known.has(`${own} ${foe}`)) return known.get(`${own} ${foe}`)
    let [total, still] = [0, 0]
    for (const [p, foeLeft] of blow(0.55, foe))
      for (const [q, ownLeft] of blow(0.4, own)) {
        if (foeLeft === foe && ownLeft === own) still += p * q
        else total += p * q * (foeLeft <= 0 && ownLeft <= 0 ? 15 / 36 : wins(ownLeft, foeLeft))
      }
    known.set(`${own} ${foe}`, total / (1 - still))
    return total / (1 - still)
  }
  const duel = fightOf(
    LETHAL,
    hero('Ash', { toHit: 3, ac: 15, maxHp: 5 }, '1d4'),
    monster('foes', { attacks: [{ name: 'bite', count: 1, damage: '1d4' }] }),
  )
  agrees(run(duel, { fights: 4000 })[0].won, 4000, wins(5, 7))
})

test('a Heartbreaker duel, crits and Counters and all, agrees with its exact solution', () => {
  // With one die each way and 6 hp, a crit that would explode has already killed.
  const damages = faces(6).flatMap((kept) =>
    faces(6).flatMap((locator) => faces(6).map((added) => (kept === locator ? kept + added : kept))),
  )
  const odds = [...new Set(damages)].map((damage) => [
    damage,
    damages.filter((each) => each === damage).length / damages.length,
  ])
  const over = (then) => odds.reduce((sum, [damage, chance]) => sum + chance * then(damage), 0)
  const known = new Map()
  function strike(hp, striker, isCounter, then) {
    return over((damage) => {
      const left = hp.with(1 - striker, hp[1 - striker] - damage)
      if (left[1 - striker] <= 0) return striker === 0 ? 1 : 0
      return damage === 1 && !isCounter ? strike(left, 1 - striker, true, then) : then(left)
    })
  }
  function wins(hp) {
    const round = (first) => strike(hp, first, false, (after) => strike(after, 1 - first, false, wins))
    if (!known.has(`${hp}`)) known.set(`${hp}`, mean(faces(6).map((dex) => round(dex === 6 ? 0 : 1))))
    return known.get(`${hp}`)
  }
  const duel = fightOf(
    PRESETS.Heartbreaker,
    hero('Ash', { hd: '1', fighting: 1, dex: 1, maxHp: 6 }),
    monster('foes', { ac: undefined, maxHp: 6 }),
  )
  agrees(run(duel, { fights: 4000 })[0].won, 4000, wins([6, 6]))
})

test.each(['side', 'majestic'])('mirrored sides come out even, with %s initiative', (initiative) => {
  const mirror = fightOf({ ...LETHAL, initiative }, monster('party', {}, 3), monster('foes', {}, 3))
  const tactics = { ...USUAL_TACTICS, partyAttacks: 'anyone', morale: 'ignored' }
  const [{ won, allDown }] = run(mirror, { fights: 3000, tactics })
  // Both sides can fall in one simultaneous step, which is no win for either.
  const draws = Array.from(
    { length: 3000 },
    (
      (chance) => () =>
        playOut(readied(mirror.state), tactics, chance)
    )({ roll: seededRoller(1) }),
  ).filter(({ fight }) => !fight.roster.some(canAct)).length
  expect(won + allDown).toBe(3000)
  agrees(won, 3000 - draws, 0.5)
})

test('one seed gives one result, another gives another, and the fight is left alone', () => {
  const journal = fightOf(LETHAL, ...FOUR, classic('Gnoll', 8))
  const before = structuredClone(journal.state)
  const under = (seed) => run(journal, { fights: 50, seed })
  expect(under(7)).toEqual(under(7))
  expect(under(8)).not.toEqual(under(7))
  expect(journal.state).toEqual(before)
})

test.each(Object.keys(PRESETS))('20 seeded %s forecast fights go through the machine, and end the same', (preset) => {
  const settings = { ...PRESETS[preset], maneuvers: true }
  const journal = fightOf(settings, ...FOUR, classic('Orc', 5), classic('Hill giant', 1))
  const tactics = { ...USUAL_TACTICS, foesAttack: 'weakest', boldness: 'bold' }
  for (let seed = 1; seed <= 20; seed++) {
    const scene = new Scene(journal, testWorld(seed, 'live'))
    const { fight } = playOut(journal.state, tactics, testWorld(seed, 'live'), (command) => scene.when(command))
    // Live play draws ids for its entries too, so injuries get different ones.
    const [live, forecast] = [scene.fight, fight].map((each) =>
      JSON.parse(JSON.stringify(each).replace(/"live\d+"/g, '""')),
    )
    expect(live).toEqual(forecast)
  }
})

test('a fight is forecast from its open question', () => {
  const scene = new Scene(fightOf(LETHAL, ...FOUR, classic('Ogre', 1)), testWorld(1, 'live'))
  scene.when(first('party'), maneuver('kill', 'Brand', 'Ogre', [6, 1], { override: true }))
  expect(run(scene.journal, { fights: 20 })[0]).toMatchObject({ won: 20, anyDown: 0, rounds: Array(20).fill(1) })
})

test('a fight that cannot end is stopped and counted as such', () => {
  const stalemate = fightOf(LETHAL, hero('Ash', { toHit: 0, ac: 40, maxHp: 5 }), monster('foes', { ac: 40 }))
  expect(run(stalemate, { fights: 5 })[0]).toMatchObject({ unending: 5, won: 0, allDown: 0 })
})

test('a foe asleep for two rounds is still to be beaten', () => {
  const scene = new Scene(
    fightOf(LETHAL, FOUR[1], classic('Kobold', 1), classic('Storm giant', 1)),
    testWorld(1, 'live'),
  )
  scene.when({ type: 'Affect', targets: ['Storm giant'], effect: { kind: 'status', status: 'asleep', rounds: 2 } })
  expect(run(scene.journal, { fights: 50 })[0]).toMatchObject({ won: 0, allDown: 50 })
})

test('missing numbers are named', () => {
  const bare = (settings) =>
    obstaclesTo(fightOf(settings, hero('Pike', {}), monster('foes', { hd: undefined }, 2)).state).map(
      ({ text }) => text,
    )
  expect(bare(LETHAL)).toEqual(['Pike: max hp, AC and to-hit bonus', 'Foes: hit dice'])
  expect(bare(PRESETS.Heartbreaker)).toEqual(['Pike: max hp, HD, DEX dice and Fighting dice', 'Foes: HD'])
})

test('the rules compared differ where they should', () => {
  const forecasts = run(
    fightOf(LETHAL, hero('Hild', { hd: '10', fighter: true, ac: 17, maxHp: 50 }), classic('Orc', 12)),
    { fights: 60, variants: RULES_COMPARED.map(({ settings }) => settings) },
  )
  const rounds = (rule) =>
    meanOf(forecasts[RULES_COMPARED.findIndex(({ settings }) => settings.extraAttacks === rule)].rounds).value
  expect(rounds('budget')).toBe(rounds('classic'))
  expect(rounds('budget') * 2).toBeLessThan(rounds('adnd'))
})

describe.each(GAMES)('from any moment of random %s play', (game) => {
  test('a fight with no obstacle plays out without a refusal', () => {
    let played = 0
    forRandomPlay(game, ({ fight }, { referee }) => {
      const roster = fight.roster.map((someone) => ({
        maxHp: 9,
        ac: 12,
        hd: '2',
        toHit: 1,
        save: 12,
        fighting: 2,
        dex: 2,
        ...plain(someone),
      }))
      const whole = { ...fight, roster }
      if (referee.roll(5) > 1 || fight.stage === 'ended' || obstaclesTo(whole).length > 0) return
      playOut(readied(whole, USUAL_TACTICS), USUAL_TACTICS, { roll: referee.roll, newId: () => '' })
      played++
    })
    expect(played).toBeGreaterThan(runs(100))
  })
})

test('a Fighter who lists a bow first draws the sword', () => {
  const [bow, sword] = [
    { name: 'longbow', count: 1, damage: '1d6' },
    { name: 'sword', count: 1, damage: '1d8' },
  ]
  const armed = (...attacks) =>
    run(fightOf(LETHAL, hero('Brand', { ...FOUR[0].sheet, attacks }), classic('Ogre', 1)), { fights: 100 })
  expect(armed(bow, sword)).toEqual(armed(sword))
})
