import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

// Who may connect at all, before any key or code is looked at.

type Request = Pick<IncomingMessage, 'headers'> & { socket: { remoteAddress?: string } }

/** "127.0.0.1", "::1" or "::ffff:127.0.0.1" */
const LOOPBACK = /^(?:::1|(?:::ffff:)?127(?:\.\d+){3})$/
/** "localhost:4173". Any other name could be a stranger's site that has been pointed at this machine. */
const OWN_NAME = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/

/** A browser says truly which site a page is from, and lets any site open a socket to any other. */
export const isOwnPage = ({ headers: { origin, host } }: Request): boolean => !!host && origin === `http://${host}`

export const mayPublish = (request: Request): boolean =>
  isOwnPage(request) && LOOPBACK.test(request.socket.remoteAddress ?? '') && OWN_NAME.test(request.headers.host ?? '')

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest()

export const isSameSecret = (given: string, kept: string): boolean => timingSafeEqual(digestOf(given), digestOf(kept))
