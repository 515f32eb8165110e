import { expect, Referee, test } from './referee'

function keyboardOf(ref) {
  const { page } = ref
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name)
  }
  async function choose(name) {
    const button = ref.button(name)
    await button.waitFor()
    for (let tabs = 0; tabs < 60 && !(await button.evaluate((each) => each === document.activeElement)); tabs++)
      await keys('Tab')
    await expect(button).toBeFocused()
    await keys('Enter')
  }
  const type = async (label, text) => {
    const field = ref.dialog.getByLabel(label, { exact: true })
    await field.waitFor()
    for (let tabs = 0; tabs < 60 && !(await field.evaluate((each) => each === document.activeElement)); tabs++)
      await keys('Tab')
    await page.keyboard.type(text)
  }
  const announces = (text) => expect(ref.top.getByRole('status').filter({ hasText: text })).toBeVisible()
  return { keys, choose, type, announces }
}

test('a whole fight by keyboard alone, announced, with the focus coming back from each dialog', async ({ ref }) => {
  const { keys, choose, type, announces } = keyboardOf(ref)
  await ref.open()
  await choose('New campaign')
  await choose('Create campaign')
  await choose('Add to the party')
  for (const [label, text] of Object.entries({ Name: 'Brand', 'Max hp': '16', Level: '4', Class: 'Fighter' }))
    await type(label, text)
  await keys('Enter')
  await expect(ref.button('Add to the party')).toBeFocused()
  await choose('New fight')
  await ref.reads('Setting up')
  await keys('a')
  await type('Monster', 'Troll: HD 4; HP 20; AC 4[15]')
  await ref.button('Troll').waitFor()
  await keys('Enter')
  await ref.sees('Troll', '20 of 20 hp')

  await keys('?')
  await ref.reads('Keyboard shortcuts')
  await keys('Escape', 'p', 't', 'Enter', '0')
  await announces('Brand hits Troll for 10')
  await expect(ref.row('Troll')).toBeFocused()
  await keys('u')
  await announces('Undone')
  await keys('y', 'ArrowUp', 'Enter', 'm')
  await announces('Troll misses Brand')
  await keys('f', 'n', 't', 'Enter')
  await choose('Kill')
  await ref.reads('on each of two dice')
  await keys('6', '5')
  await announces('lands a Killing Blow')
  await choose('Kill')
  await choose('End fight')
  await ref.reads('Won in 2 rounds')
})

test('a Heartbreaker round by keyboard alone: DEX, an attack, a Counter and a defence', async ({ ref }) => {
  const { keys, choose, announces } = keyboardOf(ref)
  await ref.open()
  await choose('Heartbreaker sample')
  await ref.reads('before the monsters')
  await keys('t', 'Enter', '5', '4')
  await ref.reads('COUNTER!')
  await choose('Counter')
  await ref.reads('keeps')
  await keys('3', '2')
  await ref.sees('Ash', '11 of 14 hp')
  await ref.reads('· the monsters')
  await keys('t', 'Enter', '3', '2')
  await announces('The black knight hits Ash in the left leg for 1')
  await choose('Decline')
  await expect(ref.page.getByRole('dialog')).toHaveCount(0)
  await keys('e', 'n')
  await ref.reads('passes DEX')
  await choose('All fail')
  await ref.reads('Round 3 · the monsters')
})

test('the players’ view follows the fight in a second window, with the stakes and no foe’s numbers', async ({
  ref,
}) => {
  await ref.open()
  await ref.tap('Try a sample fight', 'Fight menu', 'Write a note')
  await ref.fill({ Note: 'The giant is the miller' })
  await ref.submit('Save')
  await ref.saved()
  const table = new Referee(await ref.page.context().newPage(), ref.url)
  await table.page.goto(ref.page.url().replace('#/fight', '#/players'))
  await table.sees('Hill giant', /^Hill giant, Staggered, Higher · maim 4\+$/)
  await table.reads('Maim on 4+: 75% to work, 75% to pay 11 → 8')
  await ref.pick('Hill giant')
  await ref.tap(4)
  await table.reads('Brand hits the hill giant for 4')
  const foes = await table.page.getByRole('region', { name: 'Foes' }).ariaSnapshot()
  expect(foes).not.toMatch(/hp|HD|AC|14|36/)
  await expect(table.page.locator('body')).not.toContainText(/miller|boulders|\/36/)

  await ref.tap('Back', 'Majestic sample', 'Fight menu', 'Players’ view')
  await ref.reads(/Sidhe Lord\s+Hild\s+Ogre/)
  expect(await ref.page.getByRole('main').ariaSnapshot()).not.toMatch(/cost|HD|11/)
})
