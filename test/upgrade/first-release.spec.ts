import { execSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { expect, Referee, test } from '../browser/referee'
import { storedEntries } from '../browser/stored'

const FIRST_RELEASE = '1f5e161'

test.describe.configure({ timeout: 400_000 })

/** Builds that commit, with its own dependencies. Returns the folder of its site. */
function buildFirstRelease(folder) {
  mkdirSync(folder, { recursive: true })
  execSync(`git archive ${FIRST_RELEASE} | tar -x -C "${folder}" --exclude=test`)
  execSync('node scripts/setup.js && npx vite build --logLevel error', { cwd: folder })
  return join(folder, 'dist')
}

/** A monster, an encounter, a fight that was won, and one that waits to hear about Brand's shield. */
async function playANight(ref) {
  await ref.campaign('Lethal Fighters', [
    { Name: 'Brand', Class: 'Fighter', Level: 4, 'Max hp': 16, AC: 17, 'Shield (counted in AC)': true },
    { Name: 'Odo', Level: 4, 'Max hp': 19, AC: 15 },
  ])
  await ref.tap('Prepare one')
  await ref.fill({ Name: 'The den' })
  await ref.tap('Prepare', 'Add foes')
  await ref.fill({ Monster: '3 wol' })
  await ref.submit('3 × Wolf')
  await ref.tap('Back')
  async function start(name, foe) {
    await ref.tap('New fight')
    await ref.fill({ 'Name (optional)': name })
    await ref.tap('Start')
    await ref.isTitled(name)
    await ref.add(foe)
  }
  await start('The ford', { Name: 'Orc', HD: 1, 'Max hp': 4, AC: 13, XP: 15 })
  await ref.tapIn('Initiative', 'Foes')
  await ref.pick('Odo')
  await ref.tap(5)
  await ref.pick('Orc')
  await ref.tap(4, 'End fight', 'Done')
  await start('The mill', { Name: 'Ogre', HD: 4, 'Max hp': 20, AC: 15 })
  await ref.tapIn('Initiative', 'Party')
  await ref.pick('Ogre')
  await ref.tap('Maim')
  await ref.tapIn('First die', 5)
  await ref.tapIn('Second die', 1)
  await ref.reads('Sunder the shield?')
  await expect(ref.page.getByText('Saved', { exact: true })).toBeAttached()
  await ref.open('bestiary')
  await ref.tap('Banshee', 'Copy')
  await ref.fill({ Name: 'Grue' })
  await ref.submit('Save')
  await ref.reads('1 of your own')
}

/** Every route that the first release had, with something that it shows. */
function routesInto(entries) {
  const opening = (name) => entries.find(({ events }) => events[0].name === name)
  const { campaign, log, events } = opening('The ford')
  const [den] = entries.flatMap(({ events }) => events[0].encounters ?? [])
  return {
    '': 'The Marches',
    [`campaign/${campaign}`]: /Odo.*14 of 19 hp/,
    [`encounter/${campaign}/${den.id}`]: '3 Wolves',
    [`fight/${campaign}/${log}`]: 'Won in 1 round',
    [`players/${campaign}/${log}`]: 'Orc',
    [`history/${campaign}`]: /The mill.*The ford/,
    [`session/${campaign}/${events[0].session}`]: 'Foes overcome',
    [`review/${campaign}/${log}`]: 'Brand killed',
    [`review/${campaign}/${log}/3`]: 'The ford',
    bestiary: '1 of your own',
    settings: 'Last backup',
  }
}

test('a profile that the first release wrote updates in place, opens whole at every route, and plays on', async ({
  site,
  launchOptions,
  viewport,
}, info) => {
  const faults = []
  async function inTheBrowser(work) {
    const options = { ...launchOptions, viewport, hasTouch: true, isMobile: true }
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options)
    const ref = new Referee(await context.newPage(), site.url)
    ref.page.on('pageerror', (error) => faults.push(error.stack))
    await ref.page.goto(site.url)
    return work(ref).finally(() => context.close())
  }

  site.deploy(buildFirstRelease(info.outputPath('first-release')))
  const written = await inTheBrowser(async (ref) => {
    await ref.offlineReady()
    await playANight(ref)
    await expect.poll(async () => JSON.stringify(await storedEntries(ref.page))).toContain('Grue')
    return storedEntries(ref.page)
  })

  site.deploy('dist')
  await inTheBrowser(async (ref) => {
    await ref.reads('A new version of Sunder is ready')
    await ref.offers('Player’s card', 0)
    await Promise.all([ref.page.waitForEvent('load'), ref.tap('Update')])
    await ref.offers('Player’s card')
    expect(await storedEntries(ref.page)).toEqual(written)
  })

  await site.stop()
  await inTheBrowser(async (ref) => {
    for (const [route, text] of Object.entries(routesInto(written))) {
      await ref.open(route)
      await ref.reads(text)
      await expect(ref.top).not.toContainText(/Read only|Something went wrong|Nothing here/)
    }
    await ref.open()
    await ref.tap(/^Resume/)
    await ref.reads('Sunder the shield?')
    await ref.tap('Keep the shield', 6)
    await ref.sees('Ogre', /14 of 20 hp.*Maimed/)
    await ref.sees('Brand', '8 of 16 hp')
    await ref.tap('Fight menu', 'End fight', 'End of the night', 'Award experience')
    await ref.reads('on the sheets')
    await ref.open()
    await ref.tap(/^The Marches/, 'Start The den')
    await ref.sees('Brand', '8 of 16 hp')
    await ref.sees('Odo', '14 of 19 hp')
    expect(await storedEntries(ref.page)).toEqual(expect.arrayContaining(written))
  })
  expect(faults).toEqual([])
})

test('the flags of the first release still work', async () => {
  for (const flag of ['--help', '-h'])
    expect(spawnSync('node', ['scripts/serve.js', flag], { encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/--port.*--host/s),
    })
  const server = spawn('node', ['scripts/serve.js', '--port', '0', '--host', '127.0.0.1'])
  try {
    const [, url] = /^Sunder is at (http:\/\/127\.0\.0\.1:\d+\/)/.exec(await once(server.stdout, 'data'))
    expect(await (await fetch(url)).text()).toContain('<title>Sunder</title>')
  } finally {
    server.kill()
  }
})
