import { describe, expect, test } from 'vitest'
import { hpOf, statusOf } from '../../src/fight/derived'
import { isUp } from '../../src/fight/health'
import { find, findAll } from '../../src/fight/state'
import { hpAfterPaying } from '../../src/rules/lethal'
import { PRESETS } from '../../src/rules/settings'
import { corrected } from './correcting'
import { character, fighter, first, foe, given, harm, hireling, hit, maneuver, Scene, strike, under } from './given'
import { forRandomPlay, GAMES } from './random-play'

const SKIP = { type: 'LeaveQuestion' }
const END = { type: 'EndFight' }

const duel = () =>
  given(fighter('Brand', { shield: true }), character('Odo'), foe('Ogre', { hd: '2', maxHp: 30 })).when(first('party'))

test.each([SKIP, hit('Odo', 'Ogre', 2), END, { type: 'Remove', ids: ['Ogre'] }])(
  'a maim with one success, left by $type, costs a threshold and keeps the shield',
  (leaving) => {
    const scene = duel().when(maneuver('maim', 'Brand', 'Ogre', [5, 1]), leaving)
    expect(scene.reload().who('Brand')).toMatchObject({ hp: 8, shield: true })
    expect(scene.story[2].text).toBe(
      'Brand maims Ogre. The question is left, so the shield is kept. Brand drops from 16 to 8 hp. No damage is dealt.',
    )
    expect([scene.undo().who('Brand').hp, scene.phase.question]).toEqual([16, 'shield'])
  },
)

test('a Killing Blow that is left costs two thresholds, and kills', () => {
  const scene = duel().when(maneuver('kill', 'Brand', 'Ogre', [5, 1]), SKIP)
  expect([scene.who('Brand').hp, scene.who('Ogre').status]).toEqual([4, 'dead'])
})

test('striking out the action that left a question does not give the price back, and striking the maim does', () => {
  const played = () => duel().when(maneuver('maim', 'Brand', 'Ogre', [5, 1]), hit('Odo', 'Ogre', 2))
  expect(['Odo hits', 'maims'].map((words) => corrected(played(), words).who('Brand').hp)).toEqual([8, 16])
})

test('only the entry that leaves a question needs format 2', () => {
  const { entries } = duel().when(maneuver('maim', 'Brand', 'Ogre', [5, 1]), hit('Odo', 'Ogre', 2)).journal
  expect(entries.map(({ version }) => version)).toEqual([1, 1, 1, 2, 1])
})

describe('in the Heartbreaker', () => {
  function bridge() {
    const scene = under(PRESETS.Heartbreaker).given(
      character('Ash', { hd: '9' }),
      hireling('Tom'),
      foe('Knight', { maxHp: 40 }),
    )
    return scene.when({ type: 'Edit', ids: ['Tom'], patch: { employer: scene.id('Ash') } })
  }

  test('a wound that is left is taken all the same, its place unknown', () => {
    const kill = { type: 'TryCalledShot', kind: 'kill', actor: 'Ash', target: 'Knight', successes: [true, false] }
    expect(bridge().when(kill, SKIP).who('Ash').injuries).toEqual([{ id: expect.any(String), kind: 'mortal' }])
  })

  test('a kill that either of two hirelings could have made marks neither', () => {
    const scene = bridge().when({ type: 'Add', recruits: [hireling('Dick', { employer: bridge().id('Ash') })] })
    scene.when(harm(['Knight'], scene.who('Knight').hp - 1), strike('Ash', 'Knight', 5, 1))
    expect(scene.fight.question.about.hirelings).toHaveLength(2)
    expect(scene.when(SKIP).fight.roster.filter(({ nameOwed }) => nameOwed)).toEqual([])
  })

  test.each([SKIP, { type: 'ClaimDie', hireling: 'Tom', name: '' }])(
    'a name put off by $type is still owed, until it is given',
    (putOff) => {
      const scene = bridge().when(strike('Ash', 'Knight', 6, 6), { type: 'RollCrit', face: 1 }, putOff)
      expect(scene.who('Tom').nameOwed).toBe(true)
      expect(scene.when({ type: 'NameHireling', hireling: 'Tom', name: 'Hob' }).who('Hob').nameOwed).toBeUndefined()
    },
  )
})

const BLOW_LANDS = (_, __, events) => expect(events).toContain('BlowLanded')

/** What each question owes, worked out from the fight as it was left. */
const OWED = {
  shield(before, after) {
    const { actor, steps } = before.question.about
    const [was, is] = [find(before, actor), find(after, actor)]
    if (is && hpOf(was) !== undefined) expect(hpOf(is)).toBe(hpAfterPaying(hpOf(was), was.maxHp, steps))
    if (is) expect(is.shield).toBe(was.shield)
  },
  fate: ({ question }, after) =>
    expect(findAll(after, [question.about.target]).filter((each) => statusOf(each) !== 'dead')).toEqual([]),
  rout: ({ question }, after) =>
    expect(after.roster.filter((each) => (each.group?.id ?? each.id) === question.about.unit && isUp(each))).toEqual(
      [],
    ),
  wound(before, after) {
    const [was, is] = [before, after].map((fight) => find(fight, before.question.about.actor))
    if (is) expect(is.injuries).toHaveLength(was.injuries.length + 1)
  },
  nerve: ({ question }, after) => expect(find(after, question.about.hireling)?.status ?? 'fled').toBe('fled'),
  quality: (_, __, events) => expect(events).toEqual(expect.arrayContaining(['QualityChecked', 'BlowLanded'])),
  dice: BLOW_LANDS,
  keep: BLOW_LANDS,
  crit: BLOW_LANDS,
}

test.each(GAMES)('in random %s play, no way of leaving a question escapes its price', (game) => {
  const met = new Set()
  forRandomPlay(
    game,
    (scene) => {
      const { question: open } = scene.fight
      if (!open || !OWED[open.name]) return
      const removals = open.involves.map((id) => ({ type: 'Remove', ids: [id] }))
      for (const leaving of [SKIP, END, { type: 'DoDeed', actor: open.involves[0] }, ...removals]) {
        const twin = new Scene(scene.journal, scene.world).when(leaving)
        const events = twin.journal.entries.slice(scene.journal.entries.length).flatMap((entry) => entry.events)
        expect(twin.fight.question).toBeUndefined()
        OWED[open.name](
          scene.fight,
          twin.fight,
          events.map(({ type }) => type),
        )
      }
      met.add(open.name)
    },
    { fights: 60 },
  )
  const asked = { d20: ['fate', 'rout', 'shield'], heartbreaker: ['crit', 'dice', 'keep', 'nerve', 'quality', 'wound'] }
  expect([...met].sort()).toEqual(asked[game])
})
