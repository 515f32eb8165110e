import type { HeartbreakerEvent } from '../../../games/heartbreaker/events'
import type { HeartbreakerSubjects } from '../../../games/heartbreaker/state'
import type { GameView } from '../../fight/context/game-view'
import BlowDialog from './BlowDialog'
import { DexBar, DexDialog } from './Dex'
import { QUESTIONS } from './questions'
import { Weapons } from './Weapons'
import './heartbreaker.css'
import { postOf, sight, stepName } from '../../../games/heartbreaker/board'
import Particulars from './Particulars'
import Reminders from './Reminders'

export const HEARTBREAKER_VIEW: GameView<HeartbreakerSubjects, HeartbreakerEvent> = {
  sight,
  stepName,
  postOf,
  Weapons,
  Attack: BlowDialog,
  questions: QUESTIONS,
  shouts: { counter: 'COUNTER!' },
  Initiative: DexBar,
  InitiativeDialog: DexDialog,
  rollInitiative: { type: 'TestDex' },
  Reminders,
  Particulars,
  loadCorrections: async () => (await import('./corrections')).HEARTBREAKER_CORRECTIONS,
}
