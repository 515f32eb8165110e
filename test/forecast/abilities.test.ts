import { expect, test } from 'vitest'
import { assumptionsFor, leftOutOf } from '../../src/forecast/assumptions'
import { chanceOf } from '../../src/forecast/estimates'
import { obstaclesTo, playOut, readied } from '../../src/forecast/play-out'
import { verdictOf } from '../../src/forecast/verdict'
import { USUAL_TACTICS } from '../../src/games/kit/tactics'
import { actionNamed } from '../../src/rules/abilities/actions'
import { PRESETS } from '../../src/rules/settings'
import { give } from '../unit/abilities/given'
import { character, foe, Scene, testWorld, under } from '../unit/given'
import { classic, FOUR, fightOf, finalForecasts, hero } from './muster'

const BX = PRESETS['B/X and OSE']
const run = ({ state }, tactics = {}, fights = 200) =>
  finalForecasts({
    fight: state,
    tactics: { ...USUAL_TACTICS, morale: 'ignored', ...tactics },
    variants: [{}],
    fights,
    seed: 1,
  })[0]
const having = ({ sheet }, more) => ({ sheet: { ...sheet, ...more } })
const knowing = (recruits, ...names) => having(recruits, { abilities: names.map(actionNamed) })

/** Every command of one forecast fight. */
function commandsOf({ state }, tactics = {}, seed = 1) {
  const heard = []
  playOut(readied(state), { ...USUAL_TACTICS, ...tactics }, testWorld(seed, 'f'), (command) => heard.push(command))
  return heard
}

test('a ghoul duel agrees with its exact solution', () => {
  // Ash, a level 1 Fighter with 8 hp, hits AC 13 on 13+ for a d8, and saves against paralysis on 14+.
  // The ghoul, with 9 hp, hits AC 15 on 14+: two claws for a d3, and a bite for a d4. Paralysed, Ash has lost.
  const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1)
  const swing = (hp) => [[0.6, hp], ...faces(8).map((face) => [0.4 / 8, hp - face])]
  const claw = (sides) => (outcomes) =>
    outcomes.flatMap(([p, hp]) =>
      hp <= 0
        ? [[p, hp]]
        : [[p * 0.65, hp], [p * 0.35 * 0.65, 0], ...faces(sides).map((face) => [(p * 0.35 * 0.35) / sides, hp - face])],
    )
  const routine = (hp) => claw(4)(claw(3)(claw(3)([[1, hp]])))
  const known = new Map()
  function wins(own, foe) {
    if (own <= 0 || foe <= 0) return own > 0 ? 1 : 0
    if (known.has(`${own} ${foe}`)) return known.get(`${own} ${foe}`)
    let [total, still] = [0, 0]
    for (const [p, foeLeft] of swing(foe))
      for (const [q, ownLeft] of routine(own)) {
        if (foeLeft === foe && ownLeft === own) still += p * q
        // Where both would fall, Ash wins only by going first.
        else total += p * q * (foeLeft <= 0 && ownLeft <= 0 ? 15 / 36 : wins(ownLeft, foeLeft))
      }
    known.set(`${own} ${foe}`, total / (1 - still))
    return total / (1 - still)
  }
  const ash = hero('Ash', { className: 'Fighter', hd: '1', ac: 15, maxHp: 8 })
  const { value, margin } = chanceOf(run(fightOf(BX, ash, classic('Ghoul', 1)), {}, 6000).won, 6000)
  expect(margin).toBeLessThan(0.01)
  expect(Math.abs(value - wins(8, 9))).toBeLessThanOrEqual(margin)
})

test('a party that is mostly Held is not forecast as if it were free, and the Held are lost with it', () => {
  const scene = new Scene(fightOf(BX, ...FOUR, classic('Gnoll', 4)), testWorld(1, 'live'))
  expect(run(scene.journal).won).toBeGreaterThan(170)
  const held = run(scene.when(give(['Brand', 'Odo', 'Pike'], 'Held')).journal)
  expect([held.won, held.allDown, verdictOf(held)]).toEqual([0, 200, 'The party has next to no chance.'])
})

test('a foe that no weapon can hurt is never beaten, and a silver dagger is drawn for it', () => {
  const [, odo] = FOUR
  const silver = having(odo, { attacks: [...odo.sheet.attacks, { name: 'silver dagger', count: 1, damage: '1d4' }] })
  expect([odo, silver].map((each) => run(fightOf(BX, each, classic('Wererat', 1))).won > 0)).toEqual([false, true])
})

test('a dragon opens with its breath, at half the party or as the tactics say, and breathes at most three times', () => {
  const lair = fightOf(BX, ...FOUR.map((each) => having(each, { maxHp: 400 })), classic('Red dragon', 1))
  const breaths = (tactics) =>
    commandsOf(lair, tactics)
      .filter(({ type }) => type === 'UseAbility')
      .map(({ targets }) => targets.length)
  expect([breaths(), breaths({ blasts: 'all' })]).toEqual([
    [2, 2, 2],
    [4, 4, 4],
  ])
})

test('the party’s saved actions are used, once each unless they are counted, or else named as left out', () => {
  const camp = fightOf(
    BX,
    ...FOUR.slice(0, 3),
    knowing(having(FOUR[3], { maxHp: 20 }), 'Sleep', 'Backstab'),
    classic('Orc', 14),
  )
  expect(run(camp).won).toBeGreaterThan(run(camp, { actions: 'saved' }).won + 40)
  expect(commandsOf(camp).filter(({ type }) => type === 'UseAbility')).toHaveLength(1)
  expect(assumptionsFor(camp.state, USUAL_TACTICS)).toEqual(['For Mira, an action with no uses a day is used once.'])
  expect(leftOutOf(camp.state, USUAL_TACTICS)).toEqual(['Mira: Backstab', 'Orcs: “-1 to hit in daylight.”'])
  expect(leftOutOf(camp.state, { ...USUAL_TACTICS, actions: 'saved' })[0]).toBe('Mira: Sleep and Backstab')
})

test('a cleric heals an ally who is down', () => {
  const fight = fightOf(
    BX,
    having(FOUR[0], { damage: 22 }),
    knowing(having(FOUR[1], { maxHp: 99 }), 'Cure light wounds'),
    classic('Ogre', 1),
  )
  expect(commandsOf(fight).find(({ type }) => type === 'UseAbility').targets).toEqual([fight.state.roster[0].id])
})

test('oil is thrown at a troll', () =>
  expect(
    commandsOf(fightOf(BX, knowing(having(FOUR[0], { maxHp: 99 }), 'Oil'), classic('Troll', 1))).filter(
      ({ using }) => using,
    ),
  ).toHaveLength(1))

test('in a doorway only two a side fight, and those behind shoot if they can', () => {
  const archer = having(FOUR[2], { attacks: [{ name: 'shortbow', count: 1, damage: '1d6' }] })
  const door = fightOf(BX, FOUR[0], FOUR[1], archer, FOUR[3], classic('Orc', 12))
  const heard = commandsOf(door, { reach: 'two' })
  const firstRound = heard.slice(
    0,
    heard.findIndex(({ type }, place) => place > 0 && type === 'RollInitiative'),
  )
  const attackers = firstRound
    .filter(({ type }) => type === 'Attack')
    .map(({ actor }) => door.state.roster.find(({ id }) => id === actor).name)
  expect(attackers.toSorted()).toEqual(['Brand', 'Odo', 'Orc', 'Orc', 'Pike'])
  expect(run(door, { reach: 'two' }).won).toBeGreaterThan(run(door).won + 60)
})

test('a save that a rider would need is asked for', () =>
  expect(
    obstaclesTo(
      fightOf(PRESETS['Lethal Fighters'], having(FOUR[1], { save: undefined }), classic('Ghoul', 1)).state,
    ).map(({ text }) => text),
  ).toEqual(['Odo: save']))

test('a Heartbreaker forecast charms only a monster that has the dice to fight for the party', () => {
  const charms = (dice) => {
    const wren = character('Wren', { fighting: 2, dex: 2, abilities: [actionNamed('Charm')] })
    const { journal } = under(PRESETS.Heartbreaker).given(wren, foe('Goblin', { count: 3, ...dice }))
    return [1, 2, 3, 4, 5, 6].some((seed) => commandsOf(journal, {}, seed).some(({ type }) => type === 'UseAbility'))
  }
  expect([charms({}), charms({ fighting: 1, dex: 1 })]).toEqual([false, true])
})
