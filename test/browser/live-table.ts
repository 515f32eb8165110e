import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { test as base, expect } from '@playwright/test'
import jsQR from 'jsqr'
import { launchOptions } from '../../scripts/chromium.js'
import { Referee } from './referee'

/** Chromium is told that this is this machine. It is not localhost, so it is no secure context. */
const PLAYERS_HOST = 'laptop.test'
const LAPTOP = { viewport: { width: 1280, height: 800 }, hasTouch: true, isMobile: false }

/** The real command. */
export async function runCommand(...flags) {
  const child = spawn(process.execPath, ['scripts/serve.js', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] })
  const printed = `${await once(child.stdout, 'data')}`
  const [link, port] = /http:\/\/localhost:(\d+)\/\S*/.exec(printed)
  return {
    printed,
    link,
    port,
    key: link.split('/').at(-1),
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'exit')
    },
  }
}

/** One phone's Wi-Fi: a way to the relay that can be cut. */
async function wifiTo(port) {
  const sockets = new Set()
  let isOn = true
  const server = createServer((phone) => {
    if (!isOn) return phone.destroy()
    const relay = connect(port, '127.0.0.1')
    for (const [from, to] of [
      [phone, relay],
      [relay, phone],
    ]) {
      sockets.add(from.setNoDelay())
      from.on('error', () => {}).on('close', () => to.destroy())
      from.pipe(to)
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  function cut() {
    isOn = false
    for (const socket of sockets) socket.destroy()
  }
  return {
    port: server.address().port,
    cut,
    mend() {
      isOn = true
    },
    close: () => server.close() && cut(),
  }
}

/** What a camera makes of the QR code on a page. */
export async function scan(page) {
  const picture = await page.getByRole('img', { name: /^QR code/ }).screenshot({ scale: 'css' })
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
      canvas.drawImage(image, 0, 0)
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height)
      return { pixels: data.join(), width, height }
    },
    [...picture],
  )
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data
}

class Player extends Referee {
  /** Everything that the relay has sent to this phone. */
  frames = []

  foe(name) {
    return this.page.getByRole('region', { name: 'Foes, as you see them' }).getByRole('button', { name })
  }

  get self() {
    return this.page.getByRole('region', { name: 'Your character' })
  }

  async move(name) {
    await this.tapIn('What to do', name)
  }

  async dice(first, second) {
    await this.tapIn('First die', first)
    await this.tapIn('Second die', second)
  }
}

export const playerOn = (page, url) => new Player(page, url)

class Table {
  faults = []
  players = []
  #closing = []

  constructor(browser) {
    this.browser = browser
  }

  async #open(context) {
    const page = await context.newPage()
    page.on('pageerror', (error) => this.faults.push(error.stack))
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && this.faults.push(message.text()))
    return page
  }

  async #context(options) {
    const context = await this.browser.newContext(options)
    this.#closing.push(() => context.close())
    return context
  }

  async start() {
    this.relay = await runCommand('--share', '--port', this.relay?.port ?? '0')
    return this.openLink()
  }

  /** Opens the link that the command printed in a new tab, as a terminal would. */
  async openLink() {
    this.laptop ??= await this.#context(LAPTOP)
    this.ref = new Referee(await this.#open(this.laptop), `http://localhost:${this.relay.port}/`)
    await this.ref.page.goto(this.relay.link)
    this.link = await scan(this.ref.page)
    return this.ref
  }

  /** A phone that has scanned the QR code. */
  async join(character, { link = this.link, ...options } = {}) {
    const wifi = await wifiTo(this.relay.port)
    this.#closing.push(wifi.close)
    const player = new Player(await this.#open(await this.#context(options)), `http://${PLAYERS_HOST}:${wifi.port}/`)
    player.wifi = wifi
    player.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => player.frames.push(payload)))
    player.page.on('request', (request) => request.url().startsWith(player.url) || this.faults.push(request.url()))
    await player.page.goto(player.url + new URL(link).hash)
    if (character) await player.tap(character)
    this.players.push(player)
    return player
  }

  proposal(title) {
    return this.ref.page.getByRole('region', { name: 'Proposals' }).getByRole('group', { name: title })
  }

  async take(title, button = 'Take') {
    await this.ref.press(this.proposal(title).getByRole('button', { name: button }))
  }

  /** On the live table's dialog. */
  async seats(work) {
    await this.ref.press(this.ref.page.getByRole('button', { name: /^Live table/ }))
    await work((name) => this.ref.dialog.getByRole('group', { name }))
    await this.ref.tap('Close')
  }

  async close() {
    for (const close of this.#closing) await close()
    await this.relay?.stop()
  }
}

const launching = launchOptions()

export const test = base.extend({
  launchOptions: [
    { ...launching, args: [...launching.args, `--host-resolver-rules=MAP ${PLAYERS_HOST} 127.0.0.1`] },
    { scope: 'worker' },
  ],
  async table({ browser }, use) {
    const table = new Table(browser)
    await use(table)
    await table.close()
    expect(table.faults).toEqual([])
  },
})

export { expect }
