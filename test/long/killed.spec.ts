import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chromium } from '@playwright/test'
import { ensureChromium } from '../../scripts/chromium.js'
import { expect, Referee, test } from '../browser/referee'
import { storedEntries } from '../browser/stored'
import { runs } from '../runs'

const KILLS = runs(20)
const QUIET = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** A browser in a process group of its own, so that all of it can be killed at once. */
async function launch(profile) {
  const root = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const flags = [
    '--headless',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
    ...QUIET,
    ...root,
    'about:blank',
  ]
  const child = spawn(ensureChromium(), flags, { detached: true, stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(child, 'exit')
  const endpoint = await new Promise((listening, failed) => {
    let said = ''
    child.stderr.on('data', (chunk) => {
      said += chunk
      const [, found] = /(ws:\/\/\S+)\n/.exec(said) ?? []
      if (found) listening(found)
    })
    void exited.then(() => failed(new Error(said)))
  })
  const browser = await chromium.connectOverCDP(endpoint)
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL')
    return exited
  }
  return { page: browser.contexts()[0].pages()[0], kill }
}

/** Taps the main button as fast as it will go, one entry a tap, and says how many there are whenever it says "Saved". */
async function playOn(entries) {
  const named = (name) =>
    [...document.querySelectorAll('footer button')].find((each) => name.test(each.textContent.trim()))
  for (let made = entries; ; ) {
    for (let burst = made % 3; burst >= 0; burst--, made++) named(/^(Next|Roll)/).click()
    while (!/^\s*Saved$/.test(document.querySelector('header .unseen').textContent))
      await new Promise((later) => setTimeout(later))
    console.log(`saved ${made}`)
  }
}

test(`the browser is killed in mid-play ${KILLS} times, and every action shown as saved is there, whole`, async ({
  site,
}, info) => {
  test.setTimeout(400_000)
  const profile = info.outputPath('profile')
  let route = site.url
  let shownSaved = 0
  let earlier = []
  for (let kills = 0; kills <= KILLS; kills++) {
    const { page, kill } = await launch(profile)
    try {
      await page.goto(route)
      if (kills === 0) await page.getByRole('button', { name: 'Try a sample fight' }).click()
      await expect(page.getByText('Saved', { exact: true })).toBeVisible()
      route = page.url()

      const entries = await storedEntries(page)
      expect(entries.length).toBeGreaterThanOrEqual(shownSaved)
      expect(entries.slice(0, earlier.length)).toEqual(earlier)
      expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, place) => place))
      await expect(page.getByText('Read only')).toHaveCount(0)
      earlier = entries
      if (kills === KILLS) break

      await new Promise((enough) => {
        page.on('console', (message) => {
          shownSaved = Number(/^saved (\d+)$/.exec(message.text())?.[1] ?? shownSaved)
          if (shownSaved > entries.length + (kills % 7)) enough()
        })
        page.evaluate(playOn, entries.length).catch(enough)
      })
      expect(shownSaved).toBeGreaterThan(entries.length)
    } finally {
      await kill()
    }
  }
})

test('killed in mid-question, it asks again, and the price is still owed', async ({ site }, info) => {
  const profile = info.outputPath('profile')
  const lives = [
    async (page, click) => {
      await page.goto(site.url)
      await click(/^Try a sample fight/)
      await click(/^Hill giant,/)
      await click(/^Maim/)
      await click(/^5/, page.getByRole('group', { name: 'First die' }))
      await click(/^1/, page.getByRole('group', { name: 'Second die' }))
      await expect(page.getByRole('dialog')).toContainText('Sunder the shield?')
      await expect(page.getByText('Saved', { exact: true })).toBeAttached()
    },
    async (page, click) => {
      await page.goto(site.url)
      await page.getByRole('link', { name: /^Resume/ }).click()
      await expect(page.getByRole('dialog')).toContainText('Sunder the shield?')
      await click(/^Close/)
      await click(/^Skip it/)
      await new Referee(page).sees('Brand', '8 of 16 hp')
    },
  ]
  for (const life of lives) {
    const { page, kill } = await launch(profile)
    async function click(name, within = page) {
      await page.waitForTimeout(310)
      await within.getByRole('button', { name }).click()
    }
    await life(page, click).finally(kill)
  }
})
