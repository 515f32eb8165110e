import type { Combatant } from '../../fight/combatant'
import type { CoreFight } from '../../fight/state'
import type { ByType, Handlers, Typed } from '../../log/by-type'
import type { Power } from '../../rules/abilities/ability'

/** A copy with these keys and no others. A key that the value lacks is there, and undefined. */
export function only<Value extends object, Key extends keyof Value>(
  value: Value,
  keys: readonly Key[],
): Pick<Value, Key> {
  const copy = {} as Pick<Value, Key>
  for (const key of keys) copy[key] = value[key]
  return copy
}

export interface Onlooker {
  /** The fight as the players know it, just before the event. */
  known: CoreFight
  /** The fight as it really stands now, after all its events. */
  real: CoreFight
  /** Whether this one's numbers are kept from the players. */
  isSecret(id: string | undefined): boolean
  see(someone: Combatant): Combatant
}

export const withheld = (): undefined => undefined

/** Lets an event through with these fields and no others. */
export const showing =
  <const Key extends string>(...keys: Key[]) =>
  <Event extends Typed>(event: Event): Pick<Event, (Key | 'type') & keyof Event> =>
    only(event, ['type', ...keys] as ((Key | 'type') & keyof Event)[])

/**
 * What the players may know of each event. A field that is not named does not reach them, and a new kind of event does
 * not compile until it has a row. What a withheld event does to someone in sight is told afterwards.
 */
export type Shown<Event extends Typed> = Handlers<ByType<Event>, [Onlooker], Event | undefined>

/** An action as those who see it done would name it. */
export const namedOnly = (power: Power): Power =>
  only(power, ['kind', 'name', 'spell', 'targets', 'friendly', 'turning'])
