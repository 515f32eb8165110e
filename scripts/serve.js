#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import sirv from 'sirv'

const USAGE = `Usage: sunder-tracker [--port <number>] [--host <address>] [--share]

Serves Sunder, the combat companion, until you press Ctrl+C.

  --port   The port to listen on (default 4173). The browser keeps fights by address, so stay with one.
  --host   The address to listen on (default localhost). Other devices can reach 0.0.0.0,
           but will not work offline from it: that needs HTTPS.
  --share  Run a live table, which players on the same network join by a QR code. It listens
           on 0.0.0.0, and the connection is not encrypted.
  --help   Show this.`

const EVERY_ADDRESS = '0.0.0.0'

function stop(message) {
  console.error(message)
  process.exit(1)
}

function readOptions() {
  const options = {
    port: { type: 'string', default: '4173' },
    host: { type: 'string' },
    share: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  }
  try {
    return parseArgs({ options }).values
  } catch (error) {
    return stop(`${error.message}\n\n${USAGE}`)
  }
}

const { port, share, host = share ? EVERY_ADDRESS : 'localhost', help } = readOptions()
if (help) {
  console.log(USAGE)
  process.exit(0)
}
if (!/^\d+$/.test(port) || Number(port) > 65535) stop(`--port takes a number from 0 to 65535, not "${port}".`)
if (share && host !== EVERY_ADDRESS)
  stop('--share listens on every address, for the referee’s page and the players’ phones. Leave out --host.')

const site = fileURLToPath(new URL('../dist', import.meta.url))
if (!existsSync(site)) stop('Sunder has not been built. Run "npm run build" first.')

const files = sirv(site, { dev: true, etag: true })
const server = createServer((request, response) => {
  // Every file is small enough to send whole, and sirv throws on a range that ends before it starts.
  request.headers.range = undefined
  files(request, response)
})
server.on('error', (error) =>
  stop(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is taken. Stop what is using it, or choose another with --port.`
      : `Cannot listen on ${host}, port ${port}: ${error.message}`,
  ),
)
const sharing = share && (await import('../lib/share.js')).share(server)
server.listen(Number(port), host, () => {
  if (sharing) return console.log(sharing.directions())
  const name = host === EVERY_ADDRESS || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host
  console.log(`Sunder is at http://${name}:${server.address().port}/`)
})
