import { expect, offlineTest, test } from './referee'
import { storedEntries } from './stored'

async function playedCampaign(ref) {
  await ref.campaign('Lethal Fighters', [{ Name: 'Brand', 'Max hp': 16 }])
  await ref.fight('The ford', [{ Name: 'Troll', HD: 6, 'Max hp': 30 }])
  await ref.tapIn('Initiative', 'Foes')
  await ref.pick('Brand')
  await ref.tap(5, 'Fight menu', 'End fight', 'Done')
}

offlineTest(
  'a campaign goes to another browser profile whole, and a second import changes nothing',
  async ({ ref }) => {
    await playedCampaign(ref)
    await ref.reads('in no backup yet')
    await ref.tap('Back up')
    await ref.shot('export')
    const file = await ref.download()
    await ref.tap('Close')
    await expect(ref.button('Back up')).toHaveCount(0)
    await ref.tap('Back', 'Settings')
    await ref.reads(/Last backup(?!Never).*Storage.*Space used[\d.]+ MB.*Ready to work offline.*Version\d/)
    await ref.shot('settings')

    const laptop = await ref.elsewhere()
    await laptop.open('settings')
    await laptop.tap('Import a backup')
    await laptop.upload({ ...file, text: file.text.slice(0, -300) })
    await laptop.reads('cut short')
    await laptop.upload(file)
    await laptop.reads('New here: 1 fight, Brand joins the party')
    await laptop.shot('import')
    await laptop.tap(/^Import$/, 'The Marches')
    await expect(laptop.button('Brand')).toContainText('11 of 16 hp')
    expect(await storedEntries(laptop.page)).toMatchObject(await storedEntries(ref.page))
    await laptop.tap('Back', 'Settings', 'Import a backup')
    await laptop.fill({ 'Or paste one': file.text })
    await laptop.tap('Read it')
    await laptop.reads('Already here, and skipped')
    await expect(laptop.button(/^Import$/)).toBeDisabled()
  },
)

test('deleting a fight offers a backup first, which a player can review without the campaign', async ({ ref }) => {
  await ref.page.addInitScript(() => {
    navigator.canShare = () => true
    navigator.share = async ({ files: [file], ...rest }) => {
      window.shared = { name: file.name, text: await file.text(), rest }
    }
  })
  await playedCampaign(ref)
  await ref.tap('History', 'The ford', 'Review menu', 'Delete the fight', 'Share')
  const file = await (await ref.page.waitForFunction(() => window.shared)).jsonValue()
  expect(file).toMatchObject({ name: expect.stringMatching(/^Sunder-The-ford.*\.txt$/), rest: {} })
  await ref.tap('Delete for good')
  await expect(ref.button('Brand')).toContainText('11 of 16 hp')
  await ref.tap('Campaign menu', 'Delete the campaign', 'Delete for good')
  await ref.reads('Try a sample fight')
  expect(await storedEntries(ref.page)).toEqual([])

  await ref.tap('Settings', 'Import a backup')
  await ref.upload(file)
  await ref.tap(/^Import$/, 'Story')
  await ref.reads('Troll hits Brand for 5')
  await ref.tap('Back', 'Back')
  await ref.reads('From another device')
})
