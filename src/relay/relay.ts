import type { Server as HttpServer } from 'node:http'
import type { Socket } from 'socket.io'
import {
  type Frame,
  FromPlayer,
  FromReferee,
  PATHS,
  PlayerAuth,
  RELAY_LIMITS,
  RefereeAuth,
  type ToReferee,
} from '../table/live/messages'
import { isOwnPage, isSameSecret, mayPublish } from './admission'
import { openDoor } from './door'

type Told<Type extends FromReferee['type']> = Extract<FromReferee, { type: Type }>

interface RelayOptions {
  /** What the referee's page has to show. */
  key: string
  /** Where a phone can reach this server, as "http://192.168.1.5:4173". */
  origins(): string[]
}

/**
 * Passes the players' view outwards and their proposals inwards. It knows no rules and writes nothing down: it holds
 * only what the referee's page last told it.
 */
export function attachRelay(http: HttpServer, { key, origins }: RelayOptions): void {
  let referee: Socket | undefined
  let table: Told<'register'> | undefined
  let published: Told<'publish'> | undefined
  const players = new Map<Socket, { code: string; token: string }>()

  const characterOf = (token: string): string | undefined =>
    table?.seats.find((seat) => isSameSecret(token, seat.token))?.character

  const tellReferee = (message: ToReferee): void => void referee?.send(message)

  function sendFrame(socket: Socket, token: string): void {
    const character = characterOf(token)
    const { hand, reply } = published?.seats.find((seat) => seat.character === character) ?? {}
    socket.send({ refereeIsHere: !!referee, view: published?.view, character, hand, reply } satisfies Frame)
  }

  function sendFrames(): void {
    for (const [socket, { token }] of players) sendFrame(socket, token)
  }

  function tellWhoIsPresent(): void {
    const seated = [...players.values()].flatMap(({ token }) => characterOf(token) ?? [])
    tellReferee({ type: 'present', origins: origins(), seated, watching: players.size - seated.length })
  }

  function hearReferee(message: FromReferee): void {
    if (message.type === 'publish') published = message
    else {
      table = message.type === 'register' ? message : undefined
      if (!table) published = undefined
      // They come straight back, and are told why they cannot.
      for (const [socket, { code }] of players)
        if (code !== table?.code) {
          players.delete(socket)
          socket.disconnect(true)
        }
      tellWhoIsPresent()
    }
    sendFrames()
  }

  function hearPlayer(token: string, message: FromPlayer): void {
    const character = characterOf(token)
    if (message.type === 'claim') tellReferee({ ...message, token })
    else if (character) tellReferee({ ...message, character })
  }

  openDoor(http, {
    path: PATHS.referee,
    mostBytes: RELAY_LIMITS.refereeBytes,
    messagesIn5s: RELAY_LIMITS.refereeMessagesIn5s,
    messagesFromOneIn5s: RELAY_LIMITS.refereeMessagesIn5s,
    admits: mayPublish,
    auth: RefereeAuth,
    refuses: (auth) => (auth && isSameSecret(auth.key, key) ? undefined : 'wrongKey'),
    message: FromReferee,
    entered(socket) {
      tellReferee({ type: 'replaced' })
      referee = socket
      socket.on('disconnect', () => {
        if (referee !== socket) return
        referee = undefined
        sendFrames()
      })
      // What it said just before it hung up is still heard, unless another page has taken over.
      return (message) => (referee ?? socket) === socket && hearReferee(message)
    },
  })

  openDoor(http, {
    path: PATHS.players,
    mostBytes: RELAY_LIMITS.playerBytes,
    messagesIn5s: RELAY_LIMITS.playerMessagesIn5s,
    messagesFromOneIn5s: RELAY_LIMITS.playerMessagesFromOneIn5s,
    admits: isOwnPage,
    auth: PlayerAuth,
    refuses(auth) {
      if (auth && !table) return 'noReferee'
      return auth && table && isSameSecret(auth.code, table.code) ? undefined : 'wrongCode'
    },
    message: FromPlayer,
    entered(socket, auth) {
      players.set(socket, auth)
      socket.on('disconnect', () => {
        players.delete(socket)
        tellWhoIsPresent()
      })
      sendFrame(socket, auth.token)
      tellWhoIsPresent()
      return (message) => players.has(socket) && hearPlayer(auth.token, message)
    },
  })
}
