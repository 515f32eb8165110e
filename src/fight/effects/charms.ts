import { type Combatant, ownSideOf } from '../combatant'
import { hasFallen } from '../health'
import type { CoreFight } from '../state'
import { fightsOn } from '../turns'

/** Those of the party whom a charm keeps on the other side, once no true foe fights on. */
export function charmedAlone({ roster }: CoreFight): Combatant[] {
  const against = roster.filter(({ side }) => side === 'foes')
  if (against.some((someone) => ownSideOf(someone) === 'foes' && fightsOn(someone))) return []
  return against.filter((someone) => ownSideOf(someone) === 'party' && !hasFallen(someone))
}
