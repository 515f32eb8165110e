import { batch, createSignal } from 'solid-js'
import * as v from 'valibot'
import { WORLD } from '../../storage/world'
import { type Inbox, KeptInbox } from '../../table/live/inbox'
import { type FromReferee, PATHS, ToReferee } from '../../table/live/messages'
import { Seating } from '../../table/live/seating'
import { kept } from '../kit/kept'
import { SHARING_TAB, setSharing } from '../shell/sharing'
import { connectToRelay } from '../table/relay-socket'

// The referee's end of a live table: the one connection of this tab, and the code, seats and proposals that outlast it.

export type LinkState = 'connecting' | 'live' | 'lost' | 'wrongKey' | 'replaced'
export type FromSeats = Extract<ToReferee, { type: 'claim' | 'propose' | 'withdraw' }>
type Present = Extract<ToReferee, { type: 'present' }>

const KEY = 'sunder.table-key'
const keptKey = kept(KEY, v.string())
const keptSeating = kept('sunder.table', Seating)
const keptInbox = kept('sunder.table-inbox', KeptInbox)

const storedSeating = (): Seating => keptSeating.read() ?? keptSeating.write({ code: WORLD.newId(), seats: [] })

const [state, setState] = createSignal<LinkState>('connecting')
const [present, setPresent] = createSignal<Present>()
const [seating, setSeating] = createSignal(storedSeating())

const [inbox, setInbox] = createSignal<Inbox>(new Map())

export { inbox, present, seating, state }

export function changeInbox(change: (inbox: Inbox) => Inbox): void {
  keptInbox.write([...setInbox(change)])
}

let relay: ReturnType<typeof connectToRelay> | undefined
let hearSeats: (message: FromSeats) => void = () => {}

export function onSeatsMessage(hear: typeof hearSeats): void {
  hearSeats = hear
}

export function send(message: FromReferee): void {
  if (relay?.socket.connected) relay.socket.send(message)
}

function register(): void {
  const { code, seats } = seating()
  send({ type: 'register', code, seats: seats.map(({ token, character }) => ({ token, character })) })
}

/** It also has the relay look again at which networks this computer is on. */
export function reseat(next: Seating = seating()): void {
  batch(() => {
    if (next !== seating()) setSeating(keptSeating.write(next))
    register()
  })
}

export const changeCode = (): void => reseat({ ...seating(), code: WORLD.newId() })

function hangUp(why: LinkState): void {
  relay?.close()
  relay = undefined
  setState(why)
  // They are the other tab's to judge.
  if (why === 'replaced') setInbox(new Map())
}

function heard(message: ToReferee): void {
  if (message.type === 'present') setPresent(message)
  else if (message.type === 'replaced') hangUp('replaced')
  else hearSeats(message)
}

/** Makes this the tab that runs the table, with a new key or the one last given. */
export function startSharing(key?: string): void {
  hangUp('connecting')
  window.name = SHARING_TAB
  setSharing(true)
  setSeating(keptSeating.read() ?? seating())
  setInbox(new Map(keptInbox.read()))
  relay = connectToRelay(PATHS.referee, { key: key ? keptKey.write(key) : keptKey.read() }, ToReferee, {
    connected() {
      register()
      setState('live')
    },
    lost: () => setState('lost'),
    refused: () => hangUp('wrongKey'),
    heard,
  })
}

/** After a reload. */
export function goOnSharing(): void {
  if (!relay && state() === 'connecting') startSharing()
}

export function stopSharing(): void {
  send({ type: 'close' })
  if (state() !== 'replaced') changeInbox(() => new Map())
  window.name = ''
  setSharing(false)
  hangUp('connecting')
}

// A restarted relay prints a new link, which the terminal opens in a new tab.
addEventListener('storage', ({ key }) => key === KEY && window.name === SHARING_TAB && hangUp('replaced'))
