import type { Combatant } from '../../fight/combatant'
import type { CoreEvent } from '../../fight/events'
import { capitalised, listOf, lowered, mention, mentionAll, unitIdOf, unitNameOf } from '../../fight/names'
import type { CoreFight } from '../../fight/state'
import { find, findAll } from '../../fight/state'
import type { ByType, Handlers, Typed } from '../../log/by-type'
import type { Roll } from '../../rules/dice'

export const KINDS = [
  'attack',
  'maneuver',
  'deed',
  'healing',
  'condition',
  'morale',
  'roster',
  'turn',
  'dice',
  'note',
] as const
export type Kind = (typeof KINDS)[number]

/** What one event adds to the telling of its action. */
export interface Line {
  /** A sentence, without its full stop. */
  say?: string
  /** Goes on the end of the sentence before. */
  tail?: string
  /** Goes on the end of the sentence that began the action. */
  firstTail?: string
  /** Said in place of a tail whose sentence was told before something else came between. */
  ifResumed?: string
  /** Begins the action, in place of any opening before it. */
  opening?: string
  /** Takes the place of the sentence before. */
  instead?: string
  /** A sentence that waits for the end of the action. */
  coda?: string
  /** A sentence used only if the action has nothing else to say. */
  quiet?: string
  /** The dice and the arithmetic. */
  detail?: string
  kind?: Kind
}

export interface Telling<Event = never> {
  /** The fight just before the event. */
  fight: CoreFight
  /** The action's events so far. */
  earlier: readonly (Event | CoreEvent)[]
  /** All that was recorded along with this event. */
  alongside: readonly (Event | CoreEvent)[]
}

export type Sentences<Event extends Typed> = Handlers<ByType<Event>, [Telling<Event>], Line>

type Naming = Pick<Telling, 'fight'>

export function who({ fight }: Naming, id: string | undefined): string {
  const someone = find(fight, id)
  return someone ? mention(someone) : 'someone'
}

export const whoAll = ({ fight }: Naming, ids: readonly string[]): string =>
  mentionAll([...findAll(fight, ids), ...fight.removed.filter(({ id }) => ids.includes(id))]) || 'someone'

/** "Odo passes", "the goblins 1 and 2 pass". */
export const theyDo = (telling: Naming, ids: readonly string[], one: string, many: string): string =>
  `${whoAll(telling, ids)} ${ids.length > 1 ? many : one}`

/** A side, a group or one combatant, and whether it takes a plural verb. */
export function slotName({ fight }: Naming, slot: string): { name: string; many: boolean } {
  if (slot === 'party' || slot === 'foes') return { name: `the ${slot}`, many: slot === 'foes' }
  const member: Combatant | undefined = fight.roster.find((someone) => unitIdOf(someone) === slot)
  if (!member) return { name: 'the others', many: true }
  return member.group
    ? { name: `the ${lowered(unitNameOf(member, fight.roster))}`, many: true }
    : { name: mention(member), many: false }
}

export const thrower = (by: Roll['by']): string => (by === 'app' ? 'Sunder rolled' : 'Rolled')

export const facesOf = ({ faces, by }: Pick<Roll, 'faces' | 'by'>): string =>
  `${thrower(by)} ${listOf(faces.map(String))}`

export const sumUp = (roll: Roll): string =>
  `${thrower(roll.by)} ${roll.notation}: ${roll.faces.join(', ')}${`${roll.faces}` === `${roll.total}` ? '' : ` = ${roll.total}`}`

export const details = (...parts: (string | false | undefined)[]): string | undefined =>
  capitalised(parts.filter(Boolean).join(', ')) || undefined

export const quoted = (note: string | undefined): string => (note ? ` (“${note}”)` : '')
