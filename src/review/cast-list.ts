import { nameOf } from '../fight/names'
import type { Fight, FightEvent } from '../games/registry'
import { joinedIn } from './cast'

/** The names of all who took part, even those since removed, by id. */
export function castOf(story: readonly { events: FightEvent[] }[], { roster }: Fight): Map<string, string> {
  return new Map([...joinedIn(story), ...roster].map((someone) => [someone.id, nameOf(someone)]))
}
