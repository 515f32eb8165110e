import { audit } from '../browser/audit'
import { expect, offlineTest, Referee, test } from '../browser/referee'
import { copyAsAnotherBuild, serve } from '../browser/site'
import { putEntries, storedEntries } from '../browser/stored'

async function hitGiant(ref, damage) {
  await ref.pick('Hill giant')
  await ref.tap(damage)
}

async function secondTab(ref, prepare = () => {}) {
  const tab = new Referee(await ref.page.context().newPage(), ref.url)
  await tab.page.addInitScript(prepare)
  await tab.page.goto(ref.page.url())
  await tab.saved()
  return tab
}

offlineTest(
  'with the disk full, play goes on under “Not saved”, exports from memory, and is saved on retry',
  async ({ ref }) => {
    await ref.sample()
    await ref.offlineReady()
    const before = await storedEntries(ref.page)
    await ref.page.evaluate(() => {
      const { add } = IDBObjectStore.prototype
      window.mend = () => Object.assign(IDBObjectStore.prototype, { add })
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await hitGiant(ref, 2)
    await ref.reads('Not saved. This device has no storage space left.')
    await audit(ref, 'not-saved')
    await hitGiant(ref, 3)
    await ref.sees('Hill giant', '13 of 36 hp')
    await ref.shot('not-saved')
    await ref.tap('Export')
    const { records } = JSON.parse((await ref.download()).text)
    expect([records.length, await storedEntries(ref.page)]).toEqual([before.length + 2, before])
    await ref.tap('Close')
    await ref.button('Retry').evaluate((retry) => {
      window.mend()
      retry.click()
    })
    await ref.saved()
    expect(await storedEntries(ref.page)).toEqual(records)
  },
)

test('two tabs on one fight stay in step', async ({ ref }) => {
  await ref.sample()
  const tab = await secondTab(ref)
  await hitGiant(ref, 2)
  await tab.sees('Hill giant', '16 of 36 hp')
  await tab.tap('Undo')
  await ref.sees('Hill giant', '18 of 36 hp')
})

test('a paused fight that another tab plays on is not carried as it used to be', async ({ ref }) => {
  const hitBrand = async (each, damage) => {
    await each.tapIn('Initiative', 'Foes')
    await each.pick('Brand')
    await each.tap(damage)
  }
  await ref.campaign('Lethal Fighters', [
    { Name: 'Brand', 'Max hp': 16 },
    { Name: 'Odo', 'Max hp': 9 },
  ])
  await ref.fight('Paused', [{ Name: 'Troll' }])
  await hitBrand(ref, 2)
  await ref.tap('End side')
  await ref.saved()
  const other = await secondTab(ref)
  await ref.tap('Back')
  await ref.fight('Second', [{ Name: 'Wolf' }])
  await hitBrand(other, 9)
  await other.tap('Fight menu', 'End fight')
  await ref.reads('Brand changed')
  await ref.tap('Fight menu', 'Save survivors', 'Save', 'Back')
  await expect(ref.button('Brand')).toContainText('5 of 16 hp')
})

test('a tab that missed the news writes nothing, and lists what was not recorded', async ({ ref }) => {
  await ref.sample()
  const deaf = await secondTab(ref, () => {
    BroadcastChannel.prototype.addEventListener = () => {}
  })
  await hitGiant(ref, 2)
  await ref.saved()
  await hitGiant(deaf, 9)
  await deaf.sees('Hill giant', '16 of 36 hp')
  await deaf.tap('See what')
  await audit(deaf, 'not-recorded')
  await deaf.reads('Brand hits the hill giant for 9')
  expect((await deaf.download()).text).toContain('"amount":9')
  expect(JSON.stringify(await storedEntries(ref.page))).not.toContain('"amount":9')
})

for (const [what, spoilt, says] of [
  ['a damaged entry', { events: [{ type: 'DamageDealt' }] }, 'is damaged'],
  ['an entry from a newer version', { version: 3 }, 'was written by a newer Sunder'],
])
  test(`${what} leaves its fight readable up to there, and the rest working`, async ({ ref }) => {
    await ref.sample()
    await putEntries(ref.page, [{ ...(await storedEntries(ref.page))[6], ...spoilt }])
    const stored = await storedEntries(ref.page)
    await ref.reload()
    await ref.reads(`Entry 7 of this fight ${says}`)
    await ref.sees('Hill giant', '25 of 36 hp')
    await ref.tap('Next', 'Fight menu', 'Export')
    expect([JSON.parse((await ref.download()).text).records, await storedEntries(ref.page)]).toEqual([stored, stored])
    await ref.tap('Close', 'Back', 'Majestic sample')
    await ref.sees('Hild', 'acting')
  })

test('a crash in a screen offers export and reload', async ({ ref }) => {
  await ref.sample()
  await ref.page.evaluate(() => {
    Date.prototype.toLocaleString = () => {
      throw new Error('No calendar')
    }
  })
  await ref.tap('Back', 'Settings')
  await ref.reads('Something went wrong')
  await ref.tap('Export everything')
  expect((await ref.download()).text).toContain('The mill road')
  await ref.tap('Close', 'Reload')
  await ref.reads('Last backup')
})

offlineTest(
  'an update is offered outside a fight only, keeps the data, and leaves an open old page working',
  async ({ ref, site }, info) => {
    const next = info.outputPath('next')
    copyAsAnotherBuild(next)
    const script = (page) => page.locator('script[type=module]').getAttribute('src')
    await ref.sample()
    await ref.offlineReady()
    await ref.reload()
    const old = await script(ref.page)
    const stored = await storedEntries(ref.page)
    const home = await secondTab(ref)
    await home.tap('Back')

    site.deploy(next)
    await home.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
    await home.reads('A new version of Sunder is ready')
    await expect(ref.button('Update')).toHaveCount(0)
    await Promise.all([home.page.waitForEvent('load'), home.tap('Update')])
    expect(await script(home.page)).not.toBe(old)
    await home.offlineReady()
    expect(await storedEntries(home.page)).toEqual(stored)

    // The review's code has not been loaded yet, and neither the host nor the new build has it.
    expect(await script(ref.page)).toBe(old)
    await hitGiant(ref, 2)
    await ref.tap('Fight menu', 'Review', 'Story')
    await ref.reads('Brand hits the hill giant for 2')
    await Promise.all([ref.page.waitForEvent('load'), ref.tap('Update')])
    expect(await script(ref.page)).not.toBe(old)
  },
)

test('the page’s policy stops inline script, and any request to another origin', async ({ page, site }) => {
  const other = await serve()
  await page.goto(site.url)
  const stopped = await page.evaluate(async (url) => {
    const violations = []
    addEventListener('securitypolicyviolation', ({ effectiveDirective }) => violations.push(effectiveDirective))
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))
    const fetched = await fetch(url, { mode: 'no-cors' }).then(
      () => true,
      () => false,
    )
    while (!window.ran && !fetched && violations.length < 2) await new Promise(requestAnimationFrame)
    return violations
  }, other.url)
  await other.stop()
  expect(stopped).toEqual(['script-src-elem', 'connect-src'])
})
