import { expect } from './referee'

// "The mill road", a round at a time, for the tests that play it.

export async function setUp(ref) {
  await ref.campaign('Lethal Fighters', [
    {
      Name: 'Brand',
      Class: 'Fighter',
      Level: 4,
      'Max hp': 16,
      AC: 17,
      'Shield (counted in AC)': true,
      Weapons: 'sword 1d8',
    },
    { Name: 'Mira', Class: 'Mage', Level: 5, 'Max hp': 12 },
    { Name: 'Odo', Class: 'Cleric', Level: 4, 'Max hp': 19 },
  ])
  await ref.shot('campaign')
  await ref.fight('The mill road', [
    { Name: 'Hill giant', HD: 8, 'Max hp': 36, AC: 15, XP: 1100 },
    { Name: 'Goblins', 'How many': 6, HD: '1-1', 'Max hp': 4, XP: 10 },
  ])
  await ref.shot('setup')
}

export async function roundOne(ref) {
  await ref.within(1, () => ref.tapIn('Initiative', 'Party'))
  await ref.sees('Goblins', '4 attacks')
  await ref.pick('Hill giant')
  await expect(ref.button('Maim')).toContainText('needs Staggered')
  await expect(ref.button('Kill')).toContainText('needs Maimed')
  await ref.shot('attack')
  await ref.tap('Close')

  await ref.within(2, async () => {
    await ref.pick('Goblin 1')
    await ref.tap(4)
  })
  await ref.reads('3 attacks left')
  await ref.shot('swings')
  await ref.within(3, () => ref.tap(5, 'Miss', 'Miss'))
  await ref.sees('Goblin 2', 'Dead')
  await ref.dismissMorale('First death')

  await ref.sees('Mira', 'acting')
  await ref.tap('Effect')
  await ref.pick('Goblin 3', 'Goblin 4', 'Goblin 5')
  await ref.shot('several')
  await ref.tap('Effect')
  await ref.shot('status')
  await ref.tap('Asleep')
  await ref.reads('Mira puts goblins 3, 4 and 5 to sleep')
  await ref.shot('morale')
  await ref.dismissMorale('Half out')
  await ref.within(1, () => ref.tap('Next'))

  await ref.within(2, async () => {
    await ref.pick('Brand')
    await ref.tap(5)
  })
  await ref.sees('Brand', '11 of 16 hp')
  await ref.pick('Goblin 6')
  await ref.shot('combatant')
  await ref.tap('Effect', 'Fled')
  await ref.reads('Round 2')
}

export async function roundTwo(ref) {
  await ref.tapIn('Initiative', 'Party')
  await ref.add({ Name: 'Wolves', 'How many': 2, HD: '2+2', AC: 13, 'Max hp': '11, 9', XP: 30 })
  await ref.pick('Mira')
  // Three targets and three taps, three more from 13 up, and one for the save.
  await ref.within(10, async () => {
    await ref.tap('Effect')
    await ref.pick('Hill giant', 'Wolf 1', 'Wolf 2')
    await ref.tap('Damage')
    await ref.fill({ 'Spell or action': 'fireball' })
    await ref.tapIn('Who saves', 'Wolf 1')
    await ref.shot('damage')
    await ref.tap('13 or more', 1, 8, 'Enter')
  })
  await ref.sees('Hill giant', /18 of 36 hp, Staggered/)
  await ref.sees('Wolf 1', '2 of 11 hp')
  await ref.sees('Wolf 2', 'Dead')
  await ref.dismissMorale('Wolves')
  await ref.shot('board')

  await ref.within(6, async () => {
    await ref.pick('Hill giant')
    await ref.tap('Maim')
    await ref.reads('4+ on each of two dice')
    await ref.reads('50% Maimed, and Brand pays 11 → 8')
    await ref.tapIn('First die', 5)
    await ref.shot('maim')
    await ref.tapIn('Second die', 1)
    await ref.shot('shield')
    await ref.tap('Keep the shield', 6)
  })
  await ref.sees('Hill giant', /12 of 36 hp.*Maimed/)
  await ref.sees('Brand', '8 of 16 hp')

  await ref.within(1, () => ref.tap('Undo'))
  await ref.sees('Hill giant', /18 of 36 hp, Staggered, HD/)
  await ref.sees('Brand', '11 of 16 hp')
  await ref.reads('Undone: Brand maims the hill giant')
  await ref.shot('undone')
  await ref.tap('Redo', 'Log')
  await ref.reads('Rolled 5 and 1, needed 4+')
  await ref.shot('log')
  await ref.tap('Close', 'Next')
  await ref.within(1, () => ref.tap('End side'))
}

export async function roundThree(ref) {
  await ref.tapIn('Initiative', 'Party')
  await ref.pick('Odo')
  await ref.tap('Effect')
  await ref.pick('Brand')
  await ref.tap('Heal', 3)
  await ref.sees('Brand', '11 of 16 hp')
  await ref.add({ kind: 'Character', Name: 'Pike' })
  await ref.pick('Pike', 'Wolf 1')
  await ref.tap(2)
  await ref.reads('Pike hits wolf 1 for 2. Wolf 1 dies.')
  await ref.tap('End side')
  await ref.pick('Brand')
  await ref.tap(4)
  await ref.sees('Brand', '7 of 16 hp')
}

export async function rollTheKill(ref) {
  await ref.tapIn('Initiative', 'Party')
  await ref.pick('Hill giant')
  await expect(ref.button('Kill')).toContainText('4+')
  await ref.tap('Kill')
  await ref.reads('7 → 0, or 4 with the shield')
  await ref.tapIn('First die', 4)
  await ref.tapIn('Second die', 2)
  await ref.reads('Sunder the shield?')
}

export async function finish(ref) {
  await ref.tap('Sunder it', 'Take alive')
  await ref.sees('Brand', /4 of 16 hp.*AC 16$/)
  await ref.sees('Hill giant', /12 of 36 hp, Incapacitated/)
  await ref.reads('No foe can act')
  await ref.shot('beaten')
  await ref.tap('End fight')
  await ref.reads('Won in 4 rounds')
  await ref.shot('ended')
}
