import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'
import { installFromDebian, isRootOnDebian, onPath } from '../../scripts/programs.js'

export const eventually = (attempt) => expect(attempt).toPass({ timeout: 30_000, intervals: [30, 100, 250] })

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

/** WebKitGTK's own browser, through as much of WebDriver as the tests need. */
export async function launchWebKit() {
  ensureWebKit()
  const port = await freePort()
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  })
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`)
    return value
  }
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
  const pathOf = (element) => `/element/${Object.values(element)[0]}`
  return {
    run: (work, ...args) => post('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    resize: (size) => post('/window/rect', size),
    click: (element) => post(`${pathOf(element)}/click`),
    type: (element, text) => post(`${pathOf(element)}/value`, { text }),
    quit: () => call('DELETE', session).finally(stop),
  }
}
