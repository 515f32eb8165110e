import { describe, expect, test } from 'vitest'
import { canCorrect } from '../../src/engine/can-correct'
import { correct, deedsOf, latestCorrection } from '../../src/engine/correct'
import { answerAsPlayed, rehearsed } from '../../src/engine/rehearsal'
import { attacksOf } from '../../src/fight/routine'
import { attackAsPlayed, D20_ANSWERS_AS_PLAYED } from '../../src/games/d20/as-played'
import { HEARTBREAKER_ANSWERS_AS_PLAYED } from '../../src/games/heartbreaker/as-played'
import { affectAsPlayed } from '../../src/games/kit/as-played'
import { undo } from '../../src/log/journal'
import { figureTables } from '../../src/review/figure-tables'
import { figuresOf } from '../../src/review/figures'
import { flagsOf } from '../../src/review/flags'
import { repricings } from '../../src/review/prices'
import { replay } from '../../src/review/replay'
import { revisionsOf } from '../../src/review/revisions'
import { PRESETS } from '../../src/rules/settings'
import { runs } from '../runs'
import { actionOf, corrected, correctionOf, flags, rehearse } from './correcting'
import { fireball, millRoad, millRoadToRoundThree, tollBridge } from './fights'
import {
  character,
  fighter,
  first,
  foe,
  given,
  harm,
  heal,
  hit,
  make,
  maneuver,
  pass,
  Scene,
  strike,
  under,
} from './given'
import { forRandomPlay, GAMES } from './random-play'

test('had the giant saved, it stands at 21, still Maimed, with the maim flagged; Undo restores 12', () => {
  const scene = corrected(millRoadToRoundThree(), 'fireball', fireball(['Wolf 1', 'Hill giant'])).reload()
  expect(scene.who('Hill giant')).toMatchObject({ hp: 21, maimed: true })
  expect([...flagsOf(scene.journal)]).toEqual([
    [actionOf(scene, 'maims'), 'A Higher foe can be maimed only if Staggered.'],
  ])
  expect([scene.fight.round, scene.waiting]).toEqual([3, ['Brand', 'Mira']])
  expect([...revisionsOf(scene.journal).asPlayed.values()]).toEqual([expect.stringContaining('Wolf 2 dies')])
  expect([scene.undo().who('Hill giant').hp, flags(scene)]).toEqual([12, []])
  expect(scene.redo().who('Hill giant').hp).toBe(21)
})

test('a struck action leaves its turn spent and the rounds as they were', () => {
  const scene = corrected(millRoadToRoundThree(), 'maims')
  expect(scene.who('Hill giant')).toMatchObject({ hp: 18, maimed: false })
  expect([scene.who('Brand').hp, scene.fight.round, flags(scene)]).toEqual([14, 3, []])
})

test('those who would have been down, or absent, are flagged for acting', () => {
  expect(flags(corrected(millRoad(), 'hits Brand for 5', hit('Hill giant', 'Brand', 16)))).toContain(
    'Brand was down by then.',
  )
  expect(flags(corrected(millRoad(), 'Pike joins'))).toEqual(['It involves someone who was not in the fight.'])
})

test('a Heartbreaker blow is corrected with its whole Counter', () => {
  const scene = corrected(tollBridge(), 'Knight Counters', strike('Ash', 'Knight', 6, 5))
  expect([scene.who('Ash').hp, scene.who('Ash').weapon, scene.who('Knight').hp]).toEqual([13, undefined, 9])
})

test('a correction far back in a long fight reaches the present, and is undone', () => {
  const scene = given(fighter('Brand'), foe('Troll', { maxHp: 500 })).when(harm(['Troll'], 77))
  for (let blow = 0; blow < 160; blow++) scene.when(harm(['Troll'], 1))
  expect(scene.undo().who('Troll').hp).toBe(500 - 77 - 159)
  expect(corrected(scene, 'takes 77').who('Troll').hp).toBe(500 - 159)
  expect(scene.undo().who('Troll').hp).toBe(500 - 77 - 159)
})

test('mending one injury never mends another, whatever is struck before it', () => {
  const maim = (note) => ({ type: 'Affect', note, targets: ['Brand'], effect: { kind: 'maimed' } })
  const scene = given(fighter('Brand')).when(maim('eye'), maim('leg'), {
    type: 'HealInjury',
    target: 'Brand',
    place: 0,
  })
  const { injuries } = scene.who('Brand')
  expect(corrected(scene, 'eye').who('Brand').injuries).toEqual(injuries)
})

describe('in the Heartbreaker, a correction carries through to', () => {
  const duel = (sheet) =>
    under(PRESETS.Heartbreaker).given(character('Ash'), foe('Giant', { armour: 'none', maxHp: 40, ...sheet }))

  test('a death by a vital part, which can also be reversed', () => {
    const atHeart = (kept) => strike('Ash', 'Giant', kept, 1, { part: 'heart' })
    const slain = () =>
      duel({ parts: [{ name: 'heart', hd: '1', maxHp: 8, vital: true }] }).when(atHeart(5), atHeart(4))
    expect(slain().said).toMatch('Giant dies')
    expect(corrected(slain(), 'for 5').who('Giant').status).toBe('up')
    expect(
      slain()
        .when(make(['Giant'], 'up'))
        .who('Giant').status,
    ).toBe('up')
  })

  test('later nicks', () => {
    const [take, defend] = [
      { type: 'AnswerCounter', taken: true },
      { type: 'ThrowDice', faces: { kept: 2, locator: 3 } },
    ]
    const scene = duel().when(
      strike('Ash', 'Giant', 1, 2),
      take,
      defend,
      strike('Ash', 'Giant', 1, 3),
      take,
      { type: 'CheckQuality', face: 6 },
      defend,
    )
    expect(corrected(scene, 'left leg').who('Ash').weapon.nicks).toBe(1)
  })
})

describe('a price that no longer fits', () => {
  const maim = [maneuver('maim', 'Brand', 'Ogre', [5, 1]), { type: 'DealDamage', damage: 3 }]
  const played = () => given(fighter('Brand'), foe('Ogre', { hd: '4', maxHp: 30 })).when(harm(['Brand'], 1), ...maim)

  test('is flagged', () =>
    expect(flags(corrected(played(), 'takes 1', harm(['Brand'], 9)))).toEqual([
      'The price no longer fits: from 7 hp the rules leave Brand at 4, not 0.',
    ]))

  test('that was left as it is does not come up again with another correction', () => {
    const scene = corrected(played().when(harm(['Ogre'], 2)), 'takes 1', harm(['Brand'], 9))
    expect(repricings(scene.journal, correctionOf(scene, 'takes 2', harm(['Ogre'], 4)), scene.world)).toEqual([])
  })

  test('is corrected in the same step, along with every price after it, and one Undo takes back all', () => {
    const scene = played().when(heal(['Brand'], 5), ...maim)
    const correction = correctionOf(scene, 'takes 1', harm(['Brand'], 9))
    const further = repricings(scene.journal, correction, scene.world)
    scene.becomes(correct(scene.journal, [correction, ...further], scene.world)).reload()
    // 7, then 4 for the first maim, 9 healed, and 8 for the second.
    expect([further.length, scene.who('Brand').hp, flags(scene)]).toEqual([2, 8, []])
    expect(scene.undo().fight).toEqual(played().when(heal(['Brand'], 5), ...maim).fight)
  })
})

test('correcting a maim’s damage keeps its note, and the attack it took away', () => {
  const attacks = ['claw', 'bite'].map((name) => ({ name, count: 1 }))
  const maim = (damage) => [maneuver('maim', 'Brand', 'Bear', [6, 6]), { type: 'DealDamage', damage }]
  const scene = given(fighter('Brand'), foe('Bear', { hd: '4', maxHp: 30, attacks }))
  scene.when(...maim(3), { type: 'NoteInjury', target: 'Bear', place: 0, note: 'jaw', loses: 'bite' })
  const bear = corrected(scene, 'maims', ...maim(7)).who('Bear')
  expect([bear.hp, bear.injuries[0].note, attacksOf(bear).map(({ name }) => name)]).toEqual([23, 'jaw', ['claw']])
})

test('a correction can be undone after treasure is entered, and the treasure stays', () => {
  const scene = corrected(millRoad(), 'Pike hits').when({ type: 'EnterTreasure', xp: 500 })
  scene.becomes(undo(scene.journal, scene.world, latestCorrection(scene.journal)))
  expect([scene.who('Wolf 1').status, scene.fight.treasure, latestCorrection(scene.journal)]).toEqual([
    'dead',
    500,
    undefined,
  ])
})

describe('an action is read back as it was played', () => {
  const odo = character('Odo', { ownHp: true })
  function playedAgain(scene, words, begin) {
    const action = actionOf(scene, words)
    const deeds = deedsOf(scene.journal, action)
    const rehearsal = rehearse(scene, action)
    rehearsal.when(begin(rehearsal.fight, deeds))
    while (rehearsal.fight.question)
      rehearsal.when(
        answerAsPlayed({ ...D20_ANSWERS_AS_PLAYED, ...HEARTBREAKER_ANSWERS_AS_PLAYED }, rehearsal.journal, deeds),
      )
    const replacement = rehearsed(rehearsal.journal)
    return new Scene(correct(scene.journal, [{ action, replacement }], scene.world), scene.world)
  }
  test.each([
    ['half', 7],
    ['none', 0],
  ])('a spell from which everyone saved for %s', (onSave, amount) => {
    const spell = { type: 'Affect', targets: ['Orc'], saved: ['Orc'], effect: { kind: 'damage', amount: 7, onSave } }
    const scene = given(odo, foe('Orc')).when(spell)
    expect(affectAsPlayed(scene.fight, scene.journal.entries.at(-1).events)).toMatchObject({
      saved: [scene.id('Orc')],
      effect: { amount, onSave },
    })
  })

  const told = (scene) => scene.story.filter(({ corrects }) => !corrects).map(({ text, details }) => [text, details])

  test.each([
    {
      what: 'a missile that drops its target',
      scene: () =>
        given(odo, foe('Orc')).when(
          hit('Orc', 'Odo', 3, { missile: true, adjusted: 2, edge: 'advantage', fells: true }),
        ),
      words: 'shoots',
      begin: (fight, deeds) => attackAsPlayed(fight, deeds[0], deeds),
    },
    {
      what: 'a condition with a duration',
      scene: () =>
        given(odo, foe('Orc')).when(first('party'), {
          type: 'Affect',
          targets: ['Orc'],
          effect: { kind: 'condition', name: 'Held', rounds: 3 },
        }),
      words: 'Held',
      begin: affectAsPlayed,
    },
    {
      what: 'every hit of a group attack',
      scene: () =>
        given(odo, foe('Orc', { count: 4 })).when(
          { type: 'BeginVolley', actors: ['Orc 1', 'Orc 2', 'Orc 3', 'Orc 4'], target: 'Odo' },
          ...[3, 5].map((damage) => ({ type: 'EnterHit', damage, fells: damage === 5 })),
          { type: 'EndVolley' },
        ),
      words: 'attack Odo',
      begin: (_, [{ actors, target }]) => ({ type: 'BeginVolley', actors, target }),
    },
    { what: 'a hireling’s name', scene: tollBridge, words: 'Hob', begin: () => strike('Ash', 'Knight', 6, 6) },
    {
      what: 'a Counter and its crit',
      scene: tollBridge,
      words: 'Ash Counters',
      begin: () => strike('Knight', 'Ash', 2, 4),
    },
    {
      what: 'the shield and the foe’s fate',
      scene: millRoad,
      words: 'Killing Blow',
      begin: () => maneuver('kill', 'Brand', 'Hill giant', [4, 2]),
    },
  ])('$what', ({ scene, words, begin }) => {
    const again = playedAgain(scene(), words, begin)
    expect([again.fight.roster, told(again)]).toEqual([scene().fight.roster, told(scene())])
  })
})

test('nothing is rerolled', () => {
  const scene = millRoad()
  const refusal = rehearse(scene, actionOf(scene, 'maims')).attempt(maneuver('maim', 'Brand', 'Hill giant'))
  expect(refusal.message).toMatch('rerolls nothing')
})

test('the opening, initiative and the ending cannot be struck', () => {
  const scene = millRoad()
  const can = (words) => canCorrect(scene.journal, actionOf(scene, words))
  expect(['join the fight', 'goes first', 'The fight ends', 'fireball'].map(can)).toEqual([false, false, false, true])
})

test('what was undone can still be read', () => {
  const scene = millRoadToRoundThree().undo().when(pass('Odo'))
  expect(revisionsOf(scene.journal).undone.map(({ text }) => text)).toEqual(['Odo heals Brand for 3.'])
})

describe.each(GAMES)('in random %s play', (game) => {
  test('replay at step n equals the state that was live at step n', () =>
    forRandomPlay(
      game,
      (scene, { memory }) => {
        const { effective } = scene.journal.history
        memory[effective.length] = scene.fight
        if (effective.length % 40 !== 0) return

        for (const [played, live] of Object.entries(memory)) expect(replay(effective, Number(played))).toEqual(live)
      },
      { fights: 10, commands: 220 },
    ))

  test('corrections and strikes never stall the machine, and can be undone', () => {
    let made = 0
    forRandomPlay(game, (scene, { referee }) => {
      const { action } = referee.any(scene.journal.history.effective)
      if (referee.roll(3) > 1 || !canCorrect(scene.journal, action)) return
      const rehearsal = rehearse(scene, action)
      for (let tried = referee.roll(9); tried > 1 && !rehearsed(rehearsal.journal); tried--) {
        const command = referee.command(rehearsal.fight)
        const framing = /Initiative|Dex|Order|order|Delay|Surprise|EndFight|Reopen/.test(command.type)
        if (!framing) rehearsal.attempt(command)
      }
      const before = scene.fight
      const { fight: live } = scene.becomes(
        correct(scene.journal, [{ action, replacement: rehearsed(rehearsal.journal) ?? [] }], scene.world),
      )
      scene.reload()
      made++
      const { fight, phase, journal } = scene
      expect(journal.unreadable).toBeUndefined()
      expect(live).toEqual(fight)
      expect(phase).toEqual({ stage: fight.stage, question: fight.question?.name })
      if (fight.stage === 'acting' && !fight.question) expect(scene.waiting).not.toEqual([])
      expect(
        JSON.stringify([scene.story.map(({ text }) => text), flags(scene), figureTables(figuresOf(journal))]),
      ).not.toMatch(/undefined|NaN/)
      expect(new Scene(journal, scene.world).undo().fight).toEqual(before)
    })
    expect(made).toBeGreaterThan(runs(200))
  })
})
