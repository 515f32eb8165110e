import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'
import { installFromDebian, isRootOnDebian, onPath } from '../../scripts/programs.js'

function ensureWebKit() {
  const missing = () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].some((name) => !onPath(name))
  if (missing() && isRootOnDebian()) installFromDebian('webkit2gtk-driver', 'xvfb', 'xauth')
  if (missing())
    throw new Error(
      'This test needs WebKitWebDriver and xvfb-run. On Debian: apt-get install webkit2gtk-driver xvfb xauth',
    )
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await new Promise((closed) => server.close(closed))
  return port
}

/** WebKitGTK's own browser, through as much of WebDriver as the test needs. */
export async function launchWebKit() {
  ensureWebKit()
  const port = await freePort()
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' })
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`)
    return value
  }
  const eventually = (attempt) => expect(attempt).toPass({ timeout: 30_000 })
  const stop = () => process.kill(-driver.pid)
  let session = ''
  try {
    await eventually(() => call('GET', '/status'))
    session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`
  } catch (error) {
    stop()
    throw error
  }
  const post = (path, body = {}) => call('POST', session + path, body)
  const run = (script) => post('/execute/sync', { script, args: [] })
  const element = async (xpath) =>
    `/element/${Object.values(await post('/element', { using: 'xpath', value: xpath }))[0]}`
  return {
    run,
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    async tap(name) {
      const top = '(//dialog[@open] | //body[not(.//dialog[@open])])[last()]'
      const named = `starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")`
      await eventually(async () => post(`${await element(`${top}//*[self::button or self::a][${named}]`)}/click`))
      // The app ignores a second tap in the same place within 300 ms.
      await new Promise((later) => setTimeout(later, 320))
    },
    choose: (path) => eventually(async () => post(`${await element('//input[@type="file"]')}/value`, { text: path })),
    reads: (text) => eventually(async () => expect(await run('return document.body.textContent')).toContain(text)),
    until: (script) => eventually(async () => expect(await run(`return ${script}`)).toBe(true)),
    quit: () => call('DELETE', session).finally(stop),
  }
}
