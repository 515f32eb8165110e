import { fileURLToPath } from 'node:url'
import { playTheCrypt } from '../browser/crypt'
import { test } from './referee'

const BACKUP = fileURLToPath(new URL('../fixtures/format-1/backup.json', import.meta.url))

// Each test has a browser and an X server of its own, and two that start at once can take the same display.
test.describe.configure({ mode: 'default', timeout: 400_000 })

test('in WebKit: the crypt', ({ ref }) => playTheCrypt(ref))

test('in WebKit: play, reload with the server stopped, undo, import', async ({ ref, site }) => {
  await ref.offlineReady()
  await ref.tap('Try a sample fight')
  await ref.pick('Hill giant')
  await ref.tap(7)
  await ref.reads('Brand hits the hill giant for 7')
  await ref.saved()

  await site.stop()
  await ref.reload()
  await ref.sees('Hill giant', '11 of 36 hp')
  await ref.tap('Undo')
  await ref.sees('Hill giant', '18 of 36 hp')

  await ref.tap('Back', 'Settings', 'Import a backup')
  await ref.choose(BACKUP)
  await ref.reads('New here')
  await ref.tap('Import', 'The Marches', 'History', 'The mill road')
  await ref.reads('Brand maimed the hill giant')
  await ref.tap('Story')
  await ref.reads('Brand maims the hill giant')
})

test('in WebKit: both workers run, with the server stopped', async ({ ref, site }) => {
  await ref.offlineReady()
  await site.stop()
  await ref.tap('Try a sample fight', 'Fight menu', 'Forecast')
  await ref.reads(/The party wins.*Done/)
  await ref.tap('Close', 'Back', 'Bestiary', 'Import')
  await ref.choose(fileURLToPath(new URL('../fixtures/night/key.txt', import.meta.url)))
  await ref.reads(/\d monsters? read/)
})
