import * as v from 'valibot'
import { FIGHT } from '../../engine/fight-log'
import { Combatant, keepsSecrets, SIDES } from '../../fight/combatant'
import { isUp } from '../../fight/health'
import { whoIsUp } from '../../fight/spotlight'
import { idsOf, Step } from '../../fight/state'
import { opponentsOf } from '../../fight/turns'
import { type Fight, gameOf } from '../../games/registry'
import { Question, STAGES } from '../../log/phase'
import { latelyKnown, type PlayersFight } from '../../review/players/projection'
import { Settings } from '../../rules/settings'

const ids = v.array(v.string())

/** As much of the players' fight as a board is drawn from. A game's own records come along with it. */
const Board = v.looseObject({
  settings: Settings,
  roster: v.array(Combatant),
  stage: v.picklist(STAGES),
  question: v.optional(Question),
  round: v.number(),
  roundsFought: v.number(),
  surprise: v.optional(v.picklist(SIDES)),
  order: v.array(Step),
  current: v.optional(v.string()),
  acted: v.record(v.string(), v.literal(true)),
  owed: ids,
})

/** What everyone at a live table is shown. */
export const View = v.object({
  title: v.string(),
  /** The referee is at the campaign's screen, and the board is only the party. */
  isBetweenFights: v.boolean(),
  /** The newest change was played, rather than undone or corrected. */
  played: v.boolean(),
  board: Board,
  up: ids,
  /** The last few things that happened, the newest first. */
  lately: v.array(v.string()),
  /** What the rules tell the member of the party who is up about each foe. */
  offers: v.record(v.string(), v.object({ tags: ids, stakes: ids })),
  characters: v.array(v.object({ id: v.string(), name: v.string(), isTaken: v.boolean() })),
})
export type View = v.InferOutput<typeof View>

/** Made from the players' fight alone. */
export function viewOf(known: PlayersFight): Omit<View, 'title' | 'isBetweenFights' | 'played' | 'characters'> {
  const { state } = known
  const up = whoIsUp(state, known.chosen)
  const seer = up.find(({ side }) => side === 'party')
  const offers = (seer ? opponentsOf(state, seer).filter(isUp) : []).flatMap(({ id }) => {
    const offer = known.offer(seer?.id ?? '', id)
    return offer ? [[id, { tags: offer.tags, stakes: offer.stakes() }] as const] : []
  })
  // The damage that a foe took to fell would be its hit points.
  const roster = state.roster.map((someone) => (keepsSecrets(someone) ? { ...someone, damage: 0 } : someone))
  const drawn = Object.entries(state).filter(([record]) => record in gameOf(state).initial())
  return {
    board: { ...Object.fromEntries(drawn), ...v.parse(v.object(Board.entries), { ...state, roster }) },
    up: idsOf(up),
    lately: latelyKnown(known),
    offers: Object.fromEntries(offers),
  }
}

export const fightIn = ({ board }: View): Fight => ({ ...FIGHT.initial(), ...board })
