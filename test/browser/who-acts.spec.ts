import { first } from '../unit/given'
import { crypt, enter, MENAGERIE } from './crowd'
import { expect, test } from './referee'

// In the sample it is Brand's turn, with Odo to come.

test('Undo gives the turn back to the one who was tapped out of order', async ({ ref }) => {
  await ref.sample()
  await ref.pick('Odo', 'Hill giant')
  await ref.tap(6, 'Undo')
  await ref.sees('Odo', 'acting')
  await ref.pick('Hill giant')
  await ref.tap(5)
  await ref.reads('Odo hits the hill giant for 5')
  await ref.sees('Brand', 'acting')
})

test('whether a deed takes a turn is shown and chosen, and a trap is nobody’s deed', async ({ ref }) => {
  await ref.sample()
  await ref.tap('Effect')
  await ref.pick('Mira', 'Pike')
  await ref.tap('Damage')
  await expect(ref.dialog.getByLabel('By')).toHaveValue('')
  await ref.reads('No turn is spent')
  await ref.submit(2)
  await ref.sees('Brand', 'acting')

  await ref.pick('Wolf 1')
  await ref.tap('More', 'Effect')
  await expect(ref.button('Takes Brand’s turn')).toHaveAttribute('aria-pressed', 'true')
  await ref.shot('turn-choice')
  await ref.tap('No turn is spent', 'Blind')
  await ref.sees('Wolf 1', 'Blind')
  await ref.pick('Wolf 2')
  await ref.tap('More', 'Effect', 'No turn is spent', 'Fled')
  await expect(ref.page.locator('#latest')).toHaveText('Wolf 2 flees.')
  await ref.sees('Brand', 'acting')
})

test('“This blow drops” does not follow the blow to another target', async ({ ref }) => {
  await ref.sample()
  await ref.add({ Name: 'Shade' })
  await ref.pick('Shade')
  await ref.fill({ 'This blow drops Shade': true })
  await ref.tap('Change who acts, or on whom')
  await ref.fill({ Target: 'Odo' })
  await ref.submit(1)
  await ref.sees('Odo', /^Odo, 16 of 19 hp(?!.*Down)/)
})

test('a bow stays in hand and makes no maneuver, and further swings pass over a sleeper', async ({ ref }) => {
  await ref.sample()
  await ref.pick('Brand')
  await ref.tap('Edit')
  await ref.fill({ Weapons: 'sword 1d8, longbow 1d6' })
  await ref.submit('Save')
  await ref.within(1, () => ref.tap('Longbow'))
  await ref.pick('Hill giant')
  await ref.reads('a missile')
  await expect(ref.button('Maim')).toHaveCount(0)
  await ref.shot('bow')
  await ref.tap(1)
  await ref.pick('Brand', 'Hill giant')
  await ref.tap('adjust')
  await expect(ref.button('longbow', 'Weapon')).toHaveAttribute('aria-pressed', 'true')
  await ref.tap('Close', 'Undo', 'Undo')

  await ref.pick('Goblin 2')
  await ref.tap(4)
  await ref.reads('Brand attacks goblin 4')
  await expect(ref.button('Goblin 3', 'Next target')).toContainText('Asleep')
})

test('a group’s attacks can turn from a target who has dropped', async ({ ref }) => {
  await ref.sample()
  await ref.tap('End side')
  await ref.pick('Goblins', 'Mira')
  await ref.tap('All 3', 9)
  await ref.reads('Mira is down. The rest can turn on someone else.')
  await ref.reads('AC 11')
  await ref.tapIn('Next target', 'Odo')
  await ref.reads('AC 16')
  await ref.shot('volley-turned')
  await ref.tap(2, 'The rest miss')
  await ref.sees('Odo', '15 of 19 hp')
})

test('a double tap on someone does not fall through to the dialog that it opens', async ({ ref }) => {
  await enter(ref, crypt({}, MENAGERIE).when(first('party')))
  const card = await ref.row('Minotaur').boundingBox()
  await ref.pick('Minotaur')
  const stunt = await ref.button('Stunt').boundingBox()
  const [top, bottom] = [Math.max(card.y, stunt.y), Math.min(card.y + card.height, stunt.y + stunt.height)]
  expect(top, 'Stunt opens over the card').toBeLessThan(bottom)
  await ref.submit('Close')
  await ref.page.waitForTimeout(310)
  await ref.doubleTap(stunt.x + 20, (top + bottom) / 2)
  await expect(ref.dialog.getByRole('heading')).toContainText('Morgan attacks')
})

test('Back from a called shot keeps the part that was chosen', async ({ ref }) => {
  await ref.sample('Heartbreaker sample')
  await ref.tap(/^Add$/, 'Foe')
  await ref.fill({ Name: 'Giant', HD: 12 })
  await ref.tap('Add a part')
  await ref.fill({ Part: 'arm', HD: 2 })
  await ref.tap('Keep the part')
  await ref.submit(/^Add$/)
  await ref.pick('Giant')
  await ref.tap('Arm', 'Kill', 'Back')
  await expect(ref.button('Arm')).toHaveAttribute('aria-pressed', 'true')
})

test('a hireling whose employer is gone is shown as such, and still joins the fight', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [{ Name: 'Ash' }, { kind: 'Hireling', Name: 'Tom' }, { Name: 'Wren' }])
  await ref.tap('Ash')
  await ref.fill({ Status: 'Dead' })
  await ref.submit('Save')
  await expect(ref.button('Tom')).toContainText('needs an employer')
  await ref.fight('The road')
  await ref.sees('Tom', 'mercenary')
})
