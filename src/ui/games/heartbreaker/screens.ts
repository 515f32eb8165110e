import { lazy } from 'solid-js'
import type { HeartbreakerEvent } from '../../../games/heartbreaker/events'
import type { HeartbreakerSubjects } from '../../../games/heartbreaker/state'
import type { GameScreens } from '../registry'

export const HEARTBREAKER_SCREENS: GameScreens<HeartbreakerSubjects, HeartbreakerEvent> = {
  loadView: async () => (await import('./view')).HEARTBREAKER_VIEW,
  loadReference: async () => (await import('./reference')).HEARTBREAKER_ARTICLES,
  samples: { Heartbreaker: async () => (await import('../../../games/heartbreaker/samples')).TOLL_BRIDGE },
  SheetExtras: lazy(() => import('./SheetExtras')),
}
