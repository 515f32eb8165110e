import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { serve } from '../browser/site'
import { launchWebKit } from './webdriver'

const BACKUP = fileURLToPath(new URL('../fixtures/format-1/backup.json', import.meta.url))

test('in WebKit: play, reload with the server stopped, undo, import', async () => {
  test.setTimeout(400_000)
  const webkit = await launchWebKit()
  const site = await serve()
  try {
    await webkit.open(site.url)
    expect(await webkit.run('return navigator.vendor')).toBe('Apple Computer, Inc.')
    await webkit.until('navigator.serviceWorker.controller?.state === "activated"')
    for (const name of ['Try a sample fight', 'Hill giant', '7']) await webkit.tap(name)
    await webkit.reads('Brand hits the hill giant for 7')
    await webkit.reads('Saved')

    await site.stop()
    await webkit.reload()
    await webkit.reads('11 of 36 hp')
    await webkit.tap('Undo')
    await webkit.reads('18 of 36 hp')

    for (const name of ['Back', 'Settings', 'Import a backup']) await webkit.tap(name)
    await webkit.choose(BACKUP)
    await webkit.reads('New here')
    for (const name of ['Import', 'The Marches', 'History', 'The mill road']) await webkit.tap(name)
    await webkit.reads('Brand maimed the hill giant')
    await webkit.tap('Story')
    await webkit.reads('Brand maims the hill giant')
  } finally {
    await site.stop()
    await webkit.quit()
  }
})
