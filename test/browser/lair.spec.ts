import { audit } from './audit'
import { expect, test } from './referee'

const CHARACTERS = ['Brand', 'Mira', 'Odo', 'Pike', 'Wynn']

async function expectNoScrolling(ref) {
  await expect
    .poll(() => ref.page.locator('.board').evaluate((board) => board.scrollHeight - board.clientHeight))
    .toBeLessThanOrEqual(0)
}

async function volley(ref, target, many, hits) {
  await ref.within(3 + hits.length, async () => {
    await ref.pick(target)
    await ref.reads('on a d20')
    await ref.shot('volley')
    await ref.tapIn('How many attack?', many)
    await ref.tap(...hits)
    await ref.shot('hits')
    await ref.tap(hits.length > 0 ? 'The rest miss' : 'All miss')
  })
}

test('The lair', async ({ ref }) => {
  await ref.campaign(
    'Lethal Fighters',
    [
      { Name: 'Brand', Class: 'Fighter', Level: 4, AC: 17 },
      ...CHARACTERS.slice(1).map((Name) => ({ Name, Level: 3, AC: 13 })),
      { kind: 'Retainer', Name: 'Spearmen', 'How many': 4, Level: 0, 'Max hp': 4, AC: 12, Morale: 7, Employer: 'Odo' },
    ],
    ['Players keep their own hp'],
  )
  await ref.shot('lair-party')
  await ref.fight('The lair', [
    { Name: 'Orcs', 'How many': 20, HD: 1, 'Max hp': 4, AC: 13, Morale: 8, Attacks: 'spear 1d6' },
    { Name: 'Orc chief', HD: 4, 'Max hp': 20, AC: 15, Leads: 'Orcs' },
  ])
  const round = async (steps) => {
    await ref.within(35, steps)
    await expectNoScrolling(ref)
  }

  await round(async () => {
    await ref.tapIn('Initiative', 'Tie')
    await expectNoScrolling(ref)
    await ref.shot('lair-party-acts')
    await ref.pick('Orcs')
    await ref.tap(5, 6, 'Miss', 2)
    await expectNoScrolling(ref)
    await ref.dismissMorale('First death')
    for (const result of [4, 'Miss', 4, 'Miss']) {
      await ref.pick('Orcs')
      await ref.tap(result)
    }
    await volley(ref, 'Orcs', 4, [4, 1])
    await ref.sees('Orcs', '15 standing')
    await ref.reads('21 still to act')
    await expectNoScrolling(ref)
    await ref.shot('lair-orcs-act')
    await volley(ref, 'Brand', 8, [3, 2])
    await volley(ref, 'Odo', 6, [5])
    await volley(ref, 'Spearman 1', 6, [6])
    await ref.reads('Spearman 1 goes down')
    await ref.dismissMorale('Spearmen')
    await ref.tap('Next')
    await ref.sees('Brand', '5 taken')
  })

  await round(async () => {
    await ref.pick('Mira')
    await ref.tap('Casting')
    await ref.tapIn('Initiative', 'Foes')
    await volley(ref, 'Mira', 3, [2])
    await expect(ref.page.getByRole('alert')).toContainText('Hit while casting: Mira')
    await expectNoScrolling(ref)
    await ref.tap('Dismiss the casting reminder')
    await ref.within(1, () => ref.tap('End side'))
    await ref.pick('Orc chief')
    await ref.tap('Maim')
    await ref.reads('down one step: to half, a quarter or 0')
    await ref.tapIn('First die', 5)
    await ref.tapIn('Second die', 2)
    await ref.reads('Brand drops one hp threshold')
    await ref.tap(8, 'End side')
  })

  await round(async () => {
    await ref.tapIn('Initiative', 'Party')
    await ref.pick('Orc chief')
    await ref.tap(12)
    await expect(ref.page.getByRole('alert')).toContainText('Leader fallen')
    await ref.tap('Check morale')
    await ref.tapIn('First die', 5)
    await ref.tapIn('Second die', 4)
    await ref.within(1, () => ref.tap('Flee'))
    await ref.reads('15 orcs flee')
  })

  await ref.tap('End fight', 'Save survivors')
  await ref.submit('Save')
  await ref.tap('Done')
  await ref.within(1, () => ref.tap('Start The lair: survivors'))
  await ref.sees('Orcs', '15 standing')
  await ref.sees('Orc 6', '3 of 4 hp')
})

test('a wanderer is fought while the lair lies paused, and the party is right in both', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [{ Name: 'Odo', Level: 4, 'Max hp': 19 }, { Name: 'Mira' }])
  await ref.press(ref.page.getByRole('checkbox', { name: 'Mira present' }))
  const wound = async (amount) => {
    await ref.pick('Odo')
    await ref.tap('Damage', amount)
  }
  await ref.fight('The lair', [{ Name: 'Troll', HD: 6, 'Max hp': 30 }])
  await wound(5)
  await ref.tap('Back')
  await ref.reads('14 of 19 hp')

  await ref.fight('A wanderer', [{ Name: 'Ghoul' }])
  await expect(ref.row('Mira')).toHaveCount(0)
  await ref.sees('Odo', '14 of 19 hp')
  await wound(3)
  await ref.tap('Fight menu', 'End fight', 'Done', 'The lair')

  await ref.sees('Odo', '14 of 19 hp')
  await ref.reads('Odo changed while this fight lay paused')
  await ref.tap('Compare')
  await audit(ref, 'compare-sheets')
  await ref.reads('11 of 19 hp')
  await ref.shot('both-versions')
  await ref.tap('Close', 'Update')
  await ref.sees('Odo', '11 of 19 hp')
  await wound(1)
  await ref.tap('Fight menu', 'End fight', 'Done')
  await ref.reads('10 of 19 hp')
  await ref.tap('Rest', 4)
  await ref.reads('14 of 19 hp')
})

test('200 foes: a whole group or a part of it is struck at once', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [{ Name: 'Mira' }])
  await ref.fight('The horde', [{ Name: 'Kobolds', 'How many': 200, HD: '1/2', 'Max hp': 3 }])
  await ref.tapIn('Initiative', 'Party')
  await ref.shot('horde')
  await ref.tap('Effect')
  await ref.pick('Kobolds', 'Kobold 200')
  await ref.tap('Damage', 3)
  await ref.reads('199 kobolds die')
  await ref.sees('Kobold 200', '3 of 3 hp')
  // The dead keep their places until the round is over.
  await expect(ref.row('Kobold 1')).toBeVisible()
  await ref.tap('Next')
  await expectNoScrolling(ref)
  await ref.tap('Show 199 out')
  await ref.sees('Kobold 1', 'Dead')
  await ref.tap('Undo', 'Undo')
  await ref.sees('Kobolds', '200 standing')
})

test('a player’s own hp: damage is counted, and Down is one tap', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [
    { Name: 'Brand', Class: 'Fighter', Level: 4, 'Max hp': 16, 'Player keeps the hp': true },
  ])
  await ref.fight('The gate', [
    {
      Name: 'Ogre',
      HD: '4+1',
      AC: 14,
      Attacks: 'club 1d10',
      Morale: 10,
      Move: 9,
      XP: 120,
      'Special abilities': 'Smells fear',
    },
  ])
  await ref.pick('Ogre')
  for (const fact of ['club 1d10', 'to hit +4, save 13+, morale 10', 'Move9', 'XP120', 'Smells fear'])
    await ref.reads(fact)
  await ref.tap('Close')
  await ref.tapIn('Initiative', 'Party')
  await ref.pick('Ogre')
  await ref.tap('Maim')
  await ref.reads('down one step: to 8, 4 or 0')
  await ref.tap('Close')
  await ref.within(1, () => ref.tap('Down: Brand'))
  await ref.sees('Brand', 'Down')
})

test('the dice tray logs surprise, reaction and any notation', async ({ ref }) => {
  await ref.open()
  await ref.tap('Try a sample fight', 'Fight menu', 'Dice tray')
  await ref.fill({ Notation: '2000d6' })
  await ref.tap('Roll the notation')
  await ref.reads('at most 1,000 dice')
  await ref.fill({ Notation: '3d1x10' })
  await ref.tap('Roll the notation')
  await ref.shot('tray')
  await ref.tap('Surprise', 2, 'Reaction')
  await ref.tapIn('First die', 3)
  await ref.tapIn('Second die', 6)
  await ref.tap('Close', 'Log')
  for (const line of ['A roll (3d1x10): 30', 'Surprise (1d6): 2', 'Reaction (2d6): 9']) await ref.reads(line)
})
