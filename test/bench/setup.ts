import { chromium } from '@playwright/test'
import { test as base } from '../browser/referee'
import { putEntries } from '../browser/stored'
import { tapToPaint } from './timing'

// A profile on disk, as an installed app has. Playwright's usual one keeps its database in memory and caches no compiled code.
export const test = base.extend({
  async context({ launchOptions, viewport }, use, info) {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions,
      viewport,
      hasTouch: true,
      isMobile: true,
    })
    await use(context)
    await context.close()
  },
})

export async function stock(ref, ...logs) {
  await ref.open()
  await ref.offlineReady()
  // The samples are offered once the database has been opened.
  await ref.reads(/sample fight/i)
  for (const entries of logs) await putEntries(ref.page, entries)
}

/** Choosing a target, entering the damage, and passing the turn, over and over. Each tap is its kind and its time. */
export async function tapsIn(page, rounds) {
  const taps = []
  const tap = async (kind, ...button) => taps.push({ kind, took: await tapToPaint(page, ...button) })
  for (let made = 0; made < rounds; made++) {
    if (await page.evaluate(() => !document.querySelector('.board .up.party'))) {
      await tap('next', 'footer button', '^(End|Party)')
      continue
    }
    await tap('target', '.board button', '^Troll,')
    await tap('damage', 'dialog .pad button', '^2$')
    await tap('next', 'footer button', '^(Next|Party)')
  }
  return taps
}
