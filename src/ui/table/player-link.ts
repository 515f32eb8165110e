import { type Accessor, batch, createSignal, onCleanup } from 'solid-js'
import * as v from 'valibot'
import { WORLD } from '../../storage/world'
import type { Choice, Terms } from '../../table/choice'
import { Hand } from '../../table/hand'
import { Frame, type FromPlayer, PATHS, type Proposal, type Verdict } from '../../table/live/messages'
import { View } from '../../table/live/view'
import { kept } from '../kit/kept'
import { connectToRelay } from './relay-socket'

const Shown = v.object({ ...Frame.entries, view: v.optional(View), hand: v.optional(Hand) })
type Shown = v.InferOutput<typeof Shown>

export type Trouble = 'connecting' | 'lost' | 'noReferee' | 'wrongCode' | 'otherVersion'

/** A page that was out of sight this long may have lost its connection without being told. */
const LONG_SLEEP = 3000
const SEND_AGAIN_EVERY = 1000

/** One player's end of a live table. */
export interface PlayerLink {
  frame: Accessor<Shown | undefined>
  trouble: Accessor<Trouble | undefined>
  /** What has become of this page's last proposal. */
  verdict: Accessor<Verdict | undefined>
  claim(character: string | null): void
  propose(choice: Choice, terms: Terms): void
  withdraw(): void
}

function ownToken(): string {
  const token = kept('sunder.seat', v.string())
  return token.read() ?? token.write(WORLD.newId() + WORLD.newId())
}

export function joinTable(code: string): PlayerLink {
  const [frame, setFrame] = createSignal<Shown>()
  const [trouble, setTrouble] = createSignal<Trouble | undefined>('connecting')
  /** This page's last proposal, until the referee's page has settled it. */
  const [outstanding, setOutstanding] = createSignal<Proposal>()
  /** How it was settled. That is news only until the player's moment has moved on. */
  const [settled, setSettled] = createSignal<{ verdict: Verdict; moment: string }>()

  function follow({ character, reply, hand }: Shown): void {
    // After a reload, only the frames say that one of this seat's is waiting.
    const before = frame()?.reply
    const awaited = outstanding()?.id ?? (before?.verdict === 'waiting' ? before.id : undefined)
    if (!character) setOutstanding(undefined)
    if (!reply || reply.id !== awaited || reply.verdict === 'waiting') return
    setOutstanding(undefined)
    setSettled({ verdict: reply.verdict, moment: hand?.moment ?? '' })
  }

  /** It may have been lost on the way. The referee's page remembers those that it has had, and ignores a second. */
  function sendAgain(): void {
    const proposal = outstanding()
    if (proposal && !trouble() && frame()?.reply?.id !== proposal.id) send({ type: 'propose', proposal })
  }

  function verdict(): Verdict | undefined {
    if (outstanding() || frame()?.reply?.verdict === 'waiting') return 'waiting'
    return settled()?.moment === frame()?.hand?.moment ? settled()?.verdict : undefined
  }

  function heard(sent: Frame): void {
    const shown = v.safeParse(Shown, sent)
    if (!shown.success) return void setTrouble('otherVersion')
    batch(() => {
      follow(shown.output)
      setFrame(shown.output)
      setTrouble(sent.refereeIsHere ? undefined : 'noReferee')
    })
  }

  const { socket, close } = connectToRelay(PATHS.players, { code, token: ownToken() }, Frame, {
    connected: () => {},
    lost: (why) => setTrouble(why === 'noReferee' ? why : 'lost'),
    refused: () => batch(() => [setTrouble('wrongCode'), setFrame(undefined)]),
    heard,
  })
  const send = (message: FromPlayer): void => void (socket.connected && socket.send(message))

  let hiddenAt = Infinity
  function wake(): void {
    if (document.hidden) hiddenAt = WORLD.now()
    else if (WORLD.now() - hiddenAt > LONG_SLEEP && trouble() !== 'wrongCode') socket.disconnect().connect()
  }
  document.addEventListener('visibilitychange', wake)
  const sending = setInterval(sendAgain, SEND_AGAIN_EVERY)
  onCleanup(() => {
    clearInterval(sending)
    document.removeEventListener('visibilitychange', wake)
    close()
  })

  return {
    frame,
    trouble,
    verdict,
    claim: (character) => send({ type: 'claim', character }),
    propose(choice, terms) {
      const proposal = { id: WORLD.newId(), moment: frame()?.hand?.moment ?? '', terms, choice }
      setOutstanding(proposal)
      send({ type: 'propose', proposal })
    },
    withdraw: () => send({ type: 'withdraw', id: outstanding()?.id ?? frame()?.reply?.id ?? '' }),
  }
}
