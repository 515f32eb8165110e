import * as v from 'valibot'
import { LIMITS } from '../../rules/limits'
import { Choice, Terms } from '../choice'

// What passes through the relay. It imports this file, so this imports no rules.

export const PATHS = { referee: '/relay/referee', players: '/relay/players' } as const

export const RELAY_LIMITS = {
  /** In one message. */
  playerBytes: 2000,
  refereeBytes: 2_000_000,
  /** From one connection. */
  playerMessagesIn5s: 25,
  refereeMessagesIn5s: 1000,
  /** From one address. */
  playerMessagesFromOneIn5s: 100,
  joinsIn5s: 60,
  connectionsFromOne: 32,
  connections: 100,
  seats: 40,
} as const

const id = v.pipe(v.string(), v.maxLength(LIMITS.name))
/** A key, a code or a token. */
const secret = v.pipe(v.string(), v.regex(/^[\w-]{14,64}$/))

export const Proposal = v.strictObject({
  id,
  /** Those of the hand, and of the move, that the player was looking at. */
  moment: id,
  terms: Terms,
  choice: Choice,
})
export type Proposal = v.InferOutput<typeof Proposal>

export const VERDICTS = ['waiting', 'taken', 'declined', 'stale', 'withdrawn'] as const
export type Verdict = (typeof VERDICTS)[number]

/** What has become of a seat's latest proposal. */
export const Reply = v.object({ id, verdict: v.picklist(VERDICTS) })
export type Reply = v.InferOutput<typeof Reply>

export const RefereeAuth = v.object({ key: secret })
/** The code lets a phone watch. Its token is its own, and is what a seat is given to. */
export const PlayerAuth = v.object({ code: secret, token: secret })

/** A player never says whose proposal it is: the relay knows that from their token. */
export const FromPlayer = v.variant('type', [
  v.strictObject({ type: v.literal('claim'), character: v.nullable(id) }),
  v.strictObject({ type: v.literal('propose'), proposal: Proposal }),
  v.strictObject({ type: v.literal('withdraw'), id }),
])
export type FromPlayer = v.InferOutput<typeof FromPlayer>

/** The relay passes on a view and a hand unread. The player's page checks them. */
const unread = v.looseObject({})

export const FromReferee = v.variant('type', [
  v.object({
    type: v.literal('register'),
    code: secret,
    seats: v.pipe(v.array(v.object({ token: secret, character: id })), v.maxLength(RELAY_LIMITS.seats)),
  }),
  v.object({
    type: v.literal('publish'),
    view: unread,
    seats: v.array(v.object({ character: id, hand: v.optional(unread), reply: v.optional(Reply) })),
  }),
  /** The referee has stopped sharing, and the relay is to forget the table. */
  v.object({ type: v.literal('close') }),
])
export type FromReferee = v.InferOutput<typeof FromReferee>

export const ToReferee = v.variant('type', [
  v.object({ type: v.literal('claim'), token: secret, character: v.nullable(id) }),
  v.object({ type: v.literal('propose'), character: id, proposal: Proposal }),
  v.object({ type: v.literal('withdraw'), character: id, id }),
  /** Where players can reach the relay, whose seats are connected, and how many more screens are watching. */
  v.object({ type: v.literal('present'), origins: v.array(id), seated: v.array(id), watching: v.number() }),
  /** Another of the referee's pages has taken over. */
  v.object({ type: v.literal('replaced') }),
])
export type ToReferee = v.InferOutput<typeof ToReferee>

/** Each frame is whole, so a phone that has missed any needs only the next. */
export const Frame = v.object({
  refereeIsHere: v.boolean(),
  view: v.optional(unread),
  /** The seat of the phone that it is sent to. */
  character: v.optional(id),
  hand: v.optional(unread),
  reply: v.optional(Reply),
})
export type Frame = v.InferOutput<typeof Frame>

/** Why a connection is turned away. */
export type Refused = 'wrongKey' | 'wrongCode' | 'noReferee' | 'tooMany'
