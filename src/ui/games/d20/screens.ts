import type { D20Event } from '../../../games/d20/events'
import type { D20Subjects } from '../../../games/d20/state'
import type { GameScreens } from '../registry'

export const D20_SCREENS: GameScreens<D20Subjects, D20Event> = {
  loadView: async () => (await import('./view')).D20_VIEW,
  loadReference: async () => (await import('./reference')).D20_ARTICLES,
  samples: {
    'Lethal Fighters': async () => (await import('../../../games/d20/mill-road')).MILL_ROAD,
    Majestic: async () => (await import('../../../games/d20/barrow')).BARROW,
  },
}
