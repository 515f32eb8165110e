import { expect, offlineTest, test } from './referee'

const PAGE = `Mire hag
Hit Dice: 4-6
Armor Class: 5
Attacks: 2 claws (1d4), bite (1d8 + rot)
Morale: 55%
They wait under the duckweed.
Reed wolf: HD 2; AC 7; Atk bite (1d6); ML 8; XP 30`

async function quickAdd(ref, typed, card) {
  await ref.fill({ Monster: typed })
  await expect(ref.button(card, 'Monsters')).toBeVisible()
  await ref.shot('quick-add')
  await ref.submit(card)
}

test('six goblins in two taps, a rolled number of wolves, and a pasted stat line', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
  await ref.fight('Wanderers')
  await ref.within(2, async () => {
    await ref.tap('Add foes')
    await quickAdd(ref, '6 gob', '6 × Goblin')
  })
  await ref.sees('Goblin 6', /[1-7] of [1-7] hp/)
  await ref.tap(/^Add$/)
  await expect(ref.button(/./, 'Monsters')).toContainText('Goblin')
  await ref.shot('add')
  await ref.fill({ Monster: '10000 gob' })
  await ref.tap('10000 × Goblin')
  await expect(ref.dialog.getByLabel('Monster', { exact: true })).toHaveAccessibleDescription(/at most 500/)
  await quickAdd(ref, '2d4 wolves', '2d4 × Wolf')
  await ref.sees('Wolves', /[2-8] standing/)
  await ref.tap(/^Add$/)
  await quickAdd(ref, 'Bog eels (2): HD 2; HP 9, 7; AC 6[13]; Atk bite (1d6)', '2 × Bog eels')
  await ref.sees('Bog eel 2', '7 of 7 hp')
})

test.describe('the box for adding foes', () => {
  async function openBox(ref) {
    await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
    await ref.fight('Wanderers')
    await ref.tap('Add foes')
    return ref.dialog.getByLabel('Monster', { exact: true })
  }

  test('Enter on a stat line waits for the reader to load', async ({ ref }) => {
    const box = await openBox(ref)
    await box.waitFor()
    let letThrough = () => {}
    const allowed = new Promise((resolve) => {
      letThrough = resolve
    })
    await ref.page.route('**/*.js', (script) => allowed.then(() => script.continue()))
    await box.fill('Troll: HD 4; HP 40; AC 4[15]')
    await box.press('Enter')
    await ref.reads('Reading…')
    letThrough()
    await ref.sees('Troll', '40 of 40 hp')
  })

  test('Enter adds nothing until a name is typed', async ({ ref }) => {
    const box = await openBox(ref)
    for (const typed of [' ', '3', '3 ×', '?']) {
      await box.fill(typed)
      await box.press('Enter')
    }
    await box.fill('3 orcs')
    await box.press('Enter')
    await ref.sees('Orcs', '3 standing')
    await expect(ref.page.getByRole('main')).not.toContainText('Acolyte')
  })

  test('Enter takes the stat line as it stands, however soon after the last letter', async ({ ref }) => {
    const box = await openBox(ref)
    await box.fill('Bog eel: HD 4')
    await ref.button('Bog eel').waitFor()
    await box.evaluate((input) => {
      input.value += '; HP 40'
      input.dispatchEvent(new InputEvent('input', { bubbles: true }))
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
    })
    await ref.sees('Bog eel', '40 of 40 hp')
  })
})

offlineTest('paste, preview, fight, with no network', async ({ ref, site }) => {
  await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
  await ref.offlineReady()
  await site.stop()
  await ref.tap('Back', 'Bestiary', 'Import')
  await ref.fill({ 'Or paste stat blocks': PAGE })
  await ref.tap('Read it')
  await ref.reads(/2 monsters read.*AC 5 for Mire hag, and 1 more, could run either way.*Morale “55%” was not read/s)
  await ref.tapIn('Its HD run from 4 to 6', 5)
  await ref.shot('import-preview')
  await ref.submit('Save 2 monsters')
  await ref.shot('bestiary')
  await ref.tap('Undo saving 2 monsters')
  await ref.reads('0 of your own')
  await ref.tap('Redo saving 2 monsters', 'Import')
  await ref.fill({ 'Or paste stat blocks': PAGE })
  await ref.tap('Read it')
  await ref.reads('2 monsters read, 0 new')
  await ref.tap('Close', 'Back', 'The Marches')
  await ref.fight('The mire')
  await ref.tap('Add foes')
  await quickAdd(ref, 'mire', 'Mire hag')
  await ref.sees('Mire hag', 'HD 5 · AC 14')
  await ref.pick('Mire hag')
  await ref.reads(/2 claws 1d4, bite 1d8.*bite: rot/)
})

test('several files at once, a column mapped by hand, and the CSV back in', async ({ ref }) => {
  await ref.open('bestiary')
  await ref.tap('Import')
  await ref.upload(
    { name: 'a.csv', text: 'Name;HD;Schutz\nEel;2;14\nNewt;01-Jan;12' },
    { name: 'b.json', text: '[{"name":"Crab","hd":"3","ac":16}]' },
    { name: 'c.txt', text: 'A shopping list' },
  )
  await ref.reads(/3 monsters read.*c\.txt: No stat block was found.*is a date/s)
  await ref.dialog.getByText('Columns:').click()
  await ref.fill({ Schutz: 'Ascending AC' })
  await ref.reads(/HD 2\s*AC 5 \[14\]/)
  await ref.shot('import-columns')
  await ref.tap('Save 3 monsters', 'Export')
  const csv = await ref.download()
  await ref.tap('Close', 'Import')
  await ref.upload(csv)
  await ref.reads('3 monsters read, 0 new')
})

test('a monster is copied, edited and deleted; its encounter is prepared on one device and met on another', async ({
  ref,
}) => {
  await ref.open('bestiary')
  await ref.fill({ Search: 'ogre' })
  await ref.tap('Ogre', 'Copy')
  await ref.fill({ Name: 'Fen ogre', Hp: 30 })
  await ref.shot('monster-form')
  await ref.submit('Save')
  await ref.tap('Fen ogre', 'Edit')
  await ref.fill({ HD: 6 })
  await ref.submit('Save')
  await ref.campaign('Lethal Fighters')
  await ref.tap('Prepare one')
  await ref.fill({ Name: 'The causeway' })
  await ref.tap('Prepare', 'Add foes')
  await quickAdd(ref, '2 fen', '2 × Fen ogre')
  await ref.shot('encounter')
  await ref.tap('Back', 'Export or import')
  const file = await ref.download()

  const phone = await ref.elsewhere()
  await phone.campaign('Lethal Fighters', [{ Name: 'Brand' }, { Name: 'Odo' }])
  await phone.tap('Export or import')
  await phone.upload(file)
  await phone.reads('New here: 1 encounter and 1 monster')
  await phone.submit(/^Import$/)
  await phone.fill({ 'Odo present': false })
  await phone.shot('campaign-encounters')
  await phone.within(1, () => phone.tap('Start The causeway'))
  await phone.sees('Fen ogres', 'HD 6')
  await phone.tap(/^Add$/, 'Bring in Odo', /^Add$/)
  await phone.dialog.getByText('Reinforcements').click()
  await phone.submit('The causeway')
  await phone.sees('Fen ogre 4', '30 of 30 hp')
  await phone.sees('Odo', 'Odo')
  await phone.open('bestiary')
  await phone.tap('Fen ogre', 'Delete')
  await phone.reads('0 of your own')
})
