import { expect } from './referee'

// "The toll bridge", for the tests that play it.

export async function setUpBridge(ref) {
  await ref.campaign('Heartbreaker', [
    { Name: 'Ash', HD: 3, Fighting: 3, 'DEX dice': 3, Armour: 'Maille', 'Max hp': 14, Weapon: 'sword' },
    { Name: 'Wren', HD: 1, Fighting: 1, 'Max hp': 8 },
    { kind: 'Hireling', Name: 'Mercenary' },
    { kind: 'Hireling', Name: 'Torchbearer', Kind: 'Bearer' },
  ])
  await ref.fight('The toll bridge', [
    { Name: 'Knight', HD: 4, Armour: 'Plate', 'Trained in plate': true, 'Max hp': 30, Distance: 'Near', XP: 120 },
  ])
}

export async function ashPasses(ref) {
  await ref.tapIn('Initiative', 'Ash')
  await ref.shot('hb-dex')
  await ref.tap('The rest fail')
  await ref.reads('before the monsters')
}

export async function attack(ref, locator, kept) {
  await ref.tapIn('Hit Locator', locator)
  await ref.shot('hb-attack')
  await ref.tapIn('keeps', kept)
}

export async function defend(ref, kept, locator) {
  await ref.tapIn('keeps', kept)
  await ref.shot('hb-defend')
  await ref.tapIn('Hit Locator', locator)
}

export const blow = (ref, target, roll, faces, ...crits) =>
  ref.within(3 + crits.length, async () => {
    await ref.pick(target)
    await roll(ref, ...faces)
    for (const face of crits) await ref.tapIn('The die added', face)
  })

export async function playBridge(ref) {
  await ashPasses(ref)
  await ref.shot('hb-board')
  await blow(ref, 'Knight', attack, [5, 4])
  await ref.sees('Knight', '29 of 30 hp')
  await ref.saved()
  await ref.reload()
  await ref.reads('COUNTER!')
  await ref.shot('hb-counter')
  await ref.within(3, async () => {
    await ref.tap('Counter')
    await defend(ref, 3, 2)
  })
  await ref.sees('Ash', /13 of 14 hp, Sword: 1 nick/)
  await expect(ref.page.getByRole('dialog')).toHaveCount(0)
  await ref.sees('Knight', 'acting')
  await blow(ref, 'Ash', defend, [2, 4])
  await ref.within(4, async () => {
    await ref.tap('Counter')
    await attack(ref, 3, 3)
    await ref.shot('hb-crit')
    await ref.tapIn('The die added', 5)
  })
  await ref.sees('Ash', /12 of 14 hp.*Maille: 1 nick/)
  await ref.sees('Knight', '24 of 30 hp')
  await blow(ref, 'Knight', attack, [1, 6])
  await ref.sees('Knight', '21 of 30 hp')

  await ashPasses(ref)
  await blow(ref, 'Knight', attack, [6, 6], 6, 1)
  await ref.sees('Knight', '11 of 30 hp, Staggered')
  await ref.fill({ 'Their name': 'Hob' })
  await ref.shot('hb-name')
  await ref.tap('Mercenary')
  await blow(ref, 'Wren', defend, [4, 4], 2)
  await ref.sees('Wren', '2 of 8 hp')
  await ref.tap('Next')

  await ashPasses(ref)
  await ref.pick('Knight')
  await ref.tap('Maim')
  await ref.reads(/42% to work.*58% to be wounded/)
  await ref.shot('hb-maim')
  await ref.tap('Pass, fail', 5)
  await ref.sees('Knight', 'Maimed')
  await ref.sees('Ash', 'Grievous wound: left arm')
  await ref.tap('Next')
  await ref.pick('Torchbearer')
  await ref.shot('hb-hireling')
  await ref.tap('Order forward', 'Fails')
  await ref.sees('Torchbearer', 'Fled')
  await ref.tap('Next')

  await ashPasses(ref)
  await ref.pick('Knight')
  await ref.tap('Kill', 'Pass, pass')
  await ref.sees('Knight', 'Dead')
  await ref.tap('End fight')
  await ref.reads('Won in 4 rounds')
}
