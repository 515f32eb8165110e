import { audit } from '../browser/audit'
import { expect, offlineTest, Referee, test } from '../browser/referee'
import { loseEntry, putEntries, storedEntries } from '../browser/stored'

/** Brand, of 30 hp, is at 28 in a fight that is still going. */
async function ford(ref) {
  await ref.campaign('Lethal Fighters', [{ Name: 'Brand', 'Max hp': 30 }])
  await ref.fight('The ford', [{ Name: 'Troll', HD: 6, 'Max hp': 9, XP: 800 }])
  await trollHits(ref, 2)
  await ref.tap('Next')
  await ref.saved()
}

async function trollHits(ref, damage) {
  await ref.tapIn('Initiative', 'Foes')
  await ref.pick('Brand')
  await ref.tap(damage)
}

async function endAtNineteen(ref) {
  await trollHits(ref, 9)
  await ref.pick('Troll')
  await ref.tap(9, 'End fight')
  await ref.reads('Won in 2 rounds')
  await ref.saved()
}

async function partyShows(ref, text) {
  await ref.open()
  await ref.tap(/^The Marches/)
  await expect(ref.button('Brand')).toContainText(text)
}

/** A second device, with the same paused fight open. */
async function secondDevice(ref) {
  const other = await ref.elsewhere()
  await other.restore(await ref.backup())
  for (const each of [ref, other]) {
    await each.open()
    await each.tap(/^Resume/)
  }
  return other
}

test('a fight ended elsewhere is not rolled back by the copy paused here, which is kept apart', async ({ ref }) => {
  await ford(ref)
  const other = await secondDevice(ref)
  await ref.tap('Fight menu', 'Write a note')
  await ref.fill({ Note: 'It can swim.' })
  await ref.submit('Save')
  await endAtNineteen(other)
  await ref.restore(await other.backup())
  await partyShows(ref, '19 of 30 hp')
  await expect(ref.page.getByText('Unfinished fights')).toHaveCount(0)
  await other.restore(await ref.backup())
  await partyShows(other, '19 of 30 hp')

  await other.open()
  await expect(other.button(/^Resume/)).toHaveCount(0)
  await other.tap(/^The Marches/, 'History')
  await other.shot('history-with-copy')
  await other.tap(/^The ford \(copy\) Unfinished.*does not count/, 'Back')
  await expect(other.page.getByRole('heading', { level: 1 })).toHaveText('The ford (copy)')
  await other.reads('Another copy of this fight counts')
  await other.shot('copy')
  await trollHits(other, 1)
  await other.tap('Fight menu', 'End fight')
  await partyShows(other, '19 of 30 hp')
})

test('a fight that is still paused on both devices asks which goes on, where the released app kept both', async ({
  ref,
}) => {
  await ford(ref)
  const other = await secondDevice(ref)
  await trollHits(ref, 1)
  await trollHits(other, 9)
  for (const each of [ref, other]) await each.saved()
  const theirs = (await storedEntries(other.page)).filter(({ log }) => log !== 'campaign')
  await putEntries(
    ref.page,
    theirs.map((entry) => ({ ...entry, log: theirs.at(-1).id })),
  )
  await ref.open()
  await ref.reload()
  await ref.tap(/^Resume/)
  await ref.reads('This fight went otherwise on another device.')
  await ref.shot('rival-copy')
  await ref.tap('See that', 'Count this one')
  await expect(ref.page.getByText(/Another copy|went otherwise/)).toHaveCount(0)
  await partyShows(ref, '19 of 30 hp')
})

test('a finished fight that is imported alone brings the party home, and can then be deleted', async ({ ref }) => {
  await ford(ref)
  const other = await secondDevice(ref)
  await endAtNineteen(other)
  await other.tap('Fight menu', 'Export')
  await ref.restore(await other.download())
  await partyShows(ref, '19 of 30 hp')
  await ref.tap('History', 'The ford', 'Review menu', 'Delete the fight', 'Delete for good')
  await ref.reads('The ford is deleted.')
  await ref.reload()
  await partyShows(ref, '19 of 30 hp')
})

test('a backup mends a log that has lost its first entry, and takes the place of a damaged one', async ({ ref }) => {
  await ford(ref)
  await endAtNineteen(ref)
  const good = await ref.backup()
  const whole = await storedEntries(ref.page)
  const fight = whole.filter(({ log }) => log !== 'campaign')

  await loseEntry(ref.page, fight[0])
  await ref.reload()
  expect(JSON.parse((await ref.backup()).text).records).toHaveLength(whole.length - 1)
  await partyShows(ref, '19 of 30 hp')
  await ref.tap('History')
  await ref.reads('Read only')
  await audit(ref, 'read-only')
  await ref.restore(good)
  expect(await storedEntries(ref.page)).toEqual(whole)

  await partyShows(ref, '19 of 30 hp')
  await ref.reload()
  await putEntries(ref.page, [{ ...fight[3], events: [{ type: 'DamageDealt' }] }])
  await ref.reload()
  await ref.restore(good)
  await partyShows(ref, '19 of 30 hp')
  await ref.tap('History')
  await ref.reads('Read only · does not count')
  await ref.tap('Campaign stats')
  await expect(ref.page.getByRole('table', { name: 'Experience' })).toContainText('Brand800')
})

test('no backup is asked for straight after an import', async ({ ref }) => {
  await ford(ref)
  await endAtNineteen(ref)
  const other = await ref.elsewhere()
  await other.restore(await ref.backup())
  await other.reads('The Marches')
  await partyShows(other, '19 of 30 hp')
  await expect(other.button('Back up')).toHaveCount(0)
})

for (const [when, notice] of Object.entries({
  'the page comes back into view': (ref) =>
    ref.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  'the next tap is made': (ref) => ref.tapIn('Initiative', 'Foes'),
}))
  offlineTest(
    `storage cleared under a fight is named, and written again from memory, by the time ${when}`,
    async ({ ref, site }) => {
      await ford(ref)
      await ref.offlineReady()
      const before = await storedEntries(ref.page)
      const devtools = await ref.page.context().newCDPSession(ref.page)
      await devtools.send('Storage.clearDataForOrigin', { origin: new URL(ref.url).origin, storageTypes: 'all' })
      await notice(ref)
      await ref.reads('The browser’s storage was cleared.')
      await ref.shot('cleared')
      await expect.poll(() => storedEntries(ref.page)).toEqual(expect.arrayContaining(before))
      await expect
        .poll(() => ref.page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state))
        .toBe('activated')
      await site.stop()
      await ref.reload()
      await ref.sees('Brand', '28 of 30 hp')
    },
  )

test('a reload under “Not saved” asks first, and loses nothing', async ({ ref }) => {
  await ref.sample()
  await ref.page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await ref.pick('Hill giant')
  await ref.tap(2)
  await ref.reads('Not saved.')
  const asked = []
  ref.page.on('dialog', (dialog) => dialog.accept(void asked.push(dialog.type())))
  await ref.reload()
  await ref.sees('Hill giant', '16 of 36 hp')
  await ref.saved()
  expect(asked).toEqual(['beforeunload'])
})

/** Another page, which keeps a transaction going until it is closed. */
async function holdStorage(ref) {
  const holder = new Referee(await ref.page.context().newPage(), ref.url)
  await holder.open('settings')
  await holder.reads('Last backup')
  const alerted = new Promise((shown) => holder.page.on('dialog', shown))
  await holder.page.evaluate(
    () =>
      new Promise((held) => {
        indexedDB.open('sunder').onsuccess = ({ target }) => {
          const entries = target.result.transaction('entries', 'readwrite').objectStore('entries')
          // The page stands still at an alert, and so does its transaction.
          entries.count().onsuccess = () => alert('Holding')
          held()
        }
      }),
  )
  await alerted
  return holder
}

test('while another page holds a transaction, saving has a deadline and the export comes from memory', async ({
  ref,
}) => {
  await ref.sample()
  const before = await storedEntries(ref.page)
  const holder = await holdStorage(ref)
  await ref.pick('Hill giant')
  await ref.tap(2)
  await ref.reads('Not saved. The browser’s storage is not answering.')
  await ref.shot('not-answering')
  await ref.tap('Export')
  await ref.reads('this holds only what this page has open')
  const { records } = JSON.parse((await ref.download()).text)
  expect(records).toHaveLength(before.length + 1)
  await ref.tap('Close')
  await Promise.all([ref.page.waitForEvent('load'), ref.tap('Reload')])
  await ref.reads('Not saved.')
  await holder.page.close()
  await ref.sees('Hill giant', '16 of 36 hp')
  await ref.saved()
  expect(await storedEntries(ref.page)).toEqual(records)
})

test('a campaign waits for storage that is not answering, and is never shown without its paused fight', async ({
  ref,
}) => {
  await ford(ref)
  await ref.open()
  await ref.reload()
  await ref.reads('Resume The ford')
  await ref.button(/^The Marches/).waitFor()
  const holder = await holdStorage(ref)
  await ref.tap(/^The Marches/)
  await ref.reads('Sunder is waiting for it.')
  await expect(ref.button('New fight')).toHaveCount(0)
  await holder.page.close()
  await expect(ref.button('Brand')).toContainText('28 of 30 hp')
  await expect(ref.page.getByRole('alert')).toHaveCount(0)
})

test('a fight can be deleted from a full disk', async ({ ref }) => {
  await ref.sample()
  await ref.tap('Fight menu', 'Review', 'Review menu', 'Delete the fight')
  await ref.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await ref.submit('Delete for good')
  expect(await storedEntries(ref.page)).toEqual([])
})
