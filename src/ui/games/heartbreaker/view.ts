import { type Component, lazy } from 'solid-js'
import { type Combatant, takesTurns } from '../../../fight/combatant'
import { find } from '../../../fight/state'
import { currentPlace, placeOf } from '../../../fight/turns'
import type { HeartbreakerStep } from '../../../games/heartbreaker/game'
import type { Fight } from '../../../games/registry'
import { offerTo } from '../../../review/offers'
import type { BoardSection } from '../../board/fold'
import type { Sight } from '../../board/view'
import { bySide, type GameView } from '../../fight/context/game-view'

const questions = (): Promise<typeof import('./questions')> => import('./questions')
const question = (step: HeartbreakerStep): Component =>
  lazy(async () => ({ default: (await questions()).QUESTIONS[step] }))

const TITLES = { before: 'Before the monsters', monsters: 'Monsters', after: 'After the monsters' } as const

function stepAt({ order }: Fight, place: number | undefined): keyof typeof TITLES | undefined {
  const monsters = order.findIndex(({ slots }) => slots.includes('foes'))
  if (place === undefined || monsters < 0) return undefined
  return place === monsters ? 'monsters' : place < monsters ? 'before' : 'after'
}

/** The three steps of the round, each hireling standing with their employer. */
function sections(fight: Fight): BoardSection[] {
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

const sight = (fight: Fight, actor: Combatant): Sight => ({
  tags: (foe) => [offerTo(fight, actor, foe)?.tag ?? []].flat(),
})

export const HEARTBREAKER_VIEW: GameView = {
  sections,
  sight,
  stepName(fight) {
    const step = stepAt(fight, currentPlace(fight))
    if (fight.surprise) return `the ${fight.surprise}`
    return step === 'monsters' ? 'the monsters' : TITLES[step ?? 'after'].toLowerCase()
  },
  Attack: lazy(() => import('./BlowDialog')),
  questions: {
    dice: question('dice'),
    keep: question('keep'),
    crit: question('crit'),
    counter: question('counter'),
    quality: question('quality'),
    name: question('name'),
    wound: question('wound'),
    nerve: question('nerve'),
  },
  Initiative: lazy(async () => ({ default: (await import('./Dex')).DexBar })),
  InitiativeDialog: lazy(async () => ({ default: (await import('./Dex')).DexDialog })),
  rollInitiative: { type: 'TestDex' },
  Reminders: lazy(() => import('./Reminders')),
  Particulars: lazy(() => import('./Particulars')),
}
