import { randomUUID } from 'node:crypto'
import type { Server as HttpServer, IncomingMessage } from 'node:http'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Server, type Socket } from 'socket.io'
import * as v from 'valibot'
import { RELAY_LIMITS, type Refused } from '../table/live/messages'

/** One of the relay's two ways in, with its own limits. */
interface Door<Auth, Message> {
  path: string
  mostBytes: number
  messagesIn5s: number
  messagesFromOneIn5s: number
  admits(request: IncomingMessage): boolean
  auth: v.GenericSchema<unknown, Auth>
  /** Why they are turned away, if they are. `auth` is undefined if what they gave was not of its shape. */
  refuses(auth: Auth | undefined): Refused | undefined
  message: v.GenericSchema<unknown, Message>
  entered(socket: Socket, auth: Auth): (message: Message) => void
}

/** A phone that has gone silent is noticed within the sum of these, at both ends. */
const HEARTBEAT = { pingInterval: 3000, pingTimeout: 5000 }
/** Beside its messages, a connection sends its greeting and answers the heartbeat. */
const SPARE_PACKETS = 5
/** How the packet begins that carries a key or a code. */
const GREETING = '0'
const MS_TO_GIVE_AUTH = 5000

/** Whoever sends too much, too often, or anything but a message of the right shape, is disconnected. */
export function openDoor<Auth, Message>(http: HttpServer, door: Door<Auth, Message>): Server {
  const joins = new RateLimiterMemory({ points: RELAY_LIMITS.joinsIn5s, duration: 5 })
  const messages = new RateLimiterMemory({ points: door.messagesIn5s, duration: 5 })
  const fromOne = new RateLimiterMemory({ points: door.messagesFromOneIn5s, duration: 5 })
  const packets = new RateLimiterMemory({ points: door.messagesIn5s + SPARE_PACKETS, duration: 5 })
  const open = new Set<IncomingMessage['socket']>()

  function hasRoomFor({ socket }: IncomingMessage): boolean {
    const fromThere = [...open].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress)
    if (open.size >= RELAY_LIMITS.connections || fromThere.length >= RELAY_LIMITS.connectionsFromOne) return false
    open.add(socket)
    socket.once('close', () => open.delete(socket))
    return true
  }

  const io = new Server(http, {
    ...HEARTBEAT,
    path: door.path,
    serveClient: false,
    transports: ['websocket'],
    maxHttpBufferSize: door.mostBytes,
    connectTimeout: MS_TO_GIVE_AUTH,
    allowRequest: (request, answer) => answer(null, door.admits(request) && hasRoomFor(request)),
  })

  // Socket.IO itself would take any number of greetings on one connection, and of packets that are no message.
  io.engine.on('connection', (connection: Socket['conn']) => {
    const id = randomUUID()
    let greetings = 0
    connection.on('packet', ({ type, data }: { type: string; data?: unknown }) => {
      if (type === 'message' && `${data}`.startsWith(GREETING) && ++greetings > 1) connection.close(true)
      packets.consume(id).catch(() => connection.close(true))
    })
  })

  io.use(({ handshake }, next) => {
    const auth = v.safeParse(door.auth, handshake.auth)
    void joins
      .consume(handshake.address)
      .then(
        () => door.refuses(auth.success ? auth.output : undefined),
        (): Refused => 'tooMany',
      )
      .then((refused) => next(refused && new Error(refused)))
  })

  io.on('connection', (socket) => {
    const hear = door.entered(socket, v.parse(door.auth, socket.handshake.auth))
    const expel = (): void => void socket.conn.close(true)
    socket.onAny((name: unknown, sent: unknown) => {
      const message = v.safeParse(door.message, sent)
      if (name !== 'message' || !message.success) return expel()
      void messages
        .consume(socket.id)
        .then(() => fromOne.consume(socket.handshake.address))
        .then(() => hear(message.output), expel)
    })
  })
  return io
}
