import { io, type Socket } from 'socket.io-client'
import * as v from 'valibot'

const RETRY_AFTER = 1000

interface Listener<Message> {
  connected(): void
  /** It is still trying. `why` is what the relay said, if it was reached. */
  lost(why?: string): void
  /** It has given up, since the key or the code is wrong. */
  refused(): void
  heard(message: Message): void
}

/** A connection to the relay on this page's own host, which comes back by itself until it is refused or closed. */
export function connectToRelay<Message>(
  path: string,
  auth: object,
  schema: v.GenericSchema<unknown, Message>,
  listener: Listener<Message>,
): { socket: Socket; close(): void } {
  const socket = io({
    path,
    auth,
    forceNew: true,
    transports: ['websocket'],
    reconnectionDelay: RETRY_AFTER / 2,
    reconnectionDelayMax: RETRY_AFTER * 2,
    timeout: RETRY_AFTER * 5,
  })
  let retry: ReturnType<typeof setTimeout> | undefined
  /** Socket.IO tries again by itself only where it was the network that failed. */
  function lost(why?: string): void {
    listener.lost(why)
    clearTimeout(retry)
    if (!socket.active) retry = setTimeout(() => socket.connect(), RETRY_AFTER)
  }
  socket.on('connect', listener.connected)
  socket.on('disconnect', () => lost())
  socket.on('connect_error', ({ message }) =>
    message === 'wrongKey' || message === 'wrongCode' ? listener.refused() : lost(message),
  )
  socket.on('message', (sent: unknown) => {
    const message = v.safeParse(schema, sent)
    if (message.success) listener.heard(message.output)
  })
  return {
    socket,
    close() {
      clearTimeout(retry)
      socket.off().disconnect()
    },
  }
}
