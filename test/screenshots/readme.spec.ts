import { crypt, enter } from '../browser/crowd'
import { test } from '../browser/referee'
import { first } from '../unit/given'

test.use({ deviceScaleFactor: 1.5, locale: 'en-GB', reducedMotion: 'reduce' })

test('the README’s pictures', async ({ ref }) => {
  async function keep(name) {
    await ref.page.evaluate(() => document.fonts.ready)
    await ref.page.screenshot({ path: `docs/pictures/${name}.png` })
  }
  await enter(ref, crypt().when({ type: 'Rename', name: 'The crypt' }, first('party')))
  await keep('board')
  await ref.sample()
  await ref.pick('Hill giant')
  await ref.tap('Maim')
  await ref.tapIn('First die', 5)
  await keep('maneuver')
  await ref.tapIn('Second die', 1)
  await ref.tap('Keep the shield', 6, 'Next', 'End side', 'Party', 'Fight menu', 'Review', /^Brand maimed/)
  await keep('review')
  await ref.open()
  await ref.tap('Heartbreaker sample')
  await ref.pick('Black knight')
  await ref.tapIn('Hit Locator', 3)
  await keep('heartbreaker')
})
