import { expect, offlineTest, test } from './referee'
import { storedEntries } from './stored'

offlineTest('a forecast runs and is cancelled with no network, and writes nothing', async ({ ref, site }) => {
  await ref.open()
  await ref.tap('Try a sample fight')
  await ref.saved()
  await ref.offlineReady()
  await site.stop()
  await ref.reload()
  const stored = await storedEntries(ref.page)
  await ref.tap('Fight menu', 'Forecast')
  await expect(ref.dialog).toContainText('Done: 1,000 of 1,000 fights', { timeout: 60_000 })
  await ref.reads(
    /\.The party wins\d+% ±\d+Anyone goes down\d+% ±\d+Rounds[\d.]+ ±.*Left out.*Pike: Backstab.*Hurls boulders.*Tactics/,
  )
  await expect(ref.dialog.getByRole('img')).toHaveCount(0)
  await ref.shot('forecast')
  await ref.within(1, () => ref.tap('In detail'))
  await ref.reads(/Brand\d+%.*Rounds: [\d.]+ ±/)
  await expect(ref.dialog.getByRole('img')).toHaveCount(2)
  await ref.tap('Compare rules')
  await expect(ref.dialog.getByRole('table', { name: 'With Lethal Maneuvers' }).getByRole('row')).toHaveCount(8)
  await ref.tap('Cancel')
  await ref.reads(/Cancelled: \d{1,3} of 1,000/)
  await expect.poll(() => ref.page.workers().length).toBe(0)
  await ref.shot('compare')
  expect(await storedEntries(ref.page)).toEqual(stored)
})

test('a prepared Heartbreaker encounter is forecast once its missing numbers are given', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [{ Name: 'Ash', HD: 3, Fighting: 3, 'Max hp': 14 }])
  await ref.tap('Prepare one')
  await ref.fill({ Name: 'The den' })
  await ref.tap('Prepare', 'Add foes')
  await ref.fill({ Monster: '2 wolves' })
  await ref.tap('2 × Wolf', 'Forecast')
  await ref.tap('Ash: DEX dice')
  await ref.reads('Edit Ash')
  await ref.fill({ 'DEX dice': 2 })
  await ref.tap('Save')
  await expect(ref.dialog).toContainText('Done: 1,000', { timeout: 60_000 })
  await ref.reads('Players keep')
})

test('with nobody to fight, a forecast says so, and asks for no numbers', async ({ ref }) => {
  await ref.campaign('B/X and OSE', [{ Name: 'Odo', Class: 'Cleric', Level: 1, 'Max hp': 6, AC: 17 }])
  await ref.tap('New fight', 'Fight menu', 'Forecast')
  await ref.reads(/needs someone who can act on each side\.No foe can act/)
  await ref.shot('forecast-no-foes')
})
