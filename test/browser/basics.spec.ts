import { expect, test } from './referee'

test('the sample fight is one tap away, already under way, and outside the campaigns', async ({ ref }) => {
  await ref.open()
  await ref.shot('first-open')
  await ref.within(1, () => ref.tap('Try a sample fight'))
  await ref.reads('Round 2 · party acts')
  await ref.within(1, () => ref.tap('Next'))
  await ref.reads('Brand passes')
  await ref.tap('Undo')
  await ref.saved()
  await ref.reload()
  await ref.reads('Undone: Brand passes')
  await ref.tap('Back')
  await expect(ref.page.getByRole('region', { name: 'Campaigns' }).getByRole('link')).toHaveCount(0)
})

test('a bad value gets a message beside its field, keeps what was typed and writes nothing', async ({ ref }) => {
  await ref.campaign('Lethal Fighters')
  await ref.tap('New fight', 'Add foes', 'Foe')
  const typed = { Name: 'Goblins', HD: 'abc', 'Max hp': '0', 'How many': '10,000' }
  await ref.fill(typed)
  await ref.tap(/^Add$/)
  await ref.shot('bad-values')
  for (const [label, complaint] of Object.entries({
    HD: /like 4, 4\+1/,
    'Max hp': /from 1/,
    'How many': /at most 500/,
  })) {
    const field = ref.dialog.getByLabel(label, { exact: true })
    await expect(field).toHaveAccessibleDescription(complaint)
    await expect(field).toHaveValue(typed[label])
  }
  await ref.tap('Close')
  await expect(ref.button('Undo')).toBeDisabled()
})

test('numbers are typed on Sunder’s own keys', async ({ ref }) => {
  await ref.open()
  await ref.tap('Try a sample fight', /^Add$/, 'Foe')
  await ref.fill({ Name: 'Kobold' })
  const hd = ref.dialog.getByLabel('HD', { exact: true })
  await ref.press(hd)
  await expect(hd).toHaveAttribute('inputmode', 'none')
  for (const key of ['1', '-', '2', 'Delete', '1']) await ref.tapIn('Keypad', key)
  await ref.shot('keypad')
  await ref.submit(/^Add$/)
  await ref.tap('Log')
  await ref.reads(/Kobold: HD 1-1, with [1-7] hp/)
})

test('a number that a rule needs is asked for once, and the roll goes on', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [{ Name: 'Pike' }])
  await ref.fight('Names alone', [{ Name: 'Thing' }])
  await ref.tapIn('Initiative', 'Party')
  await ref.pick('Thing')
  await ref.tap('Roll for me')
  await ref.reads('What is Thing’s AC?')
  await ref.tap(8)
  await ref.reads('What is Pike’s to-hit bonus?')
  await ref.submit(15)
  await ref.reads('Pike hits Thing for')
})

test('the real d20 can be entered, and a closed gate overridden', async ({ ref }) => {
  await ref.open()
  await ref.tap('Try a sample fight')
  await ref.pick('Hill giant')
  await ref.tap('adjust', 'Enter the d20 itself')
  await ref.shot('d20')
  await ref.tapIn('The d20', 10)
  await ref.reads('Brand misses the hill giant')
  await ref.tap('Undo')
  await ref.pick('Hill giant')
  await ref.tap('Kill')
  await ref.reads('A Higher foe can be killed outright only if Maimed')
  await ref.tap('Allow it anyway')
  await ref.tapIn('First die', 6)
  await ref.tapIn('Second die', 6)
  await ref.tap('Kill', 'Log')
  await ref.reads('The referee overrode')
})

test('a stunt Staggers until its target recovers, and a timed condition runs out', async ({ ref }) => {
  await ref.open()
  await ref.tap('Try a sample fight')
  await ref.pick('Wolf 1')
  await ref.tap('Stunt', 'It works')
  await ref.sees('Wolf 1', 'Staggered')
  await ref.pick('Hill giant')
  await ref.tap('More', 'Effect', 'Rounds it lasts: more', 'Blind')
  await ref.sees('Hill giant', 'Blind')
  await ref.pick('Wolf 1', 'Wolf 1')
  await ref.tap('Recover', 'End side')
  await ref.sees('Wolf 1', /^Wolf 1, 11 of 11 hp$/)
  await ref.tapIn('Initiative', 'Foes')
  await ref.sees('Hill giant', 'Blind')
  await ref.tap('End side')
  await ref.reads('The hill giant is no longer Blind')
})

test('Back closes a dialog before it leaves the screen', async ({ ref }) => {
  await ref.open()
  await ref.tap('Try a sample fight')
  await ref.pick('Hill giant')
  await ref.tap('Maim')
  await ref.page.goBack()
  await expect(ref.page.getByRole('dialog')).toHaveCount(0)
  await ref.reads('Round 2 · party acts')
  await ref.pick('Hill giant')
  await ref.submit('Miss')
  await ref.page.waitForFunction(() => history.state === null)
  await ref.page.goBack()
  await ref.reads('Try a sample fight')
})

test('a link tapped just as a dialog closes is followed', async ({ ref }) => {
  await ref.open()
  await ref.tap('Settings', 'Import a backup')
  await ref.reads('Choose a file')
  // The tap lands after the app has asked to go back, and before the browser has gone.
  await ref.button('Close').evaluate((close) => {
    const back = history.back.bind(history)
    history.back = () => {
      back()
      queueMicrotask(() => document.querySelector('header a').click())
    }
    close.click()
    return new Promise((settled) => addEventListener('popstate', () => setTimeout(settled, 500), { once: true }))
  })
  await ref.reads('Try a sample fight')
})

test('a second tap within 300 ms records nothing, even on what has taken the button’s place', async ({ ref }) => {
  await ref.open()
  await ref.tap('Try a sample fight')
  await ref.pick('Hill giant')
  const { x, y } = await ref.button('Miss').boundingBox()
  // Miss lies over Undo.
  await ref.doubleTap(x + 20, y + 25)
  await ref.reads('Brand misses the hill giant')
  await expect(ref.button('Redo')).toHaveCount(0)
})

test('it is installable, with its icons', async ({ ref, request }) => {
  await ref.open()
  const address = (rel) => ref.page.locator(`link[rel="${rel}"]`).evaluate((link) => link.href)
  const manifest = await (await request.get(await address('manifest'))).json()
  expect(manifest).toMatchObject({ name: 'Sunder', display: 'standalone', start_url: './', scope: './' })
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable')
  for (const url of [...manifest.icons.map(({ src }) => ref.url + src), await address('apple-touch-icon')])
    expect((await request.get(url)).headers()['content-type']).toBe('image/png')
})
