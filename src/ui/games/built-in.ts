import { D20_SCREENS } from './d20/screens'
import { HEARTBREAKER_SCREENS } from './heartbreaker/screens'
import { registerScreens } from './registry'

// The one file of the screens that names a game.

export function registerBuiltInScreens(): void {
  registerScreens('d20', D20_SCREENS)
  registerScreens('heartbreaker', HEARTBREAKER_SCREENS)
}
