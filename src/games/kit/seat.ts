import type { Combatant } from '../../fight/combatant'
import type { Patch } from '../../fight/patch'
import type { CoreFight } from '../../fight/state'
import type { Playable } from './moves'

/** What a player is told of a foe, or of one of its parts, and can do to it. */
export interface Opening<Command> {
  part?: string
  /** How it measures up: "Lower", "5 attacks". */
  tags: string[]
  moves: Playable<Command>[]
}

/** Where the player is sitting. On a card of their own the foe is a stand-in, whose numbers are no secret. */
export interface Seated<State> {
  fight: State
  me: Combatant
  onCard?: boolean
}

/** Something that the referee calls out about a foe, and what each answer does to the stand-in. */
export interface Call {
  label: string
  answers: { text: string; patch: Patch }[]
  /** For one that a band has taken into account already: the keys of the moves that it still bears on. */
  onlyFor?: string[]
}

export const STATE_CALL: Call = {
  label: 'Its state',
  answers: [
    { text: 'Neither', patch: {} },
    { text: 'Staggered', patch: { ruledStaggered: true } },
    { text: 'Maimed', patch: { injuries: [{ id: 'called', kind: 'maim' }] } },
    { text: 'Both', patch: { ruledStaggered: true, injuries: [{ id: 'called', kind: 'maim' }] } },
  ],
}

/** A game as a player meets it. At a live table, each foe in `fight` has only what is in sight and what sizes it up. */
export interface GameSeat<State extends CoreFight, Command> {
  /** Their hp thresholds from the top, where they pay in them, and a few words on their gear. */
  standing(seated: Seated<State>): { thresholds?: number[]; gear: string[] }
  against(seated: Seated<State>, foe: Combatant): Opening<Command>[]
  /** What they can do that has no target. */
  others(seated: Seated<State>): Playable<Command>[]
  /** What the open question, or the start of a round, wants of them. */
  asked(seated: Seated<State>): Playable<Command> | undefined
  /** What they roll when the referee aims this attacker at them, in a game where they roll anything. */
  defence?(seated: Seated<State>, attacker: string): Playable<Command> | undefined
  calls(seated: Seated<State>): Call[]
  /** On a card, the answer to a question that is only about the foe. */
  answerOnCard?(fight: State): Command | undefined
}
