import type { Combatant } from '../../fight/combatant'
import { takesTurns } from '../../fight/combatant'
import { find } from '../../fight/state'
import { currentPlace, placeOf } from '../../fight/turns'
import type { BoardSection, Sight } from '../kit/board'
import { bySide } from '../kit/board'
import { heartbreakerOffer } from './offer'
import type { HeartbreakerFight } from './state'

const TITLES = { before: 'Before the monsters', monsters: 'Monsters', after: 'After the monsters' } as const

function stepAt({ order }: HeartbreakerFight, place: number | undefined): keyof typeof TITLES | undefined {
  const monsters = order.findIndex(({ slots }) => slots.includes('foes'))
  if (place === undefined || monsters < 0) return undefined
  return place === monsters ? 'monsters' : place < monsters ? 'before' : 'after'
}

/** The three steps of the round, each hireling standing with their employer. */
export function sections(fight: HeartbreakerFight): BoardSection[] {
  if (fight.stage !== 'acting' || fight.surprise) return bySide(fight)
  const stepOf = (someone: Combatant): string | undefined =>
    stepAt(fight, placeOf(fight, (!takesTurns(someone) && find(fight, someone.employer)) || someone))
  return Object.entries(TITLES)
    .map(([step, title]) => ({
      title,
      members: fight.roster.filter((someone) => (stepOf(someone) ?? 'after') === step),
    }))
    .filter(({ members }) => members.length > 0)
}

export const sight = (fight: HeartbreakerFight, actor: Combatant): Sight => ({
  tags: (foe) => [heartbreakerOffer(fight, actor, foe)?.tag ?? []].flat(),
})

export function stepName(fight: HeartbreakerFight): string {
  const step = stepAt(fight, currentPlace(fight))
  if (fight.surprise) return `the ${fight.surprise}`
  return step === 'monsters' ? 'the monsters' : TITLES[step ?? 'after'].toLowerCase()
}
