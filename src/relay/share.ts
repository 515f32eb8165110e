import { randomBytes } from 'node:crypto'
import type { Server } from 'node:http'
import { networkInterfaces } from 'node:os'
import { attachRelay } from './relay'

/** "192.168.1.5" or "10.0.0.7": the kind that a home network or a hotspot gives out. */
const HOME_NETWORK = /^(?:192\.168|10|172\.20\.10)\./

/** This machine's addresses on its networks, the likeliest first. */
function ownAddresses(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  return addresses.sort((a, b) => Number(HOME_NETWORK.test(b)) - Number(HOME_NETWORK.test(a)))
}

/** Makes a live table of a server. Once that is listening, `directions` says how to run it. */
export function share(server: Server): { directions(): string } {
  const key = randomBytes(16).toString('hex')
  function port(): number | undefined {
    const address = server.address()
    return typeof address === 'object' ? address?.port : undefined
  }
  const origins = (): string[] => ownAddresses().map((address) => `http://${address}:${port()}`)
  attachRelay(server, { key, origins })
  return {
    directions: () =>
      [
        'Open this on this computer, and keep it to yourself:',
        `  http://localhost:${port()}/#/share/${key}`,
        origins().length > 0
          ? `It shows a QR code, by which the players join at ${origins().join(' or ')}.`
          : 'This computer is on no network yet. Join a Wi-Fi or a hotspot, and it will show the players a QR code.',
        'The connection is not encrypted, so use a network that you trust.',
      ].join('\n'),
  }
}
