import { type Component, lazy } from 'solid-js'
import { type Combatant, isMonster, takesTurns } from '../../../fight/core/combatant'
import { capitalised } from '../../../fight/core/names'
import { find } from '../../../fight/core/state'
import { currentPlace, placeOf } from '../../../fight/core/turns'
import type { Fight } from '../../../fight/games'
import { barred, sizeUp } from '../../../fight/heartbreaker/called-shot'
import type { HeartbreakerStep } from '../../../fight/heartbreaker/game'
import { MANEUVERS } from '../../../rules/gates'
import { calledShotOdds, WOUND_RISKED } from '../../../rules/heartbreaker'
import type { BoardSection } from '../../board/fold'
import type { Sight } from '../../board/view'
import { percent } from '../../kit/controls'
import { bySide, type GameView } from '../game-view'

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

const sight = (_: Fight, actor: Combatant): Sight => ({
  tags(foe) {
    const size = !isMonster(actor) && sizeUp(actor, foe)?.size
    if (!size) return []
    const best = MANEUVERS.findLast((kind) => !barred(kind, actor, foe, size))
    return [best ? `${size.name} · may ${best}` : `${size.name} foe`]
  },
})

function stakes({ settings }: Fight, actor: Combatant, foe: Combatant): string[] {
  const size = sizeUp(actor, foe)?.size
  if (!size || actor.fighting === undefined) return []
  const { works, wounded } = calledShotOdds(actor.fighting, settings)
  return MANEUVERS.filter((kind) => !barred(kind, actor, foe, size)).map(
    (kind) =>
      `${capitalised(kind)}: ${percent(works)} to work, ${percent(wounded)} to take a ${WOUND_RISKED[kind]} wound`,
  )
}

export const HEARTBREAKER_VIEW: GameView = {
  sections,
  sight,
  stakes,
  stepName(fight) {
    const step = stepAt(fight, currentPlace(fight))
    if (fight.surprise) return `the ${fight.surprise}`
    return step === 'monsters' ? 'the monsters' : TITLES[step ?? 'after'].toLowerCase()
  },
  Attack: lazy(() => import('./BlowSheet')),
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
  InitiativeSheet: lazy(async () => ({ default: (await import('./Dex')).DexSheet })),
  rollInitiative: { type: 'TestDex' },
  Reminders: lazy(() => import('./Reminders')),
  Particulars: lazy(() => import('./Particulars')),
}
