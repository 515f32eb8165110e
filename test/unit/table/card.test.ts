import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openJournal, undo } from '../../../src/log/journal'
import { effectNamed } from '../../../src/rules/abilities/effects'
import { seededRoller } from '../../../src/rules/seeded-dice'
import { PRESET_NAMES, PRESETS } from '../../../src/rules/settings'
import { codeIn, makeCardCode, parseCardCode, routeOf } from '../../../src/storage/card-link'
import { cardStory, openCard, ownerOf, playOnCard } from '../../../src/table/card/card'
import { characterFrom, characterIn, handOver, updating } from '../../../src/table/card/character'
import { calledAfter, cardOptions, chooseOnCard } from '../../../src/table/card/options'
import { runs } from '../../runs'
import { fighter, given, testWorld } from '../given'

class Card {
  world = testWorld()
  called = []

  constructor(line, settings = PRESETS['Lethal Fighters']) {
    this.journal = openCard(characterFrom(line, settings, this.world).value.character, settings, this.world)
  }
  get me() {
    return ownerOf(this.journal.state)
  }
  get options() {
    return cardOptions(this.journal, this.me, this.called)
  }
  get bands() {
    return this.options.targets.map(({ name, tags }) => `${name}: ${tags}`)
  }
  move(band, key) {
    return this.options.targets.find(({ name }) => name === band).moves.find((move) => move.key === key)
  }
  choose(target, move, ...answers) {
    this.journal = chooseOnCard(this.journal, this.options, { target, move, answers }, this.world)
    return this
  }
}

test('a Heartbreaker card with no HD says that it cannot tell whom they may kill', () =>
  expect(new Card('Ash, Fighting 3, 14 hp', PRESETS.Heartbreaker).move('A foe', 'kill').closed).toMatch(/hit dice/))

describe('a card’s bands', () => {
  test('are Lethal Fighters’, with the weaker foes apart', () =>
    expect(new Card('Hild, Fighter 8, 40 hp').bands).toEqual([
      'Lower · half HD · 8 attacks: up to HD 4',
      'Lower: HD 5 to 6',
      'Equal: HD 7 to 9',
      'Higher: HD 10 to 13',
      'Much higher: HD 14 or more',
    ]))

  test('are what a budget buys, where a plus costs a die more', () =>
    expect(new Card('Hild, Fighter 7', PRESETS.Majestic).bands).toEqual([
      '7 attacks: up to HD 1',
      '3 attacks: HD 1+1 to 2',
      '2 attacks: HD 2+1 to 3',
      'One attack: HD 3+1 or more',
    ]))

  test('have armour counted in already, in the Heartbreaker', () => {
    const card = new Card('Ash, HD 3, Fighting 3, maille', PRESETS.Heartbreaker)
    expect(card.bands).toEqual([
      'Much less: up to HD 2',
      'Lesser: HD 3',
      'Even: HD 4 to 6',
      'Greater: HD 7 to 10',
      'Much greater: HD 11 or more',
    ])
    const unarmoured = card.bands
    card.called = [0, 3]
    expect(card.bands).toEqual(unarmoured)
    expect(card.move('Much less', 'attack').figure.working).toContain('plate takes off 3')
    expect(card.move('Much less', 'kill').closed).toBeUndefined()
  })

  test('are one for someone to whom hit dice mean nothing', () =>
    expect([new Card('Odo, Cleric 4').bands, new Card('Pike').bands]).toEqual([['A foe: any HD'], ['A foe: any HD']]))
})

test('the author’s giant: nothing until it is Staggered, and then a 5 and a 1 take the Fighter from 11 to 8', () => {
  const card = new Card('Brand, Fighter 4, 11/16 hp')
  expect(card.move('Higher', 'maim').closed).toBe('A Higher foe can be maimed only if Staggered.')
  card.called = [1, 0]
  expect(card.move('Higher', 'maim')).toMatchObject({ closed: undefined, figure: { value: '4+' } })
  card.choose('Higher', 'maim', 5, 1)
  expect(cardStory(card.journal, 5)).toEqual(['Brand maims the foe. Brand drops from 11 to 8 hp.'])
  expect(ownerOf(undo(card.journal, card.world).state).damage).toBe(5)
})

test('a foe who has been maimed is called Maimed, and the next after a kill is not', () => {
  const card = new Card('Brand, Fighter 4, 16 hp')
  const after = () => calledAfter(card.journal, card.me, card.called)
  card.choose('Equal', 'maim', 6, 6)
  card.called = after()
  expect(card.move('Higher', 'kill').closed).toBeUndefined()
  card.choose('Higher', 'kill', 6, 6)
  expect(after()).toEqual({ 0: 0 })
})

test('someone who is down is told so, and is not offered a kill for nothing', () =>
  expect(new Card('Brand, Fighter 4, 0/16 hp').move('Equal', 'maim').closed).toBe('You are down.'))

test('damage entered while the shield is in question leaves the question, and one Undo takes back the maneuver', () => {
  const card = new Card('Brand, Fighter 4, 16 hp, AC 17, shield').choose('Equal', 'maim', 1, 1)
  const hurt = { type: 'Affect', targets: [card.me.id], effect: { kind: 'damage', amount: 2 } }
  card.journal = playOnCard(card.journal, [hurt], card.world)
  card.choose(undefined, 'shield', 1)
  expect(card.me).toMatchObject({ damage: 2, ac: 16, sunderedToday: true })
  const { state } = undo(card.journal, card.world)
  expect([ownerOf(state), state.question]).toMatchObject([{ damage: 2, ac: 17, shield: true }, undefined])
})

test.each(PRESET_NAMES)('under %s, a card plays whatever it offers, and opens again as it was', (preset) =>
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const roll = seededRoller(seed)
      const any = (items) => items[roll(items.length) - 1]
      const line =
        preset === 'Heartbreaker' ? 'HD 3, Fighting 3, maille, sword, spear' : 'Fighter 5, AC 17, shield, axe, bow'
      const card = new Card(`Ash, 400 hp, ${line}`, PRESETS[preset])
      for (let played = 0; played < 25; played++) {
        card.called = [roll(4) - 1, roll(3) - 1]
        const { targets, others, asked } = card.options
        expect(!!asked).toBe(!!card.journal.state.question)
        const target = asked || (others.length > 0 && roll(4) === 1) ? undefined : any(targets)
        const move = asked ?? any(target?.moves ?? others)
        if (target && move.prompts.length === 0) continue
        const entered = move.prompts.map(({ sides, keys }) => (keys ? roll(keys.length) - 1 : roll(sides)))
        card.choose(target?.key, move.key, ...(move.canBeRolled && roll(4) === 1 ? [] : entered))
        expect(cardStory(card.journal, 1).join()).not.toMatch(/someone|out of turn|undefined/i)
      }
      const { model, address, entries, state } = card.journal
      expect(openJournal(model, address, structuredClone(entries)).state).toEqual(state)
    }),
    { seed: 2026, numRuns: runs(10) },
  ),
)

test.each([
  ['Morgan, 31', 'Say what 31 is'],
  ['Ann, Fighter 1\nBo, Thief 2', 'A card is for one character.'],
  ['3 spearmen', 'A card is for one character.'],
  ['---', 'Begin the line with a name.'],
])('the line %j is refused', (line, error) =>
  expect(characterFrom(line, PRESETS.Majestic, testWorld()).error).toContain(error),
)

describe('a card’s link', () => {
  const zoe = (more) => given(fighter('Zoë', { hp: 9, shield: true, note: 'zzcursed', ...more })).fight.roster[0]
  const codeOf = (value) => deflateSync(JSON.stringify(value)).toString('base64url')

  test('holds the character and the house rules, and nothing of the referee’s', async () => {
    const injuries = [{ id: 'i', kind: 'maim', note: 'zzlimp' }]
    const settings = { ...PRESETS['B/X and OSE'], stunts: 'die' }
    const { value } = await parseCardCode(await makeCardCode(handOver(zoe({ injuries }), settings)))
    expect(value).toMatchObject({ settings, character: { name: 'Zoë', damage: 7, injuries: [{ kind: 'maim' }] } })
    expect(JSON.stringify(value)).not.toContain('zz')
  })

  test('leaves out hit points that last only as long as an effect', () => {
    const conditions = [{ name: 'Aid', does: { extraHp: 5 } }, effectNamed('Blessed')]
    const { character } = handOver(zoe({ maxHp: 21, hp: 21, conditions }), PRESETS.Majestic)
    expect(character).toMatchObject({ maxHp: 16, damage: 0, conditions: [] })
  })

  test('of version 1 means these rules wherever it names none', async () => {
    const { value } = await parseCardCode(codeOf({ version: 1, rules: { stunts: 'die' }, character: zoe() }))
    expect(Object.values(value.settings).join()).toBe(
      'd20,false,true,weaker,side,ascending,true,die,false,false,half level,false,false,every round,true,false,two tests,true,false',
    )
  })

  test('updates a card in one action, and leaves it the hit points that the player keeps', () => {
    const world = testWorld()
    const card = openCard(characterIn(handOver(zoe(), PRESETS['B/X and OSE'])), PRESETS['B/X and OSE'], world)
    const updated = (more) =>
      playOnCard(card, updating(ownerOf(card.state), handOver(zoe(more), PRESETS.Majestic)), world)
    expect(ownerOf(updated({ hd: '5', hp: 1, shield: undefined }).state)).toMatchObject({ hd: '5', damage: 15 })
    const kept = updated({ hd: '5', hp: 1, ownHp: true })
    expect([ownerOf(kept.state).damage, ownerOf(kept.state).ownHp, kept.state.settings.host]).toEqual([
      7,
      undefined,
      'sw',
    ])
    expect(undo(kept, world).state).toEqual(card.state)
  })

  test.each([
    ['alone', (link) => link],
    ['in a message', (link) => `Morgan’s card:\n<${link}>. See you Friday`],
    ['above a signature', (link) => `${link}\nBob`],
    ['wrapped by mail', (link) => `${link.replace(/.{72}/g, '$&\r\n')}\r\n\r\nBob`],
  ])('is found %s', async (_, send) => {
    const code = await makeCardCode(handOver(zoe(), PRESETS.Majestic))
    expect(
      (await parseCardCode(codeIn(send(`https://example.org/sunder/#/${routeOf(code)}`)))).value.character.name,
    ).toBe('Zoë')
  })

  test.each([
    ['cut short or altered', codeOf({ version: 1, character: zoe() }).slice(0, -3)],
    ['cut short or altered', ''],
    ['too long', 'a'.repeat(9000)],
    ['newer Sunder', codeOf({ version: 2 })],
    ['does not hold a character', codeOf({ version: 1, character: zoe({ fighting: 5 }), rules: { game: 'chess' } })],
    ['does not hold a character', codeOf({ version: 1, character: { ...zoe(), fighting: 1e9 } })],
  ])('that is %s says so', async (error, code) => expect((await parseCardCode(code)).error).toContain(error))
})
