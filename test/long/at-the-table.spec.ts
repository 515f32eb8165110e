import { expect, test } from '../browser/live-table'
import { PARTY, pasteParty } from '../browser/night'
import { secretsIn } from '../browser/secrets'

const FOE_NUMBERS = ['hd', 'ac', 'maxHp', 'xp', 'morale', 'attacks', 'abilities', 'parts', 'note', 'special']

function expectNoSecrets({ players }) {
  const frames = players.flatMap((player) => player.frames)
  const views = frames
    .filter((frame) => frame.startsWith('42'))
    .flatMap((frame) => JSON.parse(frame.slice(2))[1].view ?? [])
  const foes = views.flatMap(({ board }) => board.roster.filter(({ role }) => role === 'monster'))
  expect(foes.length).toBeGreaterThan(20)
  expect(secretsIn(frames)).toEqual([])
  expect(foes.flatMap((foe) => FOE_NUMBERS.filter((field) => field in foe))).toEqual([])
  expect(frames.filter((frame) => /cost \d|HD to spend/.test(frame))).toEqual([])
}

async function restartRelay(table, players) {
  const { ref: before } = table
  await table.relay.stop()
  await expect(before.page.getByText('The relay is not answering')).toBeVisible()
  for (const player of players) await player.reads('The connection to the referee’s computer is lost')
  return async () => {
    const link = table.link
    const ref = await table.start()
    expect(table.link).toBe(link)
    await expect(before.page.getByText('Another tab is running it')).toBeVisible()
    await before.page.close()
    await ref.tap('Back to the fight')
    return ref
  }
}

test('at the table: Lethal Fighters', async ({ table }) => {
  let ref = await table.start()
  await ref.shot('table-share')
  expect(new URL(table.link).hash).toMatch(/^#\/table\/\w{14}$/)
  expect(ref.page.url()).not.toContain(table.relay.key)
  await ref.campaign('Lethal Fighters')
  await pasteParty(ref, PARTY)

  const morgan = await table.join('Morgan')
  expect(await morgan.page.evaluate(() => isSecureContext)).toBe(false)
  await morgan.reads('Between fights')
  const odo = await table.join()
  await expect(odo.button('Morgan')).toBeDisabled()
  await odo.shot('table-picker')
  await odo.tap('Brother Odo')
  const television = await table.join('Just watch', { viewport: { width: 1280, height: 720 }, isMobile: false })

  await ref.fight('The zzlair', [
    { Name: 'Troll', HD: 6, AC: 15, 'Max hp': 917, 'Referee’s note': 'zznote', Attacks: 'zzclaw 1d4', XP: 4343 },
    { Name: 'Hobgoblin', 'How many': 4, HD: '1+1', AC: 13, 'Max hp': 5, 'Special abilities': 'zzspecial' },
    { Name: 'Zzghoul', 'How many': 3, HD: 2, AC: 13, 'Max hp': 911, 'Name for the players': 'Pale figures' },
  ])
  await ref.add({ Name: 'Zzstalker', HD: 8, AC: 16, 'Max hp': 903 })
  await ref.pick('Zzstalker')
  await ref.tap('Hide from the players', 'Close')
  await morgan.reads('None in sight')
  await ref.shot('table-setup')
  await ref.tap('Show them')
  await expect(morgan.foe(/^Pale figures/)).toHaveText(/3 standing.*Lower.*5 attacks/)
  await morgan.reads('The round has not begun')
  await ref.tapIn('Initiative', 'Party')

  // Two players roll at once, and the referee takes each with one tap.
  await morgan.reads('your turn')
  await morgan.shot('table-attack')
  await morgan.move('Maim')
  await morgan.reads('Equal foe 4+')
  await morgan.reads('31 → 15, or 31 with the shield')
  await morgan.shot('table-maim')
  await morgan.dice(5, 1)
  await morgan.reads('Sent to the referee')
  await odo.press(odo.foe(/^Hobgoblins/))
  await odo.tap('Hobgoblin 2', 18)
  await odo.shot('table-damage')
  await odo.tap(6)
  await expect(table.proposal('Brother Odo: Attack, on hobgoblin 2')).toContainText('Hobgoblin 2 dies')
  await ref.shot('table-proposals')
  await ref.within(1, () => table.take('Morgan: Maim'))
  await expect(table.proposal('Brother Odo')).toContainText('It waits for the open question')
  await morgan.shot('table-shield')
  await morgan.tap('Sunder it')
  await expect(table.proposal('Morgan')).toContainText('shield is sundered')
  await ref.shot('table-question')
  await table.take('Morgan')
  await morgan.tap(9)
  await table.take('Morgan')
  await ref.sees('Troll', '908 of 917 hp, Maimed')
  await table.take('Brother Odo')
  await expect(odo.foe(/^Hobgoblins/)).toContainText('3 standing')
  await television.reads('Hobgoblin 2 dies')
  await television.shot('table-television')

  // It is an ordinary action. After Undo, Odo does it differently, takes that back, and is declined.
  await ref.tap('Undo')
  await expect(odo.foe(/^Hobgoblins/)).toContainText('4 standing')
  await odo.tap(2, 1, 'Take it back')
  await expect(table.proposal('Brother Odo')).toHaveCount(0)
  await odo.tap(20, 12)
  await table.take('Brother Odo', 'Decline')
  await odo.reads('The referee did not take that')
  await odo.tap(19, 5)
  await expect(table.proposal('Brother Odo')).toBeVisible()
  await ref.tap('Next')
  await odo.reads('The fight moved on')
  await expect(table.proposal('Brother Odo')).toHaveCount(0)

  // Morgan's phone drops off while a hidden foe strikes him.
  morgan.wifi.cut()
  await morgan.reads('The connection to the referee’s computer is lost')
  await morgan.shot('table-lost')
  await ref.reads('1 not connected')
  await ref.tap(/^End/)
  await ref.pick('Zzstalker', 'Morgan')
  await ref.tap(7)
  await odo.reads('Someone hits Morgan for 7')
  morgan.wifi.mend()
  await expect(morgan.self).toContainText('24/31 hp')

  // The relay dies, and the fight goes on without it.
  const restart = await restartRelay(table, [morgan, odo, television])
  await ref.shot('table-relay-dead')
  await ref.tap(/^End/)
  await ref.saved()
  ref = await restart()
  await ref.tapIn('Initiative', 'Party')
  await morgan.reads('your turn')

  // Morgan is let through unasked, and swings twice.
  await table.seats(async (seat) => {
    await seat('Morgan').getByLabel('Let through unasked').check()
    await ref.shot('table-seats')
  })
  await morgan.press(morgan.foe(/^Hobgoblins/))
  await ref.within(0, async () => {
    await morgan.tap(17, 8)
    await expect(morgan.foe(/^Hobgoblins/)).toHaveText(/3 standing.*4 attacks left/)
    await morgan.tap(2, 8)
    await morgan.reads('Morgan misses hobgoblin 2')
  })
  await morgan.reload()
  await expect(morgan.foe(/^Hobgoblins/)).toContainText('3 attacks left')
  expectNoSecrets(table)
})

const BAND = `Ash, HD 3, Fighting 3, DEX 2, 14 hp, maille, sword
Wren, HD 1, Fighting 1, DEX 3, 8 hp, knife
Cole, HD 2, Fighting 2, DEX 1, 10 hp, gambeson, axe`

test('at the table: the Heartbreaker', async ({ table }) => {
  let ref = await table.start()
  await ref.campaign('Heartbreaker')
  await pasteParty(ref, BAND)
  const [ash, wren] = [await table.join('Ash'), await table.join('Wren')]
  await ref.fight('The bridge', [
    {
      Name: 'Zzknight',
      HD: 4,
      Armour: 'Maille',
      'Max hp': 917,
      Attacks: '2 zzlances',
      'Emblematic: its cause': 'zzoath',
    },
  ])
  await ref.pick('Zzknight')
  await ref.tap('Name for the players…')
  await ref.fill({ 'Name for the players, or blank for its own': 'rider' })
  await ref.tap('Save', 'Close', 'Show them')

  // Each tests their own DEX, and the referee speaks for Cole.
  await ash.shot('table-dex')
  await ash.tap('Passed')
  await wren.tap('Failed')
  await expect(ref.button('Take all 2')).toBeVisible()
  // The referee’s word for the rest does not throw away what they have sent.
  await ref.tap('All fail')
  await wren.reads('It is not your turn')

  // Ash's blow does exactly 1. The Counter is the referee's to take, and its dice are Ash's.
  await ash.reads('maille takes off 2')
  await ash.tapIn('Hit Locator', 5)
  await ash.shot('table-blow')
  await expect(ash.button(3, 'The die you keep')).toContainText('Counter')
  await ash.tapIn('The die you keep', 3)
  await table.take('Ash: Attack')
  await ash.reads('The referee has something to settle')
  await ref.tap(/^Counter/)
  await ash.reads('Defend against its Counter')
  await ash.tapIn('The die you keep', 4)
  await ash.tapIn('Hit Locator', 2)
  await table.take('Ash')
  await expect(ash.self).toContainText('12/14 hp')
  await expect(ash.self).toContainText('Sword: 1 nick')

  // The referee aims the monster at Wren, whose phone drops off before her dice arrive.
  await table.seats((seat) => seat('Wren').getByLabel('Let through unasked').check())
  await ref.pick('Wren')
  await wren.reads('The rider attacks you')
  await wren.shot('table-defend')
  wren.wifi.cut()
  await wren.reads('Tell the referee your dice')
  wren.wifi.mend()
  await ref.within(0, async () => {
    await wren.tapIn('The die you keep', 2)
    await wren.tapIn('Hit Locator', 2)
    await wren.tapIn('The die added to 2', 1)
    await expect(wren.self).toContainText('5/8 hp')
    await ref.reads('1 attack to come')
    await wren.tapIn('The die you keep', 1)
    await wren.tapIn('Hit Locator', 6)
    await wren.reads('COUNTER!')
  })
  await wren.shot('table-counter')

  // The relay is restarted in the middle of her question.
  await ref.saved()
  ref = await (await restartRelay(table, [ash, wren]))()
  await wren.tap(/^Counter/)
  await wren.tapIn('Hit Locator', 1)
  await wren.tapIn('The die you keep', 6)
  await ref.sees('Zzknight', '912 of 917 hp')

  // A closed gate says why, and never goes through unasked.
  await wren.move('Maim')
  await wren.reads('A Greater foe can be maimed only if Staggered')
  await wren.tap('Ask the referee to allow it')
  await wren.shot('table-called-shot')
  await wren.tap('Pass, fail')
  await expect(table.proposal('Wren: Maim')).toContainText('only if Staggered')
  await table.take('Wren: Maim', 'Allow')
  await wren.tapIn('Hit Locator', 5)
  await expect(wren.self).toContainText('Grievous wound: left arm')
  await expect(ash.foe(/^Rider/)).toContainText('Maimed')
  expectNoSecrets(table)
})

async function morganIsUp(table, foes = [{ Name: 'Troll', HD: 6, AC: 15, 'Max hp': 30 }]) {
  const ref = await table.start()
  await ref.campaign('Lethal Fighters')
  await pasteParty(ref, PARTY)
  await ref.fight('The crypt', foes)
  await ref.tapIn('Initiative', 'Party')
  return table.join('Morgan')
}

test('a proposal outlasts a second tab, a restarted relay and reloads, and is judged once', async ({ table }) => {
  const morgan = await morganIsUp(table)
  await morgan.tap(18, 6)
  await expect(table.proposal('Morgan')).toBeVisible()
  const first = table.ref.page
  await table.openLink()
  await table.ref.tap('Back to the fight')
  await expect(table.proposal('Morgan')).toBeVisible()
  await expect(first.getByRole('button', { name: 'Take' })).toHaveCount(0)
  await first.close()
  const ref = await (await restartRelay(table, [morgan]))()
  await morgan.reload()
  await morgan.reads('Sent to the referee')
  await table.take('Morgan', 'Decline')
  await morgan.reads('The referee did not take that')

  // He hears nothing of this refusal until the referee has reloaded, and trusts him.
  await morgan.tap(19, 5)
  await expect(table.proposal('Morgan')).toBeVisible()
  morgan.wifi.cut()
  await table.take('Morgan', 'Decline')
  await table.seats((seat) => seat('Morgan').getByLabel('Let through unasked').check())
  await ref.reload()
  await ref.reads('1 not connected')
  morgan.wifi.mend()
  await morgan.reads('The referee did not take that')
  await morgan.tap(20, 4)
  await ref.sees('Troll', '26 of 30 hp')
})

test('half-entered dice go on to the next of a group, and never to another foe', async ({ table }) => {
  const morgan = await morganIsUp(table, [
    { Name: 'Orc', 'How many': 2, HD: 1, AC: 13, 'Max hp': 4 },
    { Name: 'Merchant', HD: 1, AC: 10, 'Max hp': 4 },
  ])
  await morgan.tap(15)
  await table.ref.pick('Brother Odo', 'Orc 1')
  await table.ref.tap(6)
  await morgan.reads('At Orc 2')
  await morgan.reads('entered: 15')
  await table.ref.pick('Durgan', 'Orc 2')
  await table.ref.tap(6)
  await morgan.reads('Tap a foe to aim at.')
  await expect(morgan.button(5)).toHaveCount(0)
})

test('a missing number is asked for once, and Back from the board returns to the seat', async ({ table }) => {
  const names = ['Shade', 'Ogre', 'Wolf', 'Bandit chief', 'Giant rat']
  const morgan = await morganIsUp(
    table,
    names.map((Name, place) => ({ Name, HD: place + 1, 'Max hp': 9 })),
  )
  const odo = await table.join('Brother Odo')
  await morgan.shot('table-five-foes')
  await morgan.tap(14, 4)
  await table.take('Morgan')
  await table.ref.submit(12)
  await table.ref.sees('Shade', '5 of 9 hp')
  await morgan.tap(2, 'Skip')
  await odo.tap(20, 1)
  await table.ref.tap('Take all 2')
  await morgan.tap('Log')
  await morgan.reads('Morgan misses Shade.Morgan hits Shade for 4.')
  await morgan.tap('Close', 'Table menu', 'See the whole board')
  await expect(morgan.row('Durgan')).toBeVisible()
  await morgan.page.waitForFunction(() => history.state === 'sheet')
  await morgan.page.goBack()
  await expect(morgan.self).toBeVisible()
  const television = await table.join('Just watch', { viewport: { width: 1920, height: 1080 }, isMobile: false })
  await television.reload()
  await television.reads('Brother Odo hits Shade for 1.')
  await television.shot('table-large-television')
})

test('foes who have been shown stay shown after a visit to another fight', async ({ table }) => {
  const morgan = await morganIsUp(table)
  const { ref } = table
  await ref.add({ Name: 'Ogre', HD: 4, AC: 14, 'Max hp': 19 })
  await ref.tap('Show them')
  const crypt = ref.page.url()
  await ref.tap(/^Back/)
  await ref.fight('The den', [{ Name: 'Wolf', HD: 2, AC: 12, 'Max hp': 9 }])
  await ref.tapIn('Initiative', 'Party')
  await expect(morgan.foe(/^Wolf/)).toBeVisible()
  await ref.page.goto(crypt)
  await expect(morgan.foe(/^Ogre/)).toBeVisible()
})

test('the last DEX test waits while the referee hides a foe, and the ticks follow who is left', async ({ table }) => {
  const ref = await table.start()
  await ref.campaign('Heartbreaker')
  await pasteParty(ref, BAND)
  const players = [await table.join('Ash'), await table.join('Wren'), await table.join('Cole')]
  const [ash, wren, cole] = players
  await table.seats(async (seat) => {
    for (const name of ['Ash', 'Wren', 'Cole']) await seat(name).getByLabel('Let through unasked').check()
  })
  await ref.fight('The bridge', [{ Name: 'Knight', HD: 4, 'Max hp': 17 }])
  await ref.tap('Show them')
  for (const name of ['Ash', 'Wren']) await ref.tapIn('Initiative', name)
  await ash.tap('Passed')
  await expect(ref.button('Ash', 'Initiative')).toHaveCount(0)
  await expect(ref.button('The rest fail')).toBeVisible()

  await ref.add({ Name: 'Zzassassin', HD: 3, 'Max hp': 9 })
  await wren.tap('Passed')
  await expect(ref.button('All fail')).toBeVisible()
  await cole.tap('Passed')
  await expect(table.proposal('Cole')).toBeVisible()
  await ref.pick('Zzassassin')
  await ref.tap('Hide from the players')
  await cole.reads('Hit Locator')
  await expect(table.proposal('Cole')).toHaveCount(0)
  for (const { frames } of players) expect(secretsIn(frames)).toEqual([])
})
