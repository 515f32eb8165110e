import { outcomeText } from '../../../campaign/summary'
import type { Fight } from '../../../games/registry'
import { roundName } from '../../../review/story'
import type { GameView } from '../context/game-view'

export function progressOf(fight: Fight, view: GameView): string {
  if (fight.stage === 'setup') return 'Setting up'
  if (fight.stage === 'ended') return outcomeText(fight)
  return `${roundName(fight.round)} · ${fight.stage === 'acting' ? view.stepName(fight) : 'initiative'}`
}
