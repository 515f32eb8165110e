import { statblockFiles } from '../../scripts/statblock-files.js'
import { expect, test } from '../browser/referee'

test('the built app reads and saves every real file in the folder named by STATBLOCKS', async ({ ref }) => {
  const files = statblockFiles(process.env.STATBLOCKS ?? '../shared/statblocks')
  expect(files.length).toBeGreaterThan(0)
  await ref.open('bestiary')
  for (const { name, path, held } of files)
    await test.step(name, async () => {
      await ref.tap('Import')
      await ref.dialog.getByLabel(/^Choose files/).setInputFiles(path)
      const said = ref.dialog.getByText(/^\d+ monsters? read$/)
      await expect(said).toBeVisible({ timeout: 60_000 })
      const read = Number.parseInt(await said.textContent(), 10)
      console.log(`${name}: ${read} of ${held}`)
      expect(Math.abs(read - held) / held).toBeLessThanOrEqual(0.03)
      await ref.submit(/^Save \d+ monsters?$/)
      await ref.reads(/\d+ monsters? saved/)
    })
})
