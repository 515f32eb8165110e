import type { Combatant } from '../../fight/combatant'
import { currentPlace, placeOf } from '../../fight/turns'
import type { Sight } from '../kit/board'
import { heartbreakerOffer } from './offer'
import type { HeartbreakerFight } from './state'

const TITLES = { before: 'Before the monsters', monsters: 'Monsters', after: 'After the monsters' } as const

function stepAt({ order }: HeartbreakerFight, place: number | undefined): keyof typeof TITLES | undefined {
  const monsters = order.findIndex(({ slots }) => slots.includes('foes'))
  if (place === undefined || monsters < 0) return undefined
  return place === monsters ? 'monsters' : place < monsters ? 'before' : 'after'
}

export const sight = (fight: HeartbreakerFight, actor: Combatant): Sight => ({
  tags: (foe) => heartbreakerOffer(fight, actor, foe)?.tags ?? [],
})

export function stepName(fight: HeartbreakerFight): string {
  const step = stepAt(fight, currentPlace(fight))
  if (fight.surprise) return `the ${fight.surprise}`
  return step === 'monsters' ? 'the monsters' : TITLES[step ?? 'after'].toLowerCase()
}

/** Who acts before the monsters this round, and which hirelings are not at their station. */
export function postOf(fight: HeartbreakerFight, someone: Combatant): string | undefined {
  const ordered = fight.forward[someone.id]
  if (someone.holdsBack) return 'Holds back'
  if (ordered) return ordered === 'flees' ? 'Will flee' : 'Forward'
  const passed = fight.stage === 'acting' && !fight.surprise && stepAt(fight, placeOf(fight, someone)) === 'before'
  return passed ? 'Goes first' : undefined
}
