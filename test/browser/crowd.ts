import { PRESETS } from '../../src/rules/settings'
import { character, fighter, foe, hireling, make, retainer, under } from '../unit/given'
import { putEntries } from './stored'

// Full tables, played by the real engine and put straight into the app's database.

const arms = (...list) => list.map(([name, damage, count = 1]) => ({ name, damage, count }))
const gear = (name, nicks = 0) => ({ name, quality: 6, nicks, state: 'sound' })
const lay = (targets, name, rounds) => ({ type: 'Affect', targets, effect: { kind: 'condition', name, rounds } })

export const TROLL = 'Regenerates 3 a round, and rises again unless burned.'

const monster = (name, sheet) => foe(name, { common: true, ...sheet })

/** Nine against eleven in the d20 game, before the first initiative. */
export const crypt = (settings = {}, foes = CRYPT_FOES) =>
  under(settings)
    .given(
      fighter('Morgan', {
        className: 'Fighter',
        hd: '5',
        maxHp: 31,
        hp: 4,
        ac: 18,
        shield: true,
        strength: 16,
        attacks: arms(['sword +1', '1d8+1'], ['longbow', '1d6']),
      }),
      character('Brother Odo', { maxHp: 22, ac: 17, toHit: 2 }),
      fighter('Durgan', { maxHp: 25, hp: 19, ac: 18 }),
      character('Silverleaf', { maxHp: 14, ac: 15, toHit: 2 }),
      character('Zanzer', { maxHp: 12, hp: 8, ac: 10, toHit: 0 }),
      character('Mouse', { maxHp: 15, hp: 6, ac: 13, toHit: 1 }),
      retainer('Spearmen', { count: 2, maxHp: 6, ac: 14 }),
      retainer('Pip', { maxHp: 3, ac: 10 }),
      ...foes,
    )
    .when(lay(['Morgan', 'Brother Odo'], 'Blessed', 6), lay(['Durgan'], 'Held', 3), lay(['Silverleaf'], 'Hasted', 3), {
      type: 'Affect',
      targets: ['Mouse'],
      effect: { kind: 'maimed' },
    })

const CRYPT_FOES = [
  monster('Troll', {
    hd: '6+3',
    maxHp: 36,
    hp: 17,
    special: TROLL,
    attacks: arms(['claws', '1d6', 2], ['bite', '1d10']),
  }),
  monster('Hobgoblin', { count: 6, hd: '1+1', maxHp: 9, ac: 13, attacks: arms(['sword', '1d8']) }),
  monster('Ghoul', { count: 3, hd: '2', maxHp: 12, ac: 13, special: 'Paralyses; elves are immune.' }),
  monster('Wight', { hd: '3', maxHp: 14, ac: 14, special: 'Drains a level. Only silver or magic hurts it.' }),
]

/** Eleven foes of whom no two are alike: the most room that eleven can take. */
export const MENAGERIE = [
  'Troll',
  'Ogre',
  'Wight',
  'Owlbear',
  'Harpy',
  'Gnoll',
  'Mummy',
  'Ghoul',
  'Bugbear',
  'Hell hound',
  'Minotaur',
].map((name, place) =>
  monster(name, { hd: `${place + 2}`, maxHp: 30, hp: 30 - place * 2, special: 'Smells fear, and hunts by it.' }),
)

/** Nine against eleven in the Heartbreaker. */
export function causeway() {
  const hero = (name, sheet) =>
    character(name, { hd: '3', ac: undefined, fighting: 3, dex: 2, armour: 'maille', weapon: gear('sword'), ...sheet })
  const scene = under(PRESETS.Heartbreaker).given(
    hero('Morgan', { maxHp: 31, hp: 4, weapon: gear('sword', 1), spares: [gear('axe')] }),
    ...['Brother Odo', 'Durgan', 'Silverleaf'].map((name) => hero(name)),
    ...['Zanzer', 'Mouse'].map((name) => hero(name, { armour: 'none', fighting: 1 })),
    hireling('Mercenaries', { count: 2 }),
    hireling('Pip', { hireling: 'bearer' }),
    ...CRYPT_FOES,
  )
  const followers = ['Mercenary 1', 'Mercenary 2', 'Pip']
  return scene.when(
    { type: 'Edit', ids: followers, patch: { employer: scene.id('Morgan') } },
    lay(['Durgan'], 'Held', 3),
    make(['Hobgoblin 5'], 'asleep'),
  )
}

/** Opens a scene in the app. */
export async function enter(ref, scene) {
  await ref.open()
  await ref.button('Try a sample fight').waitFor()
  await putEntries(ref.page, scene.journal.entries)
  await ref.open('fight/c/f')
  await ref.saved()
}
