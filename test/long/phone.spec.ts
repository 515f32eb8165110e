import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  IPHONE,
  installed,
  keyboardCovers,
  loseStorageUntilReload,
  losesDownloads,
  shares,
  wakeLockNeedsATap,
} from '../browser/iphone'
import { expect, offlineTest, test } from '../browser/referee'

test('only an iPhone in a tab is told to install', async ({ ref }) => {
  const [tab, app] = [await ref.elsewhere({ userAgent: IPHONE }), await ref.elsewhere({ userAgent: IPHONE })]
  await app.page.addInitScript(installed)
  for (const each of [ref, tab, app]) {
    await each.open()
    await each.reads('New campaign')
    await expect(each.page.getByText('Add to Home Screen')).toHaveCount(each === tab ? 1 : 0)
  }
})

test.describe('an installed iPhone app', () => {
  test.use({ userAgent: IPHONE })
  test.beforeEach(async ({ page }) => {
    for (const standIn of [installed, losesDownloads, shares, wakeLockNeedsATap]) await page.addInitScript(standIn)
  })

  test('leads with Share, and counts only a share that worked as a backup', async ({ ref }) => {
    await ref.open('settings')
    // Chrome's message for a failure, then Chrome's and Safari's for a share that was cancelled.
    const endings = {
      'Share failed': 'It could not be shared.',
      'Share canceled': 'Nothing was shared.',
      'Abort due to cancellation of share.': 'Nothing was shared.',
    }
    await ref.page.evaluate((messages) => (window.shareEndings = messages), Object.keys(endings))
    await ref.tap('Export everything')
    await expect(ref.dialog.getByRole('button').nth(1)).toContainText('Share')
    await ref.tap('Download')
    await ref.reads('An installed app may not save a download.')
    await ref.shot('iphone-export')
    for (const said of Object.values(endings)) {
      await ref.tap('Share')
      await ref.reads(said)
    }
    await ref.tap('Close')
    await ref.reads('Last backupNever')
    await ref.tap('Export everything', 'Share', 'Close')
    await ref.reads(/Last backup(?!Never)/)
  })

  test('stays awake from the first tap after a reload, again after being hidden, and not after the fight', async ({
    ref,
  }) => {
    const locks = () => expect.poll(() => ref.page.evaluate(() => window.locks.size))
    await ref.sample()
    await ref.reload()
    await ref.page.waitForFunction(() => window.refusals > 0)
    await ref.tap('Next')
    await locks().toBe(1)
    await ref.page.evaluate(async () => {
      for (const lock of window.locks) await lock.release()
      document.dispatchEvent(new Event('visibilitychange'))
    })
    await locks().toBe(1)
    await ref.tap('Back')
    await locks().toBe(0)
  })

  test('raises the keyboard with a sheet that asks for text, and keeps the sheet’s foot above it', async ({ ref }) => {
    const KEYBOARD = 336
    await ref.page.addInitScript(keyboardCovers, KEYBOARD)
    const isAboveKeyboard = async (name) => {
      await ref.page.waitForFunction(() => visualViewport.height < innerHeight)
      await expect
        .poll(async () => {
          const { y, height } = await ref.button(name).boundingBox()
          return y + height
        })
        .toBeLessThanOrEqual(ref.page.viewportSize().height - KEYBOARD)
    }
    await ref.campaign('Lethal Fighters')
    await ref.tap('Prepare one')
    await isAboveKeyboard('Prepare')
    await ref.shot('iphone-keyboard')
  })

  test('that has lost its storage offers a reload, which loses nothing', async ({ ref }) => {
    await ref.sample()
    await ref.page.evaluate(loseStorageUntilReload)
    await ref.pick('Hill giant')
    await ref.tap(2)
    await ref.reads('A reload may wake it, and loses nothing.')
    await Promise.all([ref.page.waitForEvent('load'), ref.tap('Reload')])
    await ref.sees('Hill giant', '16 of 36 hp')
    await ref.saved()
  })
})

test('a pull cannot reload a fight', async ({ ref }) => {
  await ref.sample()
  await expect(ref.page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none')
})

test.describe('the service worker', () => {
  offlineTest('tries again when its first precache fails', async ({ ref, site }, info) => {
    const folder = info.outputPath('site')
    cpSync('dist', folder, { recursive: true, filter: (path) => !path.includes('forecast.worker') })
    site.deploy(folder)
    await ref.open('settings')
    await ref.reads('Not ready to work offline. Sunder will try again.')
    site.deploy('dist')
    await expect(ref.top).toContainText('Ready to work offline.', { timeout: 30_000 })
  })

  offlineTest(
    'leaves other pages under its path alone, and still opens Sunder with no network',
    async ({ ref, site }, info) => {
      const folder = info.outputPath('site')
      cpSync('dist', folder, { recursive: true })
      site.deploy(folder)
      writeFileSync(join(folder, 'map.html'), '<h1>A map of the Marches</h1>')
      await ref.open()
      await ref.offlineReady()
      await ref.page.goto(`${ref.url}map.html`)
      await ref.reads('A map of the Marches')
      await site.stop()
      for (const address of ['', 'index.html', '?from=chat']) {
        await ref.page.goto(ref.url + address)
        await ref.reads('Try a sample fight')
      }
    },
  )
})
