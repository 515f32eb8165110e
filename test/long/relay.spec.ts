import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { io } from 'socket.io-client'
import { PATHS, RELAY_LIMITS } from '../../src/table/live/messages'
import { audit } from '../browser/audit'
import { expect, runCommand, test } from '../browser/live-table'
import { PARTY, pasteParty } from '../browser/night'
import { Referee } from '../browser/referee'
import { serve } from '../browser/site'

const TOKEN = 'a-strangers-token'

/** A client of the test's own relay that is not Sunder's page. `outcome` is "connected", or why it was not. */
async function knock({ relay }, path, auth, headers = {}) {
  const origin = `http://localhost:${relay.port}`
  const socket = io(`http://127.0.0.1:${relay.port}`, {
    path,
    auth,
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    extraHeaders: { Host: `localhost:${relay.port}`, Origin: origin, ...headers },
  })
  const heard = []
  socket.on('message', (message) => heard.push(message))
  const outcome = await new Promise((settle) =>
    socket.on('connect', () => settle('connected')).on('connect_error', ({ message }) => settle(message)),
  )
  return { socket, heard, outcome }
}

const codeOf = ({ link }) => link.split('/').at(-1)
const asPlayer = (table, token = TOKEN) => knock(table, PATHS.players, { code: codeOf(table), token })
const isExpelled = ({ socket }) => expect.poll(() => socket.connected).toBe(false)

async function inTheCrypt(table) {
  const ref = await table.start()
  await ref.campaign('Lethal Fighters')
  await pasteParty(ref, PARTY)
  await ref.fight('The crypt', [{ Name: 'Troll', HD: 6, AC: 15, 'Max hp': 30 }])
  await ref.tapIn('Initiative', 'Party')
  return ref
}

test('a wrong code shows nothing, and changing the code puts everyone out until they scan again', async ({ table }) => {
  const ref = await inTheCrypt(table)
  const stranger = await table.join(undefined, { link: `${table.link.slice(0, -3)}abc` })
  await stranger.reads('That is not this table’s code')
  expect(stranger.frames.join()).not.toContain('Morgan')
  expect((await knock(table, PATHS.players, {})).outcome).toBe('wrongCode')

  const morgan = await table.join('Morgan')
  await morgan.reads('your turn')
  let link = ''
  await table.seats(async () => {
    await ref.tap('Change the code')
    link = await ref.dialog.getByLabel('The players’ link', { exact: true }).inputValue()
  })
  await morgan.reads('That is not this table’s code')
  await expect(morgan.self).toHaveCount(0)
  expect((await asPlayer(table)).outcome).toBe('wrongCode')
  await morgan.page.goto(morgan.url + new URL(link).hash)
  await morgan.reads('your turn')

  await table.seats((seat) => seat('Morgan').getByRole('button', { name: 'Free the seat' }).click())
  await morgan.reads('Who are you?')

  await table.ref.press(ref.page.getByRole('button', { name: /^Live table/ }))
  await ref.tap('Stop sharing')
  await morgan.reads('The referee’s page is not connected')
  expect((await asPlayer({ relay: table.relay, link })).outcome).toBe('noReferee')
})

test('a player acts only from their own seat, and a repeated proposal does nothing', async ({ table }) => {
  const ref = await inTheCrypt(table)
  const morgan = await table.join('Morgan')
  await morgan.reads('your turn')
  const stranger = await asPlayer(table)
  const { characters } = (
    await expect
      .poll(() => stranger.heard.length)
      .toBe(1)
      .then(() => stranger.heard[0])
  ).view
  const idOf = (name) => characters.find((each) => each.name === name).id
  const morgans = JSON.parse(morgan.frames.findLast((frame) => frame.includes('"hand"')).slice(2))[1].hand
  const attack = ({ moment, targets, offers }, id) => ({
    type: 'propose',
    proposal: {
      id,
      moment,
      terms: { stakes: '', asks: 'd20,amount' },
      choice: { target: targets[0].key, move: offers[0][0].key, answers: [20, 3] },
    },
  })

  // With no seat, and with a claim to one that is taken, Morgan's own proposal goes nowhere.
  stranger.socket.send({ type: 'claim', character: idOf('Morgan') })
  stranger.socket.send(attack(morgans, 'unseated'))
  stranger.socket.send({ type: 'claim', character: idOf('Durgan') })
  await expect.poll(() => stranger.heard.at(-1).hand?.name).toBe('Durgan')
  expect(stranger.heard.filter(({ hand }) => hand?.name === 'Morgan')).toEqual([])
  await expect(table.proposal(/./)).toHaveCount(0)

  await table.seats((seat) => seat('Durgan').getByLabel('Let through unasked').check())
  const once = attack(stranger.heard.at(-1).hand, 'once')
  for (const message of [once, once]) stranger.socket.send(message)
  await ref.sees('Troll', '27 of 30 hp')
  await ref.sees('Durgan', 'has acted')
  await ref.tap('Undo')
  for (const message of [once, { ...once, proposal: { ...once.proposal, id: 'twice' } }]) stranger.socket.send(message)
  await expect.poll(() => stranger.heard.at(-1).reply).toEqual({ id: 'twice', verdict: 'stale' })
  await ref.sees('Troll', '30 of 30 hp')

  // Naming a character is no part of a proposal.
  stranger.socket.send({ ...attack(morgans, 'named'), character: idOf('Morgan') })
  await isExpelled(stranger)
  await expect(table.proposal(/./)).toHaveCount(0)
  await morgan.reads('your turn')
})

test('only the referee’s page publishes: not a player, another key, another origin or another host', async ({
  table,
}) => {
  const ref = await inTheCrypt(table)
  const { key, port } = table.relay
  const morgan = await table.join('Morgan')
  const outcomeOf = async (auth, headers) => (await knock(table, PATHS.referee, auth, headers)).outcome
  expect(await outcomeOf({ key: codeOf(table) })).toBe('wrongKey')
  expect(await outcomeOf({})).toBe('wrongKey')
  expect(await outcomeOf({ key }, { Origin: 'http://localhost:1' })).toBe('websocket error')
  expect(await outcomeOf({ key }, { Origin: `http://laptop.test:${port}`, Host: `laptop.test:${port}` })).toBe(
    'websocket error',
  )

  // A real page of another site on the same laptop gets a socket to neither door, and Sunder's own does.
  const opens = (page, path) =>
    page.evaluate(
      (url) =>
        new Promise((settle) =>
          Object.assign(new WebSocket(url), { onopen: () => settle(true), onerror: () => settle(false) }),
        ),
      `ws://localhost:${port}${path}/?EIO=4&transport=websocket`,
    )
  const other = await serve()
  const page = await table.laptop.newPage()
  await page.goto(`${other.url}manifest.webmanifest`)
  for (const path of Object.values(PATHS))
    expect([await opens(page, path), await opens(ref.page, path)]).toEqual([false, true])
  await other.stop()

  for (const message of [
    { type: 'publish', view: { title: 'Forged' }, seats: [] },
    { type: 'register', code: TOKEN, seats: [] },
  ]) {
    const player = await asPlayer(table)
    player.socket.send(message)
    await isExpelled(player)
  }
  await morgan.reload()
  await morgan.reads('your turn')
  expect(morgan.frames.join()).not.toContain('Forged')
  // With everything right it does connect, so it was each wrong part that kept the others out.
  expect(await outcomeOf({ key })).toBe('connected')
})

test('a flood or an oversized message loses its connection, and the table plays on', async ({ table }) => {
  const ref = await inTheCrypt(table)
  const morgan = await table.join('Morgan')
  const withdrawal = { type: 'withdraw', id: 'nothing' }

  const [steady, flood, large] = [await asPlayer(table), await asPlayer(table), await asPlayer(table)]
  for (let sent = 0; sent < RELAY_LIMITS.playerMessagesIn5s; sent++) steady.socket.send(withdrawal)
  for (let sent = 0; sent < 2000; sent++) flood.socket.send(withdrawal)
  // The message is of the right shape, and only what comes with it is too much.
  large.socket.send(withdrawal, 'x'.repeat(RELAY_LIMITS.playerBytes))
  await isExpelled(flood)
  await isExpelled(large)
  const [acks, greetings] = [await asPlayer(table), await asPlayer(table)]
  for (let sent = 0; sent < 2000; sent++) acks.socket.io.engine.send('31[]')
  greetings.socket.io.engine.send(`0/other,${JSON.stringify({ code: codeOf(table), token: TOKEN })}`)
  await isExpelled(acks)
  await isExpelled(greetings)
  expect(steady.socket.connected).toBe(true)
  steady.socket.close()

  await morgan.tap(20, 4)
  await table.take('Morgan')
  await ref.sees('Troll', '26 of 30 hp')

  const guesses = []
  while (guesses.length < 3 * RELAY_LIMITS.joinsIn5s && !guesses.includes('tooMany')) {
    const { socket, outcome } = await knock(table, PATHS.players, {
      code: `guess-number-${guesses.length}0`,
      token: TOKEN,
    })
    socket.close()
    guesses.push(outcome)
  }
  expect(new Set(guesses)).toEqual(new Set(['wrongCode', 'tooMany']))
})

test('names stay text, and the table’s screens fit and pass axe', async ({ table }) => {
  const name = '<img src=x>'
  const ref = await table.start()
  await audit(ref, 'share')
  await ref.campaign('Lethal Fighters', [{ Name: name, Level: 4, Class: 'Fighter', 'Max hp': 16 }])
  await ref.fight('<b>Bold</b>', [{ Name: '<i>Orcs', 'How many': 3, HD: 1, AC: 13 }])
  await ref.tapIn('Initiative', 'Party')
  const player = await table.join()
  await audit(player, 'picker')
  await player.tap(name)
  await audit(player, 'seat')
  await player.move('More')
  await player.tap('Something else')
  await player.fill({ 'What you do': '<script> go() </script>' })
  await player.tap('Send')
  await expect(table.proposal(name)).toContainText('<script> go() </script>')
  await audit(ref, 'proposal')
  await table.take(name)
  await player.reads('<script> go() </script>')
  for (const { page } of [ref, player]) await expect(page.locator('#app :is(img, i, script)')).toHaveCount(0)
})

test('without --share there is no relay, no socket and none of its script, and only localhost is served', async ({
  page,
}) => {
  const plain = await runCommand('--port', '0')
  try {
    expect(plain.printed).toBe(`Sunder is at http://localhost:${plain.port}/\n`)
    expect((await fetch(`${plain.link}relay/players/?EIO=4&transport=websocket`)).status).toBe(404)
    const ofTheTable = readdirSync('dist/assets').filter(
      (file) => file.endsWith('.js') && /\/relay\/|engine\.io/.test(readFileSync(`dist/assets/${file}`, 'utf8')),
    )
    expect(ofTheTable.length).toBeGreaterThan(0)
    const asked = []
    page.on('websocket', (socket) => asked.push(socket.url()))
    page.on(
      'request',
      (request) => ofTheTable.some((file) => request.url().endsWith(file)) && asked.push(request.url()),
    )
    const ref = new Referee(page, plain.link)
    await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
    await expect(page.getByText(/live table/i)).toHaveCount(0)
    await ref.fight('The ford', [{ Name: 'Orc' }])
    await ref.tap('Fight menu')
    await expect(page.getByText(/live table/i)).toHaveCount(0)
    expect(asked).toEqual([])
  } finally {
    await plain.stop()
  }
  const both = spawnSync(process.execPath, ['scripts/serve.js', '--share', '--host', 'localhost'], { encoding: 'utf8' })
  expect(both).toMatchObject({ status: 1, stderr: expect.stringContaining('Leave out --host') })
})
