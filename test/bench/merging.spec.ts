import { seal } from '../../src/storage/envelope'
import { stock, test } from './setup'
import { campaignEntries, pastFights } from './stores'
import { median, report, slowed, times } from './timing'

const RUNS = 3

/** A campaign's log as long play leaves it, with an entry for each fight. */
function longCampaign(fights) {
  const [opening] = campaignEntries(1)
  const carry = opening.events[1]
  const later = Array.from({ length: fights }, (_, fight) => ({
    ...opening,
    seq: fight + 1,
    id: `carry${fight}`,
    action: `carry${fight}`,
    events: [{ ...carry, fight: `past${fight}` }],
  }))
  return [opening, ...later]
}

const renamed = (log, name) => {
  const last = log.at(-1)
  return [...log, { ...last, seq: log.length, id: name, action: name, events: [{ type: 'CampaignRenamed', name }] }]
}

/** The phone's file: the campaign's log with a change that the laptop has not seen, and some new fights. */
async function nightOf(log, name, fights) {
  const own = (id) => `${name}-${id}`
  const played = [...pastFights(fights)].map((entries) =>
    entries.map((entry) => ({ ...entry, log: own(entry.log), id: own(entry.id), action: own(entry.action) })),
  )
  return Buffer.from((await seal('sunder-backup', [renamed(log, name), ...played], 0)).join(''))
}

// The campaign's own log travels whole, so the file is the same for both stores. Only the stored fights differ.
for (const stored of [0, 1000])
  test(`merging a night into ${stored} stored fights`, async ({ ref, context }) => {
    const log = longCampaign(1000)
    await stock(ref, renamed(log, 'laptop'), ...pastFights(stored))
    for (const fights of [4, 40]) {
      let size = 0
      const runs = await times(RUNS, async (run) => {
        const buffer = await nightOf(log, `phone${fights}-${run}`, fights)
        size = buffer.length
        const { page } = await slowed(context)
        await page.goto(`${ref.url}#/settings`)
        await page.getByRole('button', { name: 'Import a backup' }).click()
        // A page searches the disk for damaged logs soon after it opens, which is no part of an import.
        await page.waitForTimeout(stored > 0 ? 10_000 : 2000)
        const start = Date.now()
        await page.getByLabel('Choose a file').setInputFiles({ name: 'night.json', mimeType: 'text/plain', buffer })
        await page.getByRole('button', { name: 'Import', exact: true }).click({ timeout: 600_000 })
        await page.getByText('Imported.').waitFor({ timeout: 600_000 })
        const took = Date.now() - start
        await page.close()
        return took
      })
      report(
        `Merging ${fights} fights (${(size / 1e6).toFixed(1)} MB) into ${stored} stored`,
        `${(median(runs) / 1000).toFixed(1)} s`,
        'in step with the file',
      )
    }
  })
