import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { PRESETS } from '../../src/rules/settings'
import { Referee } from '../browser/referee'
import { serve } from '../browser/site'
import { putEntries } from '../browser/stored'
import { character, fighter, foe, under } from '../unit/given'
import { stock, tapsIn, test } from './setup'
import { campaignEntries, longFight, pastFights } from './stores'
import { coldStart, median, report, routeToPaint, slowed, spread, tapToPaint, times } from './timing'

const WAYS_IN = {
  'in the sample fight': async (ref) => {
    await ref.open()
    await ref.tap('Try a sample fight')
  },
  'making a campaign, a party and a fight on the way': async (ref) => {
    await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
    await ref.tap('New fight')
    await ref.add({ Name: 'Hill giant' })
    await ref.tapIn('Initiative', 'Party')
  },
}

for (const [way, arrive] of Object.entries(WAYS_IN))
  test(`script loaded, ${way}`, async ({ ref }) => {
    const loaded = new Set()
    ref.page.on(
      'request',
      (request) => request.url().endsWith('.js') && loaded.add(request.url().slice(ref.url.length)),
    )
    await arrive(ref)
    await ref.pick('Hill giant')
    await ref.tap(4)
    await ref.saved()
    const bytes = [...loaded].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0)
    report(`Script up to the first attack, gzipped, ${way}`, `${(bytes / 1000).toFixed(2)} kB`, '115 kB')
  })

test('cold offline start', async ({ page, site, context }, info) => {
  const ref = new Referee(page, site.url)
  const outDir = info.outputPath('baseline')
  const plugins = [VitePWA({ registerType: 'autoUpdate', manifest: false })]
  await build({
    configFile: false,
    root: 'test/bench/baseline',
    base: './',
    logLevel: 'error',
    plugins,
    build: { outDir, target: 'es2023' },
  })
  const baseline = await serve(outDir)
  await ref.page.goto(baseline.url)
  await ref.offlineReady()
  await ref.open()
  await ref.tap('Try a sample fight')
  await ref.saved()
  await ref.offlineReady()
  const fight = ref.page.url()
  await ref.page.goto('about:blank')
  await Promise.all([site.stop(), baseline.stop()])
  const pairs = await times(15, async () => [await coldStart(context, fight), await coldStart(context, baseline.url)])
  const [ours, theirs] = [0, 1].map((which) => pairs.map((pair) => pair[which]))
  report(
    'Cold offline start to a usable board',
    `${(median(ours) / median(theirs)).toFixed(2)}×: ${spread(ours)}, against ${spread(theirs)}`,
    '1.5×',
  )
})

test('taps', async ({ ref, context }) => {
  await stock(ref, longFight(2))
  await ref.page.close()
  const idle = []
  const starts = await times(10, async () => {
    const { page } = await slowed(context)
    await page.goto(`${ref.url}#/fight/c/long`)
    await page.evaluate(() => window.firstBoard)
    // Nobody takes in a board and taps it sooner than this.
    await page.waitForTimeout(500)
    const taps = await tapsIn(page, 10)
    idle.push(...(await times(4, () => tapToPaint(page, 'h1'))))
    await page.close()
    return taps
  })
  const timesOf = (taps) => spread(taps.map(({ took }) => took))
  report('A tap that does nothing, for scale', spread(idle), '')
  report('Tap to paint with 30 foes, over ten starts', timesOf(starts.flat()), 'median 25 ms, 95th 50 ms')
  report('… of which the first three after each start', timesOf(starts.flatMap((taps) => taps.slice(0, 3))), '')
  for (const kind of ['target', 'damage', 'next'])
    report(`… of which ${kind}`, timesOf(starts.flat().filter((tap) => tap.kind === kind)), '')
})

test('a fight of 2,000 actions', async ({ ref, context }) => {
  await stock(ref, longFight(2000))
  await ref.page.close()
  const opening = await times(7, async () => {
    const { page } = await slowed(context)
    await page.goto(`${ref.url}#/nowhere`)
    await page.evaluate(() => window.shown('h1'))
    const took = await routeToPaint(page, 'fight/c/long', '.face, .chip')
    await page.close()
    return took
  })
  report('Opening a fight of 2,000 actions', spread(opening), '500 ms')

  const { page, devtools, heap } = await slowed(context)
  await page.goto(`${ref.url}#/fight/c/long`)
  await page.evaluate(() => window.firstBoard)
  await tapsIn(page, 20)
  report('Undo in it', spread(await times(60, () => tapToPaint(page, 'footer button', '^Undo'))), '95th 50 ms')
  await devtools.send('HeapProfiler.collectGarbage')
  report('Heap with it open', `${(await heap()).toFixed(1)} MB`, '50 MB')

  report('Opening its review', `${(await routeToPaint(page, 'review/c/long/0', '.story li')).toFixed(0)} ms`, '')
  const jump = () =>
    page.evaluate(async () => {
      await new Promise((later) => setTimeout(later, 120))
      const slider = document.querySelector('[type=range]')
      const start = performance.now()
      slider.value = Math.floor(Math.random() * slider.max)
      slider.dispatchEvent(new Event('input', { bubbles: true }))
      return (await window.painted()) - start
    })
  report('A replay jump, showing the story', spread(await times(60, jump)), '95th 50 ms')
  await tapToPaint(page, 'button', '^Board')
  report('A replay jump, showing the board', spread(await times(60, jump)), '95th 50 ms')
})

test('1,000 fights stored', async ({ ref, context }) => {
  async function measure() {
    const starts = await times(9, () => coldStart(context, `${ref.url}#/fight/c/long`))
    const { page } = await slowed(context)
    await page.goto(`${ref.url}#/fight/c/long`)
    await page.evaluate(() => window.firstBoard)
    const taps = (await tapsIn(page, 25)).map(({ took }) => took)
    await page.close()
    const homes = await times(9, async () => {
      const { page: home } = await slowed(context)
      await home.goto(ref.url, { waitUntil: 'commit' })
      const took = await home.evaluate(() => window.shown('a', 'Resume'))
      await home.close()
      return took
    })
    return [starts, taps, homes].map(median)
  }
  await stock(ref, campaignEntries(1000), longFight(2))
  await ref.page.goto(`${ref.url}#/nowhere`)
  const empty = await measure()
  for (const entries of pastFights(1000)) await putEntries(ref.page, entries)
  await ref.open('history/c')
  await ref.page.getByRole('button', { name: 'Campaign stats' }).click({ timeout: 120_000 })
  await ref.page.getByText('1001 fights').waitFor({ timeout: 120_000 })
  await ref.page.waitForTimeout(1000)
  await ref.page.goto(`${ref.url}#/nowhere`)
  const full = await measure()
  for (const [place, what] of ['Start', 'Tap', 'The home screen'].entries())
    report(
      `${what} with 1,000 fights stored`,
      `${(full[place] / empty[place]).toFixed(2)}×: ${full[place].toFixed(0)} ms against ${empty[place].toFixed(0)} ms`,
      '1.3×',
    )

  const pairs = await times(7, async () => {
    const { page } = await slowed(context)
    await page.goto(`${ref.url}#/nowhere`)
    await page.evaluate(() => window.shown('h1'))
    const history = await routeToPaint(page, 'history/c', 'h2', 'Session')
    const figures = await page.evaluate(async () => {
      const start = performance.now()
      document.querySelector('.choices button:last-child').click()
      return (await window.shown('caption', 'Blows')) - start
    })
    await page.close()
    return [history, figures]
  })
  report('History over those, once cached', spread(pairs.map(([history]) => history)), '500 ms')
  report('Campaign stats over those, once cached', spread(pairs.map(([, figures]) => figures)), '500 ms')
})

for (const count of [100, 1000])
  test(`backup and restore of ${count} fights`, async ({ ref, context }, info) => {
    await stock(ref, campaignEntries(count), ...pastFights(count))
    async function timed({ page, heap }, work) {
      let [most, busy] = [0, true]
      const watching = (async () => {
        for (; busy; await page.waitForTimeout(200)) most = Math.max(most, await heap())
      })()
      const start = Date.now()
      await work()
      busy = false
      const seconds = ((Date.now() - start) / 1000).toFixed(1)
      await watching
      return `${seconds} s, heap at most ${most.toFixed(0)} MB`
    }
    const patient = { timeout: 600_000 }
    const from = await slowed(context)
    await from.page.goto(`${ref.url}#/settings`)
    const path = info.outputPath('backup.json')
    const backup = await timed(from, async () => {
      await from.page.getByRole('button', { name: 'Export everything' }).click()
      const [file] = await Promise.all([
        from.page.waitForEvent('download', patient),
        from.page.getByRole('button', { name: 'Download' }).click(patient),
      ])
      await file.saveAs(path)
    })
    report(
      `Backup of ${count} fights (${(readFileSync(path).length / 1e6).toFixed(1)} MB)`,
      backup,
      'in step with size',
    )
    await from.page.close()
    await ref.page.evaluate(() => void indexedDB.deleteDatabase('sunder'))
    const to = await slowed(context)
    await to.page.goto(`${ref.url}#/settings`)
    await to.page.getByRole('button', { name: 'Import a backup' }).click()
    const restored = await timed(to, async () => {
      await to.page.getByLabel('Choose a file').setInputFiles(path)
      await to.page.getByRole('button', { name: 'Import', exact: true }).click(patient)
      await to.page.getByText('Imported.').waitFor(patient)
    })
    report(`Restore of ${count} fights`, restored, 'in step with size')
  })

test('forecast', async ({ ref }) => {
  for (const game of ['Lethal Fighters', 'Heartbreaker']) {
    const stats = { toHit: 1, fighting: 3, dex: 2, maxHp: 18, ac: 15 }
    const { entries } = under(PRESETS[game]).given(
      fighter('Brand', { ...stats, shield: true }),
      ...['Mira', 'Odo', 'Pike'].map((name) => character(name, stats)),
      foe('Gnoll', { count: 8, hd: '2', maxHp: 9, ac: 14 }),
    ).journal
    await stock(ref, entries)
    await ref.open('fight/c/f')
    await ref.page.reload()
    const runs = await times(7, async () => {
      await ref.tap('Fight menu')
      const run = await ref.button('Forecast').evaluate(async (button) => {
        const start = performance.now()
        const until = async (words) => {
          while (!document.querySelector('dialog[open]')?.textContent.includes(words))
            await new Promise((later) => setTimeout(later, 10))
          return performance.now() - start
        }
        button.click()
        return [await until('The party wins'), await until('Done')]
      })
      await ref.tap('Close')
      return run
    })
    report(`Forecast, ${game}: first figures (not slowed)`, spread(runs.map(([early]) => early)), '300 ms')
    report(`Forecast, ${game}: 1,000 fights of 4 against 8 (not slowed)`, spread(runs.map(([, all]) => all)), '2 s')
  }
})
