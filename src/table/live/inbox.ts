import * as v from 'valibot'
import { Proposal, type Reply, VERDICTS, type Verdict } from './messages'

/** A seat's latest proposal, what has become of it, and the ids of some before it. */
const Latest = v.object({ proposal: Proposal, verdict: v.picklist(VERDICTS), earlier: v.array(v.string()) })

/** By character. */
export type Inbox = ReadonlyMap<string, v.InferOutput<typeof Latest>>

/** An inbox as it is kept over a reload, so that no proposal is judged twice. */
export const KeptInbox = v.array(v.tuple([v.string(), Latest]))

const MOST_REMEMBERED = 50

/** A new one takes the place of any that is waiting, and goes to the back of the line. One seen before does nothing. */
export function received(inbox: Inbox, character: string, proposal: Proposal): Inbox {
  const last = inbox.get(character)
  const earlier = last ? [...last.earlier.slice(-MOST_REMEMBERED), last.proposal.id] : []
  if (earlier.includes(proposal.id)) return inbox
  const others = [...inbox].filter(([seat]) => seat !== character)
  return new Map([...others, [character, { proposal, verdict: 'waiting', earlier }]])
}

export function settled(inbox: Inbox, character: string, id: string, verdict: Verdict): Inbox {
  const last = inbox.get(character)
  const isWaiting = last?.proposal.id === id && last.verdict === 'waiting'
  return isWaiting ? new Map(inbox).set(character, { ...last, verdict }) : inbox
}

export const waitingIn = (inbox: Inbox): { character: string; proposal: Proposal }[] =>
  [...inbox].flatMap(([character, { proposal, verdict }]) => (verdict === 'waiting' ? { character, proposal } : []))

export function replyTo(inbox: Inbox, character: string): Reply | undefined {
  const last = inbox.get(character)
  return last && { id: last.proposal.id, verdict: last.verdict }
}
