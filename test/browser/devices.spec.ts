import { readFileSync } from 'node:fs'
import { audit } from './audit'
import { blast, pasteKey, pasteParty } from './night'
import { expect, test } from './referee'

const fixture = (path) => ({ name: path.split('/').at(-1), text: readFileSync(`test/fixtures/${path}`, 'utf8') })

const laptopBeside = (phone) => phone.elsewhere({ viewport: { width: 1280, height: 800 } })

async function home(ref) {
  await ref.open()
  await ref.tap(/^The Marches/)
  await ref.reads('Send to another device')
}

/** One tap, from the campaign. */
async function send(ref) {
  await home(ref)
  const [file] = await Promise.all([
    ref.page.waitForEvent('download'),
    ref.within(1, () => ref.tap('Send to another device')),
  ])
  await ref.shot('send')
  await ref.submit('Close')
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') }
}

const choose = ({ page }, { name, text }) =>
  page.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

async function drop({ page }, ...files) {
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer()
    for (const { name, text } of dropped) transfer.items.add(new File([text], name))
    return transfer
  }, files)
  await page.dispatchEvent('body', 'drop', { dataTransfer })
}

async function edit(ref, name, fields) {
  await home(ref)
  await ref.tap(name)
  await ref.fill(fields)
  await ref.submit('Save')
}

const version = (ref, of, whose) => ref.button(new RegExp(`^${whose}`), of)

test('laptop, phone, laptop, phone: one campaign on each, with the work of both', async ({ ref: phone }) => {
  const laptop = await laptopBeside(phone)
  await laptop.campaign('Lethal Fighters')
  await pasteParty(laptop)
  await pasteKey(laptop)
  await phone.open()
  const file = await send(laptop)
  // The tap that opens the device's own file chooser is not counted here.
  await phone.within(1, async () => {
    await choose(phone, file)
    await phone.reads('New here: 6 encounters, 1 wandering table, 9 join the party')
    await phone.shot('first-import')
    await phone.submit(/^Import$/)
  })

  await home(phone)
  await expect(phone.button(/^Undo/)).toHaveCount(0)
  for (const name of ['The ford', 'The mill']) {
    await phone.fight(name, [{ Name: 'Troll', HD: 6, 'Max hp': 30 }])
    await phone.tapIn('Initiative', 'Foes')
    await blast(phone, ['Morgan'], 4)
    await phone.tap('Fight menu', 'End fight')
    await home(phone)
  }
  await edit(phone, 'Durgan', { AC: 18 })
  await edit(phone, 'Mouse', { Level: 6 })
  await edit(laptop, 'Morgan', { Level: 6 })
  await edit(laptop, 'Durgan', { AC: 19 })
  await home(laptop)
  await laptop.tap('Prepare one')
  await laptop.fill({ Name: 'The tower' })
  await laptop.tap('Prepare')
  await home(laptop)

  await drop(laptop, await send(phone))
  await laptop.reads('2 fights, Mouse is now level 6')
  await expect(version(laptop, 'Durgan: AC', 'This device’s')).toHaveText('This device’s · taken 19')
  await laptop.press(version(laptop, 'Durgan: AC', 'The other’s'))
  await expect(version(laptop, 'Durgan: AC', 'The other’s')).toHaveText('The other’s · taken 18')
  await laptop.shot('laptop-preview')
  await laptop.submit(/^Import$/)
  await expect(laptop.button('Morgan')).toContainText(/Fighter 6.*23 of 31 hp|23 of 31 hp.*Fighter 6/)

  const back = await send(laptop)
  await home(phone)
  await choose(phone, back)
  await phone.reads('1 encounter, Morgan is now level 6')
  await phone.shot('phone-preview')
  await phone.submit(/^Import$/)
  for (const each of [laptop, phone]) {
    await each.reload()
    await expect(each.button('Durgan')).toContainText('AC 18')
    await expect(each.button('Morgan')).toContainText('23 of 31 hp')
    await each.reads('The tower')
    await each.tap('History')
    await expect(each.page.getByRole('link', { name: /^The (ford|mill)/ })).toHaveCount(2)
    await each.open()
    await expect(each.page.getByRole('link', { name: /^The Marches/ })).toHaveCount(1)
  }
  await choose(phone, back)
  await phone.reads('Already here, and skipped')
  await expect(phone.button(/^Import$/)).toBeDisabled()

  await home(laptop)
  await laptop.tap('Campaign menu', 'Changed on both devices')
  await laptop.press(version(laptop, 'Durgan: AC', 'This device’s'))
  await laptop.submit('Close')
  await expect(laptop.button('Durgan')).toContainText('AC 19')
  await laptop.tap('Undo the edit')
  await expect(laptop.button('Durgan')).toContainText('AC 18')
})

test('the released app’s three campaigns become one, and its diverged fight is asked about once', async ({ ref }) => {
  await ref.open()
  await choose(ref, fixture('format-1-diverged/laptop-apart.json'))
  await ref.submit(/^Import$/)
  await choose(ref, fixture('format-1-diverged/phone.json'))
  await expect(version(ref, 'Which counts: The ford', 'The other’s')).toContainText(/counts.*Broken off/)
  await audit(ref, 'diverged')
  await ref.submit('Cancel')
  await choose(ref, fixture('format-1-diverged/phone.json'))
  await ref.submit(/^Import$/)
  await expect(ref.page.getByRole('link', { name: /^The Marches/ })).toHaveCount(1)
  await expect(ref.button(/^Resume/)).toHaveCount(0)
  await choose(ref, fixture('format-1-diverged/laptop.json'))
  await ref.reads('The Marches')
  await expect(ref.page.getByText('Which counts?')).toHaveCount(0)
  await ref.submit('Close')
  await home(ref)
  await expect(ref.button('Brand')).toContainText('19 of 30 hp')
})

test('a night is sent alone, and a fight deleted on one device goes from the other', async ({ ref }) => {
  await ref.open()
  await choose(ref, fixture('format-1-diverged/phone-apart.json'))
  await ref.submit(/^Import$/)
  const laptop = await laptopBeside(ref)
  await laptop.restore(await ref.backup())
  await home(ref)
  await ref.tap('History', 'The mill', 'Review menu', 'Delete the fight', 'Delete for good')
  await ref.tap('History', /^Open Session|^Session 1/, /menu$/)
  const [file] = await Promise.all([ref.page.waitForEvent('download'), ref.tap('Send to another device')])
  await drop(laptop, { name: 'night.json', text: readFileSync(await file.path(), 'utf8') })
  await laptop.reads(/1 fight deleted.*Keep The mill/)
  await laptop.shot('deleted')
  await laptop.submit(/^Import$/)
  await home(laptop)
  await laptop.tap('History')
  await expect(laptop.page.getByRole('link', { name: /^The (ford|mill)/ })).toHaveText([/^The ford/])
})

test('a file dropped on a fight keeps its wounds and the laptop’s changes', async ({ ref: phone }) => {
  await phone.campaign('Lethal Fighters')
  await pasteParty(phone)
  const laptop = await laptopBeside(phone)
  await laptop.restore(await send(phone))
  await edit(laptop, 'Morgan', { AC: 20 })
  await phone.fight('The ford', [{ Name: 'Troll', HD: 6, 'Max hp': 30 }])
  await phone.tapIn('Initiative', 'Foes')
  await blast(phone, ['Morgan'], 4)
  await drop(phone, await send(laptop))
  await phone.submit(/^Import$/)
  await phone.reads('Morgan changed while this fight lay paused')
  await blast(phone, ['Morgan'], 1)
  await phone.tap('Fight menu', 'End fight')
  await expect(phone.button('Both changes')).toHaveAttribute('aria-pressed', 'true')
  await expect(phone.button('Both changes')).toContainText(/26 of 31 hp.*AC 20/)
  await audit(phone, 'both-changes')
  await phone.tap('Close', 'Compare')
  await expect(phone.button('Both changes')).toHaveAttribute('aria-pressed', 'true')
  await phone.tap('Close', 'Update')
  await phone.sees('Morgan', /26 of 31 hp.*AC 20|AC 20.*26 of 31 hp/)
  await blast(phone, ['Morgan'], 1)
  await phone.tap('Fight menu', 'End fight')
  await home(phone)
  await expect(phone.button('Morgan')).toContainText(/25 of 31 hp.*AC 20/)
})

test('where a phone can share, one tap opens its share sheet', async ({ ref }) => {
  await ref.page.addInitScript(() => {
    navigator.canShare = () => true
    navigator.share = async ({ files: [file] }) => {
      window.shared = await file.text()
    }
  })
  await ref.campaign('Majestic', [{ Name: 'Brand' }])
  await ref.tap('Send to another device')
  expect(await (await ref.page.waitForFunction(() => window.shared)).jsonValue()).toMatch(/sunder-backup[\s\S]*Brand/)
})

test('each of Sunder’s files is recognised, wherever it is brought in', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
  await ref.open('bestiary')
  await ref.tap('Export')
  const monsters = await ref.download()
  await ref.submit('Close')
  const files = [
    [fixture('format-1-diverged/phone-apart.json'), /Import (a backup|this file).*New here: 2 fights/],
    [fixture('format-1/encounters.json'), /Import into The Marches.*New here: 1 encounter/],
    [monsters, /Import monsters.*monsters read/],
    [{ name: 'recap.csv', text: 'Fight,Round,Time,Kind,Who,Whom,Damage\r\n' }, /recap.csv is a recap/],
  ]
  const inDialog = (route, button) => async (file) => {
    await (route ? ref.open(route) : home(ref))
    await ref.tap(button)
    await ref.upload(file)
  }
  const ways = [
    inDialog('settings', 'Import a backup'),
    inDialog('bestiary', 'Import'),
    inDialog('', 'Export or import'),
    inDialog('', 'Paste a key'),
    inDialog('', 'Paste the party'),
    async (file) => {
      await ref.open('settings')
      await drop(ref, file)
    },
  ]
  for (const way of ways)
    for (const [file, shown] of files) {
      await way(file)
      await ref.reads(shown)
      await ref.submit('Close')
    }

  await home(ref)
  await ref.tap('Paste a key')
  await ref.fill({ 'The key': files[0][0].text })
  await ref.reads(files[0][1])
  await ref.submit('Close')
  await ref.tap('Paste a key')
  await drop(ref, fixture('night/key.txt'))
  await ref.reads('Prepare 6 encounters')
  await ref.submit('Close')
  await drop(ref, { name: 'wolves.csv', text: 'Name,HD,AC\nWolf,2,7' })
  await ref.reads('wolves.csv is not a backup')
  await ref.tap('Look for monsters in it')
  await ref.submit('Save 1 monster')
  await drop(ref, files[1][0], files[0][0])
  await ref.reads(files[1][1])
  await ref.tap(/^Import$/)
  await ref.reads(files[0][1])
})
