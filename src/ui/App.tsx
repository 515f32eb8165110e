import { type Component, ErrorBoundary, type JSX, lazy, Show } from 'solid-js'
import { FightScreen } from './fight/screen/FightScreen'
import { Home } from './home/Home'
import { handedFiles } from './kit/handed-files'
import { Notice } from './kit/Notice'
import { dialogsOpen, route } from './kit/router'
import { Alerts } from './shell/Alerts'
import { Crash } from './shell/Crash'

const SCREENS: Partial<Record<string, Component<{ path: string[] }>>> = {
  '': Home,
  fight: FightScreen,
  campaign: lazy(() => import('./campaign/CampaignScreen')),
  settings: lazy(() => import('./settings/SettingsScreen')),
  encounter: lazy(() => import('./encounters/EncounterScreen')),
  bestiary: lazy(() => import('./bestiary/BestiaryScreen')),
  players: lazy(() => import('./players/PlayersScreen')),
  history: lazy(() => import('./history/HistoryScreen')),
  session: lazy(() => import('./night/NightScreen')),
  character: lazy(() => import('./party/CharacterScreen')),
  card: lazy(() => import('./card/CardRoutes')),
  table: lazy(() => import('./table/TableScreen')),
  share: lazy(() => import('./sharing/ShareScreen')),
  review: lazy(() => import('./review/ReviewScreen')),
}

const NotFound = lazy(() => import('./kit/NotFound'))
const HandedFiles = lazy(() => import('./files/HandedFiles'))

export const App = (): JSX.Element => (
  <>
    <Alerts />
    <Show when={route()} keyed>
      {([name = '', ...path]) => {
        const Screen = (Object.hasOwn(SCREENS, name) && SCREENS[name]) || NotFound
        return (
          <ErrorBoundary fallback={(error) => <Crash error={error} />}>
            <Screen path={path} />
          </ErrorBoundary>
        )
      }}
    </Show>
    <Show when={handedFiles()} keyed>
      {(files) => <HandedFiles files={files} />}
    </Show>
    <Show when={!dialogsOpen()}>
      <Notice />
    </Show>
  </>
)
