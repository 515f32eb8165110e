import * as v from 'valibot'
import { nameOf } from '../fight/names'
import { answersFit, Move, type Playable } from '../games/kit/moves'
import type { Seated } from '../games/kit/seat'
import type { Command, Fight } from '../games/registry'
import { seatOf } from '../games/seats'
import { cardOf } from '../review/cards'
import type { Choice } from './choice'

// All that one player's screen shows, whether it comes from their own card or from the referee's page.

const text = v.optional(v.string())
const words = v.array(v.string())
const marks = v.array(
  v.object({ text: v.string(), tone: v.picklist(['good', 'bad', 'notable']), roundsLeft: v.optional(v.number()) }),
)

const Target = v.object({
  key: v.string(),
  name: v.string(),
  /** Those of one group share a row, and each has a `label`. */
  group: v.optional(v.object({ id: v.string(), name: v.string() })),
  label: text,
  isUp: v.boolean(),
  marks,
  tags: words,
  /** Its place in the hand's `offers`. */
  offer: v.number(),
})
export type Target = v.InferOutput<typeof Target>

export const Hand = v.object({
  name: v.string(),
  rank: v.string(),
  hp: v.optional(
    v.object({ left: v.number(), most: v.number(), level: v.picklist(['whole', 'hurt', 'low', 'critical']) }),
  ),
  taken: v.optional(v.number()),
  guard: words,
  marks,
  thresholds: v.optional(v.array(v.number())),
  gear: words,

  /** It changes with anything that would make a choice out of date. */
  moment: v.string(),
  mayAct: v.boolean(),
  /** What they are told while they may not. */
  whyNot: text,
  targets: v.array(Target),
  /** Like foes share one list of moves, which keeps a hand small. */
  offers: v.array(v.array(Move)),
  others: v.array(Move),
  /** While something is asked of them, it is all that they can do. */
  asked: v.optional(Move),
})
export type Hand = v.InferOutput<typeof Hand>

/** What a hand is made from: the same moves, each with its command. */
export interface Options extends Pick<Hand, 'moment' | 'mayAct' | 'whyNot'> {
  targets: (Omit<Target, 'offer'> & { moves: Playable<Command>[] })[]
  others: Playable<Command>[]
  asked?: Playable<Command>
}

const withoutCommand = ({ command: _, doubtAbout: __, ...move }: Playable<Command>): Move => move

export function handOf(seated: Seated<Fight>, { moment, mayAct, whyNot, targets, others, asked }: Options): Hand {
  const { fight, me } = seated
  const { hp, taken, summary, guard, marks } = cardOf(me, fight)
  const offers = new Map<string, { place: number; moves: Move[] }>()
  function placeOf(moves: Playable<Command>[]): number {
    const alike = JSON.stringify(moves)
    const offer = offers.get(alike) ?? { place: offers.size, moves: moves.map(withoutCommand) }
    offers.set(alike, offer)
    return offer.place
  }
  return {
    name: nameOf(me),
    rank: summary.find((word) => !guard.includes(word)) ?? '',
    hp,
    taken,
    guard,
    marks,
    ...seatOf(fight).standing(seated),
    moment,
    mayAct,
    whyNot,
    targets: targets.map(({ moves, ...target }) => ({ ...target, offer: placeOf(moves) })),
    offers: [...offers.values()].map(({ moves }) => moves),
    others: others.map(withoutCommand),
    asked: asked && withoutCommand(asked),
  }
}

/** The move that was chosen, if it is on offer now and the answers are ones that it takes. */
export function moveChosen({ mayAct, targets, others, asked }: Options, choice: Choice): Playable<Command> | undefined {
  const inTurn = choice.target === undefined ? others : targets.find(({ key }) => key === choice.target)?.moves
  const offered = asked ? [asked] : (mayAct && inTurn) || []
  return offered.find((move) => move.key === choice.move && answersFit(move, choice.answers))
}

/** Whether the table is waiting for them, to act or to answer. */
export const isCalledOn = (hand: Hand | undefined): boolean => !!(hand?.mayAct || hand?.asked)
