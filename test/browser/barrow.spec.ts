import { audit } from './audit'
import { expect, offlineTest, test } from './referee'

const HILD = { Name: 'Hild', Class: 'Fighter', Level: 7, 'Max hp': 38, AC: 16 }
const ORCS = { Name: 'Orcs', 'How many': 7, HD: 1, 'Max hp': 4, AC: 13 }
const OGRE = { Name: 'Ogre', HD: '4+1', 'Max hp': 21, AC: 14 }

async function initiative(ref, dice) {
  await ref.tap('Enter dice')
  await ref.shot('initiative')
  for (const [name, face] of Object.entries(dice)) await ref.tapIn(name, face)
  await expect(ref.page.getByRole('dialog')).toHaveCount(0)
}

async function restPass(ref) {
  while (await ref.button('Next').isVisible()) await ref.tap('Next')
}

test('The barrow', async ({ ref }) => {
  await ref.campaign('Majestic', [
    HILD,
    { Name: 'Anselm', Class: 'Cleric', Level: 3, 'Max hp': 14 },
    { Name: 'Ysolde', Class: 'Mage', Level: 5 },
  ])
  await ref.fight('The barrow', [ORCS])

  await initiative(ref, { Hild: 3, Anselm: 2, Ysolde: 1, Orcs: 5 })
  await expect(ref.button('Order:')).toHaveText(/Hild 7 Orcs 5 Anselm 2 Ysolde 1/)
  await ref.within(8, async () => {
    await ref.pick('Orc 1')
    for (const [spent, result] of ['Miss', 4, 5, 'Miss', 6, 'Miss', 'Miss'].entries()) {
      await ref.reads(`${7 - spent} HD to spend`)
      await ref.tap(result)
    }
  })
  await ref.sees('Orcs', '4 standing')
  await ref.dismissMorale('First death')
  await restPass(ref)

  await ref.add(OGRE)
  await initiative(ref, { Hild: 4, Anselm: 2, Ysolde: 1, Orcs: 3, Ogre: 3 })
  await expect(ref.button('Order:')).toHaveText(/Ogre 5/)
  await ref.sees('Ogre', 'cost 5')
  await ref.sees('Orcs', 'cost 1')
  await ref.shot('budget')
  await ref.pick('Ogre')
  await ref.tap(8)
  await ref.reads('2 HD to spend')
  await ref.sees('Ogre', /13 of 21 hp, out of reach/)
  await ref.tap('Step and attack')
  await ref.shot('budget-swing')
  await ref.tap(4)
  await ref.reads('Hild steps and hits orc 4')
  await ref.tap('Miss')
  await ref.dismissMorale('Half out')
  await restPass(ref)

  await ref.add({ Name: 'Sidhe Lord', HD: 10, 'Max hp': 45, 'Skilled (has a budget)': true })
  await initiative(ref, { Hild: 4, Anselm: 2, Ysolde: 1, Orcs: 3, Ogre: 3, 'Sidhe Lord': 4 })
  await ref.sees('Hild', 'cost 7')
  await ref.pick('Hild')
  await ref.tap(6)
  await ref.sees('Ysolde', 'out of reach')
  await ref.reads('Sidhe Lord attacks Anselm')
  await ref.tap(5)
  await ref.sees('Anselm', '9 of 14 hp')
  await ref.sees('Sidhe Lord', 'cost 10 · first swing only')
  await ref.pick('Sidhe Lord')
  await ref.submit('Miss')
  await restPass(ref)

  await initiative(ref, { Hild: 1, Anselm: 2, Ysolde: 1, Orcs: 3, Ogre: 4, 'Sidhe Lord': 6 })
  await ref.pick('Sidhe Lord')
  await ref.tap('Effect', 'Fled')
  await ref.pick('Hild')
  await ref.tap('Change who acts')
  await ref.fill({ 'Who acts': 'Hild', Target: 'Sidhe Lord (Fled)' })
  await ref.tap('Miss')
  await ref.reads('Out of turn, Hild misses Sidhe Lord')
  await ref.tap('Fight menu', 'End fight')
  await ref.reads('Broken off in 4 rounds')
  await ref.sees('Hild', '32 of 38 hp')
})

async function begin(ref, rules, foes = [ORCS, OGRE]) {
  await ref.campaign('Lethal Fighters', [HILD, { Name: 'Anselm', Level: 3, 'Max hp': 5 }], rules)
  await ref.fight('A variant', foes)
  await ref.tapIn('Initiative', 'Party')
}

test('Threats first', async ({ ref }) => {
  await begin(ref, ['Threats first'])
  await ref.pick('Orc 1')
  await ref.reads('3 attacks left')
  await ref.tap('Threatened by 8:')
  await ref.fill({ Ogre: false })
  await audit(ref, 'threats')
  await ref.tap('Done')
  await ref.reads('7 attacks left')
  await ref.tap('Miss')
  await ref.reads('Hild attacks orc 2')
})

test('Cleave, for monsters too', async ({ ref }) => {
  await begin(ref, ['Cleave', 'Monsters cleave'])
  await ref.pick('Orc 1')
  await ref.tap(4, 4)
  await ref.submit(1)
  await ref.sees('Orcs', '5 standing')
  await ref.tap('Next')
  await ref.pick('Ogre', 'Anselm')
  await ref.tap(5)
  await ref.reads('Ogre attacks Hild')
})

test('Classic', async ({ ref }) => {
  await begin(ref, ['Classic'], [ORCS, { Name: 'Hobgoblins', 'How many': 2, HD: '1+1' }])
  await ref.sees('Orcs', '7 attacks')
  await ref.pick('Hobgoblin 1')
  await ref.submit('Miss')
})

test('AD&D', async ({ ref }) => {
  await begin(ref, ['AD&D'], [ORCS, { Name: 'Goblins', 'How many': 2, HD: '1-1' }])
  await ref.sees('Goblins', '7 attacks')
  await ref.sees('Orcs', '2 attacks')
  await ref.tap('End side', 'End side')
  await ref.within(1, () => ref.tap('Same'))
  await ref.pick('Orc 1')
  await ref.submit('Miss')
})

test('the Fighter damage bonus, and maneuvers mixed with the budget from mid-fight on', async ({ ref }) => {
  await begin(ref, ['Fighter damage bonus'])
  await ref.tap('Fight menu', 'House rules')
  await ref.shot('house-rules')
  await ref.tap('Close', 'Fight menu')
  await ref.houseRules('Hit dice budget')
  await ref.reads('House rules change: Extra attacks: Hit dice budget')
  await ref.sees('Ogre', 'Lower · kill 2+ · cost 5')
  await ref.pick('Ogre')
  await ref.reads('Sunder adds +2')
  await ref.tap(3)
  await ref.sees('Ogre', '16 of 21 hp')
})

test('individual initiative: rolled in a tap, a latecomer placed, a delay and a move by hand', async ({ ref }) => {
  await ref.campaign('Majestic', [HILD, { Name: 'Anselm' }], ['Individual'])
  await ref.fight('A variant', [ORCS])
  await initiative(ref, { Hild: 6, Anselm: 2, Orcs: 4 })
  await ref.add(OGRE)
  await ref.tap('Enter')
  await ref.tapIn('Ogre', 3)
  await ref.tap('Order:', 'Delay Hild', 'Order:', 'Anselm earlier')
  await ref.shot('order')
  await ref.tap('Close')
  await ref.saved()
  await ref.reload()
  await expect(ref.button('Order:')).toHaveAccessibleName(/^Order: Orcs \d+ Hild \d+ Anselm \d+ Ogre/)
  await restPass(ref)
  await ref.within(1, () => ref.tap('Roll'))
  await ref.reads('Round 2 ·')
  await expect(ref.button('Next')).toBeVisible()
})

offlineTest('the rules reference opens from the number it explains, offline', async ({ ref, site }) => {
  await ref.open()
  await ref.offlineReady()
  await site.stop()
  await ref.reload()
  await ref.tap('Try a sample fight')
  await ref.pick('Hill giant')
  await ref.tap('Maim', /^Why/)
  for (const text of ['Gundobad Games', 'Sunder’s ruling', 'Odds for a level 4 Fighter']) await ref.reads(text)
  await expect(ref.dialog.getByRole('row', { name: /^4 maim/ })).toHaveText('4maim4+75%75%')
  await ref.shot('reference')
  await ref.page.goBack()
  await ref.reads('Maiming Strike')
})

test('a Fighter who is tied with the foes still sees the budget', async ({ ref }) => {
  await ref.campaign('Majestic', [HILD])
  await ref.fight('The barrow', [ORCS])
  await initiative(ref, { Hild: 1, Orcs: 5 })
  await ref.reads('7 HD to spend')
  await ref.shot('tied')
  await ref.tap('Tied: let them act')
  await ref.sees('Orc 1', 'acting')
})
