import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { act } from '../../../src/engine/play'
import { isMonster } from '../../../src/fight/combatant'
import { nameOf } from '../../../src/fight/names'
import { isOwnPage, mayPublish } from '../../../src/relay/admission'
import { cardOf } from '../../../src/review/cards'
import { effectNamed } from '../../../src/rules/abilities/effects'
import { PARALYSIS } from '../../../src/rules/abilities/ghoul'
import { hurtOnlyBy } from '../../../src/rules/abilities/powers'
import { PRESETS } from '../../../src/rules/settings'
import { termsOf } from '../../../src/table/choice'
import { Hand } from '../../../src/table/hand'
import { yetToBeShown } from '../../../src/table/live/arrivals'
import { received, replyTo, settled, waitingIn } from '../../../src/table/live/inbox'
import { judge } from '../../../src/table/live/judge'
import { FromReferee } from '../../../src/table/live/messages'
import { deal, publicationOf } from '../../../src/table/live/publishing'
import { charactersIn, sceneOf } from '../../../src/table/live/scene'
import { claimed } from '../../../src/table/live/seating'
import { View } from '../../../src/table/live/view'
import { character, dex, die, fighter, first, foe, given, harm, heal, hit, pass, testWorld, under } from '../given'
import { forRandomPlay, GAMES } from '../random-play'

/** The table with everyone seated, as the referee's page would publish it. */
function tableOf({ journal }, aimed) {
  const scene = sceneOf(journal)
  const seats = charactersIn(scene).map(({ id }) => ({ character: id, name: '', token: '', isTrusted: false }))
  const seating = { code: '', seats }
  const dealt = deal(scene, seating, aimed)
  return { dealt, sent: publicationOf(scene, { seating, dealt, inbox: new Map(), isBetweenFights: false }) }
}

const handOf = (scene, name, aimed) => tableOf(scene, aimed).dealt.get(scene.id(name)).hand
const movesOn = (hand, name) => hand.offers[hand.targets.find((each) => each.name === name).offer]

/** What a player enters now. The result judges it against the fight as it then stands. */
function propose(scene, name, { on, move, answers = [] }) {
  const hand = handOf(scene, name)
  const offered = (on ? movesOn(hand, on) : [hand.asked ?? [], hand.others].flat()).find(({ key }) =>
    key.startsWith(move),
  )
  const choice = { target: hand.targets.find((each) => each.name === on)?.key, move: offered.key, answers }
  const waiting = {
    character: scene.id(name),
    proposal: { id: 'p', moment: hand.moment, terms: termsOf(offered), choice },
  }
  return () => judge(scene.journal, tableOf(scene).dealt.get(waiting.character).options, waiting, testWorld(9, 'x'))
}

const putUnder = (name, effect) => ({
  type: 'Affect',
  targets: [name],
  effect: { kind: 'effect', effect: effectNamed(effect) },
})

const ogreFight = (more) =>
  given(
    fighter('Brand', { shield: true }),
    character('Odo', { toHit: 1, save: 12 }),
    foe('Ogre', { hd: '4+1', maxHp: 20, ...more }),
  ).when(first('party'))
const SWING = { on: 'Ogre', move: 'attack', answers: [14, 6] }

describe('a proposal', () => {
  test('is judged on the referee’s page, against the AC that the player does not have', () => {
    expect(propose(ogreFight(), 'Odo', SWING)()).toMatchObject({ outcome: 'Odo hits Ogre for 6.', doubt: undefined })
    expect(propose(ogreFight({ ac: 16 }), 'Odo', SWING)().outcome).toBe('Odo misses Ogre.')
    expect(propose(ogreFight({ ac: undefined }), 'Odo', SWING)().missing.field).toBe('ac')
  })

  test('with more damage than its dice can roll is doubted, and can still be taken', () =>
    expect(propose(ogreFight(), 'Odo', { ...SWING, answers: [14, 7] })()).toMatchObject({
      outcome: 'Odo hits Ogre for 7.',
      doubt: '1d6 cannot roll 7.',
    }))

  test('that Sunder is to roll shows no outcome, since that is not the one that would be played', () =>
    expect(propose(ogreFight(), 'Odo', { ...SWING, answers: [] })().outcome).toBe('Sunder rolls the dice.'))

  test('with only its d20 has its damage rolled if it hits', () =>
    expect([2, 14].map((face) => propose(ogreFight(), 'Odo', { ...SWING, answers: [face] })().outcome)).toEqual([
      'Odo misses Ogre.',
      'Rolled 14. Sunder rolls the rest.',
    ]))

  test('outlasts the Undo of another’s action', () => {
    const scene = ogreFight()
    const judged = propose(scene, 'Odo', SWING)
    scene.when(hit('Brand', 'Ogre', 3)).undo()
    expect(judged()).toBeDefined()
  })

  test('outlasts what others do in the same step, and waits for their question', () => {
    const scene = ogreFight()
    const judged = propose(scene, 'Odo', SWING)
    scene.when(heal(['Odo'], 1), { type: 'TryManeuver', kind: 'maim', actor: 'Brand', target: 'Ogre', faces: [1, 1] })
    expect(judged().mustWait).toBe(true)
    scene.when({ type: 'ChooseShield', sunder: false })
    expect(judged()).toMatchObject({ mustWait: false, outcome: 'Odo hits Ogre for 6.' })
  })

  test.each([
    ['they have acted', (scene) => scene.when(pass('Odo'))],
    ['it has been taken and undone', (scene, judged) => scene.when(judged().command).undo()],
    ['its target is dead', (scene) => scene.when(harm(['Ogre'], 20))],
    ['its target is hidden', (scene) => scene.when({ type: 'Edit', ids: ['Ogre'], patch: { hidden: true } })],
    ['it is their turn again', (scene) => scene.when(pass('Brand', 'Odo'), pass('Ogre'), first('party'))],
    ['the fight has ended', (scene) => scene.when({ type: 'EndFight' })],
  ])('is stale once %s', (_, happen) => {
    const scene = ogreFight()
    const judged = propose(scene, 'Odo', SWING)
    happen(scene, judged)
    expect(judged()).toBeUndefined()
  })

  test('for a gamble is stale once its odds or its price have changed', () => {
    for (const change of [harm(['Ogre'], 10), harm(['Brand'], 9)]) {
      const scene = ogreFight()
      const judged = propose(scene, 'Brand', { on: 'Ogre', move: 'maim', answers: [3, 3] })
      expect(judged()).toBeDefined()
      scene.when(change)
      expect(judged()).toBeUndefined()
    }
  })

  test.each([
    ['its target wakes', {}, [putUnder('Ogre', 'Asleep')], [6], harm(['Ogre'], 1)],
    ['its target falls asleep', {}, [], [17], putUnder('Ogre', 'Asleep')],
    ['it gains advantage', { advantageOnStaggered: true }, [], [16, 1], harm(['Ogre'], 11)],
  ])('is stale once %s, so that damage and a d20 are not taken for each other', (_, rules, before, answers, change) => {
    const scene = under({ ...PRESETS['Lethal Fighters'], ...rules })
      .given(character('Odo', { toHit: 1 }), foe('Ogre', { maxHp: 20 }))
      .when(first('party'), ...before)
    const [entered, rolled] = [answers, []].map((each) => propose(scene, 'Odo', { ...SWING, answers: each }))
    expect(entered()).toBeDefined()
    scene.when(change)
    expect([entered(), rolled().outcome]).toEqual([undefined, 'Sunder rolls the dice.'])
  })

  test.each([[[21, 6]], [[0, 6]], [[14, 14, 6]]])('with the answers %j does nothing', (answers) =>
    expect(propose(ogreFight(), 'Odo', { ...SWING, answers })()).toBeUndefined(),
  )

  test('out of turn does nothing', () => expect(propose(ogreFight().when(pass('Odo')), 'Odo', SWING)()).toBeUndefined())

  test('meets an immunity on the referee’s page, and not on the player’s', () => {
    const scene = ogreFight({ abilities: [hurtOnlyBy('silver')] })
    expect(movesOn(handOf(scene, 'Brand'), 'Ogre').find(({ key }) => key === 'maim').closed).toBeUndefined()
    const judged = propose(scene, 'Brand', { on: 'Ogre', move: 'maim', answers: [6, 6] })()
    expect(judged).toMatchObject({ doubt: 'The weapon cannot hurt Ogre.', command: { override: true } })
  })

  test('is remembered, so that sending it again changes nothing', () => {
    const [one, two] = [{ id: 'one' }, { id: 'two' }]
    const declined = settled(received(new Map(), 'Odo', one), 'Odo', 'one', 'declined')
    expect(received(declined, 'Odo', one)).toBe(declined)
    const next = received(received(declined, 'Odo', two), 'Odo', one)
    expect(waitingIn(next)).toEqual([{ character: 'Odo', proposal: two }])
    expect(replyTo(settled(declined, 'Odo', 'one', 'withdrawn'), 'Odo')).toEqual({ id: 'one', verdict: 'declined' })
  })
})

describe('a player is asked', () => {
  test('for their own save, and is not told what it is against', () => {
    const scene = ogreFight({ abilities: [{ ...PARALYSIS, name: 'zztouch' }] }).when(hit('Ogre', 'Odo', 1))
    expect(handOf(scene, 'Odo').asked).toMatchObject({ name: 'Save against paralysis', figure: { value: '12+' } })
    expect(handOf(scene, 'Brand').asked).toBeUndefined()
    expect(JSON.stringify(tableOf(scene).sent)).not.toContain('zztouch')
  })

  test('for their own initiative die, until they have given it', () => {
    const scene = under(PRESETS.Majestic).given(fighter('Hild'), character('Odo'), foe('Orc'))
    const [hilds, odos] = [4, 2].map((face, place) =>
      propose(scene, ['Hild', 'Odo'][place], { move: 'initiative', answers: [face] }),
    )
    scene.when(hilds().command)
    expect([hilds(), handOf(scene, 'Hild').asked]).toEqual([undefined, undefined])
    scene.when(odos().command, die('Orc', 3))
    expect(scene.fight.order.map(({ score }) => score)).toEqual([6, 3, 2])
  })

  test('for their own DEX test, and the referee answers for the rest', () => {
    const scene = under(PRESETS.Heartbreaker).given(character('Ash'), character('Wren'), foe('Knight'))
    scene.when(propose(scene, 'Ash', { move: 'dex', answers: [1] })().command)
    expect(scene.fight.stage).toBe('setup')
    expect(scene.when(dex()).waiting).toEqual(['Ash'])
  })

  test('to defend against a hidden foe without being told of it', () => {
    const scene = under(PRESETS.Heartbreaker).given(character('Ash'), foe('Zzstalker', { hidden: true }))
    const aimed = { attacker: scene.id('Zzstalker'), target: scene.id('Ash') }
    expect(handOf(scene, 'Ash', aimed).asked.name).toBe('Something attacks you')
  })
})

test('under a budget a player learns whom they can still attack, and not what anyone costs', () => {
  const hildSees = (orc, ogre) => {
    const scene = under(PRESETS.Majestic)
      .given(fighter('Hild', { hd: '7' }), foe('Orc', { hd: orc }), foe('Ogre', { hd: ogre, maxHp: 30 }))
      .when(die('Hild', 6), die('Orc', 1), die('Ogre', 1), hit('Hild', 'Ogre', 1))
    return tableOf(scene).sent
  }
  expect(hildSees('1', '4+1').seats[0].hand.targets.map(({ tags }) => tags)).toEqual([[], ['no attack left']])
  expect(hildSees('1', '4+1').seats).toEqual(hildSees('2', '4').seats)
})

test('only the parts that are in reach are offered, and none is said to be vital', () => {
  const parts = [
    { name: 'leg', hd: '2' },
    { name: 'zzheart', hd: '1', vital: true, guard: 'standing' },
  ]
  const scene = under(PRESETS.Heartbreaker).given(character('Ash'), foe('Giant', { hd: '1', armour: 'none', parts }))
  expect(handOf(scene, 'Ash').targets.map(({ name }) => name)).toEqual(['Giant', 'Giant’s leg'])
  expect(JSON.stringify(tableOf(scene).sent)).not.toMatch(/zzheart|vital/)
})

describe('a foe who arrives', () => {
  const waiting = (scene, shown = []) => yetToBeShown(scene.journal, new Set(shown)).map(nameOf)
  const WOLVES = ['Wolf 1', 'Wolf 2']
  const wolvesArrive = () => ogreFight().when({ type: 'Add', recruits: [foe('Wolf', { count: 2 })] })

  test('is kept from the players while others play on, until the referee shows it', () => {
    const scene = wolvesArrive().when(hit('Odo', 'Ogre', 1), pass('Brand'), pass('Ogre', ...WOLVES), first('party'))
    const ids = WOLVES.map((name) => scene.id(name))
    expect([waiting(scene), waiting(scene, ids)]).toEqual([WOLVES, []])
    expect(sceneOf(scene.journal, ids).known.state.roster.map(nameOf)).toEqual(['Brand', 'Odo', 'Ogre'])
  })

  test.each([
    ['one of its group attacks', [hit('Wolf 2', 'Odo', 1)]],
    ['one of them is attacked', [hit('Odo', 'Wolf 1', 1)]],
    ['it is hidden no longer', [true, undefined].map((hidden) => ({ type: 'Edit', ids: WOLVES, patch: { hidden } }))],
  ])('is shown once %s', (_, commands) => expect(waiting(wolvesArrive().when(...commands))).toEqual([]))

  test('is not shown by an ambush, and is by the first initiative', () => {
    const scene = given(character('Odo'), foe('Ghoul')).when({ type: 'GrantSurprise', side: 'foes' })
    expect(waiting(scene)).toEqual(['Ghoul'])
    expect(waiting(scene.when(pass('Ghoul'), first('party')))).toEqual([])
  })
})

test('a proposal on a part is stale once that part is destroyed, and does not move to the next', () => {
  const parts = ['tentacle', 'eye'].map((name) => ({ name, hd: '1', maxHp: 3 }))
  const scene = under(PRESETS.Heartbreaker)
    .given(character('Ash'), character('Wren'), foe('Kraken', { armour: 'none', parts }))
    .when(dex('Ash', 'Wren'))
  const [ashs, wrens] = ['Ash', 'Wren'].map((name) =>
    propose(scene, name, { on: 'Kraken’s tentacle', move: 'attack', answers: [5, 4] }),
  )
  expect(wrens().title).toBe('Wren: Attack, on Kraken’s tentacle')
  scene.when(ashs().command)
  expect(wrens()).toBeUndefined()
})

test('a player’s to-hit counts what they can see of the foe', () =>
  expect(movesOn(handOf(ogreFight().when(putUnder('Ogre', 'Prone')), 'Odo'), 'Ogre')[0].figure).toMatchObject({
    value: '+3',
    working: 'to hit +1, Prone +2',
  }))

test('a charmed character’s hit points stay on the players’ board', () => {
  const scene = ogreFight().when(harm(['Odo'], 5), { ...putUnder('Odo', 'Charmed'), actor: 'Ogre' })
  const { board } = tableOf(scene).sent.view
  const odo = board.roster.find(({ name }) => name === 'Odo')
  expect([odo.side, cardOf(odo, { ...board, players: true }).hp.left]).toEqual(['foes', 11])
})

test('a phone has one seat, and a character one phone', () => {
  const [brand, odo] = ogreFight().fight.roster
  const seats = (seating) => seating.seats.map(({ name, token }) => `${name} ${token}`)
  const first = claimed({ code: '', seats: [] }, 'one', brand)
  expect(claimed(first, 'two', brand)).toBe(first)
  expect(seats(claimed(first, 'one', odo))).toEqual(['Odo one'])
  expect(seats(claimed(claimed(first, 'two', odo), 'one', undefined))).toEqual(['Odo two'])
})

test.each([
  ['127.0.0.1', 'localhost:4173', 'http://localhost:4173', true, true],
  ['::ffff:127.0.0.1', '127.0.0.1:4173', 'http://127.0.0.1:4173', true, true],
  ['192.168.1.9', 'localhost:4173', 'http://localhost:4173', true, false],
  ['192.168.1.9', '192.168.1.5:4173', 'http://192.168.1.5:4173', true, false],
  ['127.0.0.1', 'localhost.example:4173', 'http://localhost.example:4173', true, false],
  ['127.0.0.1', 'localhost:4173', 'http://localhost:8080', false, false],
  ['127.0.0.1', 'localhost:4173', undefined, false, false],
])('from %s, to %s, by a page of %s: may join %s, may publish %s', (remoteAddress, host, origin, ...may) => {
  const request = { socket: { remoteAddress }, headers: { host, origin } }
  expect([isOwnPage(request), mayPublish(request)]).toEqual(may)
})

describe.each(GAMES)('in random %s play', (game) => {
  const secret = (text) => `zz${text.replace(/\W/g, '')}`

  /** Gives some monsters a secret name behind another, and hides some. */
  function disguise(scene, { roll }) {
    for (const { id, group } of scene.fight.roster.filter((each) => isMonster(each) && !each.alias && !each.hidden)) {
      const patch = { name: 'zzname', group: group && { ...group, name: 'zznames' } }
      scene.attempt({
        type: 'Edit',
        ids: [id],
        patch: { ...patch, ...(roll(3) > 1 ? { alias: 'shape' } : { hidden: true }) },
      })
    }
  }

  test('every frame fits its schema, and holds no marked secret and no foe’s number', () =>
    forRandomPlay(
      game,
      (scene, { referee }) => {
        if (scene.journal.entries.length % 4 > 0) return
        disguise(scene, referee)
        const aimed = { attacker: referee.any(scene.fight.roster)?.id, target: referee.any(scene.fight.roster)?.id }
        const text = JSON.stringify(tableOf(scene, aimed).sent)
        expect(text.match(/.{0,60}zz\w+/gi)).toBeNull()
        const { view, seats } = v.parse(FromReferee, JSON.parse(text))
        for (const { hand } of seats) v.parse(Hand, hand)
        for (const monster of v.parse(View, view).board.roster.filter(isMonster))
          expect([monster.hd, monster.ac, monster.maxHp, monster.damage]).toEqual([undefined, undefined, undefined, 0])
      },
      { fights: 12, secret },
    ))

  test('whatever a player is offered can be taken, and once taken is stale', () => {
    const taken = new Set()
    forRandomPlay(
      game,
      (scene, { referee: { any, roll } }) => {
        const aimed = { attacker: any(scene.fight.roster.filter(isMonster))?.id, target: any(scene.fight.roster)?.id }
        const up = [...tableOf(scene, aimed).dealt].filter(([, { hand }]) => hand.mayAct || hand.asked)
        const [character, { hand, options } = {}] = any(up) ?? []
        if (!hand) return
        const target = hand.asked || roll(6) === 1 ? undefined : any(hand.targets)
        const move = hand.asked ?? any(target ? hand.offers[target.offer] : hand.others)
        const entered = move.prompts.map(({ sides = 9, keys }) => (keys ? roll(keys.length) - 1 : roll(sides)))
        const choice = {
          target: target?.key,
          move: move.key,
          answers: move.canBeRolled && roll(4) === 1 ? [] : entered,
        }
        const waiting = { character, proposal: { id: 'p', moment: hand.moment, terms: termsOf(move), choice } }
        const judged = judge(scene.journal, options, waiting, testWorld(9, 'x'))
        if (judged.mustWait || judged.missing) return
        const played = act(scene.journal, judged.command, scene.world)
        expect(played.error).toBeUndefined()
        scene.becomes(played.value)
        taken.add(judged.command.type)
        const after = tableOf(scene, aimed).dealt.get(character)
        expect(after && judge(scene.journal, after.options, waiting, scene.world)).toBeUndefined()
      },
      { fights: 16, commands: 35, needsAll: true },
    )
    const moves = {
      d20: 'Attack DoDeed Pass RollInitiative TryManeuver TryStunt',
      heartbreaker: 'AnswerCounter DoDeed KeepDie Pass RollCrit Strike TestDex ThrowDice TryCalledShot',
    }
    expect([...taken]).toEqual(expect.arrayContaining(moves[game].split(' ')))
  })
})
