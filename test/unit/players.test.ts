import { describe, expect, test } from 'vitest'
import { statusOf } from '../../src/fight/derived'
import { isStaggered, isUp } from '../../src/fight/health'
import { whoIsUp } from '../../src/fight/spotlight'
import { idsOf } from '../../src/fight/state'
import { playersFight, playersStory } from '../../src/review/players/projection'
import { recapOf, subjectOf } from '../../src/review/recap'
import { csvOf } from '../../src/review/recap-csv'
import { htmlOf } from '../../src/review/recap-html'
import { markdownOf } from '../../src/review/recap-markdown'
import { PRESETS } from '../../src/rules/settings'
import { corrected } from './correcting'
import { millRoad } from './fights'
import { character, first, foe, given, harm, hit, strike, under } from './given'
import { forRandomPlay, GAMES } from './random-play'

function recaps({ journal }, players = true) {
  const recap = recapOf({ title: 'A fight', notes: 'zzsession' }, [journal], { players })
  return [markdownOf, htmlOf, csvOf].map((write) => write(recap)).join()
}

function slayGiant() {
  const parts = [{ name: 'heart', hd: '1', maxHp: 3, vital: true }]
  return under(PRESETS.Heartbreaker)
    .given(character('Ash'), foe('Giant', { armour: 'none', cause: 'the broken oath', parts }))
    .when({ type: 'Affect', targets: ['Giant'], effect: { kind: 'maimed' } })
    .when({ type: 'NoteInjury', target: 'Giant', place: 0, note: 'an old limp' }, harm(['Giant'], 4))
    .when(strike('Ash', 'Giant', 4, 1, { part: 'heart' }))
}

const lordRollsFirst = () =>
  under(PRESETS.Majestic)
    .given(character('Hild'), foe('Sidhe Lord', { hd: '10' }))
    .when({ type: 'RollInitiative', slot: 'Sidhe Lord', face: 1 }, { type: 'RollInitiative', slot: 'Hild', face: 2 })

function tidyMillRoad() {
  const scene = corrected(millRoad(), 'Pike hits').when(
    { type: 'Reopen' },
    { type: 'Edit', ids: ['Odo'], patch: { ac: 3 } },
  )
  scene.when({ type: 'EnterTreasure', xp: 7777 }, { type: 'EnterTreasure', xp: 70 })
  return scene.when({ type: 'SetShare', ids: ['Odo'], share: 2 })
}

test.each([
  ['an old limp', slayGiant],
  ['the broken oath', slayGiant],
  ['lives on', slayGiant],
  ['1+5 = 6', lordRollsFirst],
  ['7777', tidyMillRoad],
  ['2 shares', tidyMillRoad],
  ['is edited', tidyMillRoad],
  ['struck out', tidyMillRoad],
])('“%s” is in the referee’s recaps, and not in the players’', (words, play) =>
  expect([false, true].map((players) => recaps(play(), players).includes(words))).toEqual([true, false]),
)

test('the players are still told what they saw', () => {
  expect(playersStory(playersFight(slayGiant().journal).effective).map(({ text }) => text)).toEqual([
    'Ash and Giant join the fight.',
    'Giant is Maimed.',
    'Giant takes 4 damage. Giant is Staggered.',
    'Out of turn, Ash hits Giant’s heart for 4. The heart is destroyed. Giant dies.',
  ])
  expect(recaps(millRoad())).toContain('Mira’s “fireball” deals 18')
})

test('the players meet everyone as the referee set them up', () => {
  const edit = (name, patch) => ({ type: 'Edit', ids: [name], patch })
  const scene = given(character('Ash'), character('Rival', { maxHp: 41 }), foe('Doppelganger'), foe('Dragon'))
  scene.when(edit('Rival', { side: 'foes' }), edit('Doppelganger', { name: 'Merchant' }), {
    type: 'Remove',
    ids: ['Dragon'],
  })
  const secrets = /Doppelganger|Dragon|\b41\b/i
  expect(JSON.stringify(playersFight(scene.journal).state)).not.toMatch(secrets)
  scene.when(first('party'), hit('Ash', 'Rival', 5))
  expect(recaps(scene).replace(/\d\d:\d\d\S*|<svg.*<\/svg>/gs, '')).not.toMatch(secrets)
  expect(playersStory(playersFight(scene.journal).effective)[0].text).toBe('Ash, Rival and Merchant join the fight.')
})

describe('a foe who is hidden or renamed', () => {
  const edit = (ids, patch) => ({ type: 'Edit', ids, patch })
  const told = ({ journal }) => playersStory(playersFight(journal).effective).flatMap(({ text }) => text || [])
  const GHOULS = ['Ghoul 1', 'Ghoul 2']
  const crypt = () =>
    given(character('Ash'), foe('Ghouls', { count: 2, xp: 25 }), foe('Stalker', { xp: 100 })).when(
      { type: 'Rename', name: 'The ghouls and the stalker' },
      first('foes'),
      hit('Stalker', 'Ash', 3),
      hit('Ash', 'Ghoul 1', 4),
      harm([...GHOULS, 'Stalker'], 4),
    )

  test('is so for the whole fight, in its title and every recap, whenever the referee says it', () => {
    const scene = crypt().when(edit(GHOULS, { alias: 'pale figures' }), edit(['Stalker'], { hidden: true }))
    expect(told(scene)).toEqual([
      'Ash and pale figures 1 and 2 join the fight.',
      'The foes go first.',
      'Someone hits Ash for 3.',
      'Out of turn, Ash hits pale figure 1 for 4. Pale figure 1 dies.',
      'Pale figures 1 and 2 take 4 damage. Pale figure 2 dies.',
    ])
    const subject = subjectOf(scene.journal)
    const recap = recapOf(subject, [scene.journal], { players: true })
    expect(recap.title).toBe('Pale figures')
    expect([markdownOf, htmlOf, csvOf].map((write) => write(recap)).join()).not.toMatch(/ghoul|stalker/i)
    expect(playersFight(scene.journal).experience).toMatchObject({
      total: 150,
      foes: [{ name: 'Pale figure', killed: 2 }],
    })
    expect(recapOf(subject, [scene.journal], {}).title).toBe('The ghouls and the stalker')
  })

  test('is itself again once the referee takes that back', () => {
    const scene = crypt()
    const before = told(scene)
    scene.when(
      edit(['Stalker'], { hidden: true, alias: 'Breeze' }),
      edit(['Stalker'], { hidden: undefined, alias: undefined }),
    )
    expect(told(scene)).toEqual(before)
  })

  test('is not seen as one of a group that goes by another name', () =>
    expect(told(crypt().when(edit(['Ghoul 2'], { alias: 'Old Tom' })))[0]).toBe(
      'Ash, ghoul 1, Old Tom and Stalker join the fight.',
    ))

  test('has no place in the order that the players see', () => {
    const scene = lordRollsFirst().when(edit(['Sidhe Lord'], { hidden: true }))
    expect(playersFight(scene.journal).state.order).toEqual([{ slots: [scene.id('Hild')] }])
  })
})

describe.each(GAMES)('in random %s play', (game) => {
  const SECRET = /zz\w+/g

  test('no marked secret reaches the players’ view or any players’ recap', () => {
    const toldToReferee = new Set()
    forRandomPlay(
      game,
      (scene) => {
        if (scene.journal.entries.length % 8 > 0) return
        const known = playersFight(scene.journal)
        const { roster } = known.state
        const offers = roster.flatMap((one) => roster.flatMap((other) => known.offer(one.id, other.id) ?? []))
        const seen = JSON.stringify([
          known,
          offers.map(({ tag, stakes }) => [tag, stakes()]),
          playersStory(known.effective),
        ])
        expect((seen + recaps(scene)).match(SECRET)).toBeNull()
        for (const monster of roster.filter(({ role }) => role === 'monster'))
          expect(
            Object.keys(JSON.parse(JSON.stringify(monster))).filter((key) => /hd|maxHp|^ac$|xp|parts|morale/.test(key)),
          ).toEqual([])
        for (const word of recaps(scene, false).match(SECRET)) toldToReferee.add(word)
      },
      { fights: 25, secret: (text) => `zz${text.replace(/\W/g, '')}` },
    )
    expect(toldToReferee.size).toBeGreaterThanOrEqual(7)
  })

  test('the players see who is up, who is out and who is Staggered as the referee does', () =>
    forRandomPlay(
      game,
      ({ journal, fight }) => {
        const board = (state) => [
          state.roster.map((each) => [
            each.name,
            each.side,
            statusOf(each),
            isUp(each) && isStaggered(each),
            each.injuries.length,
          ]),
          [state.stage, state.round, fight.question?.name === 'rout' || idsOf(whoIsUp(state))],
        ]
        expect(board(playersFight(journal).state)).toEqual(board(fight))
      },
      { fights: 20 },
    ))
})
