import type { JSX } from 'solid-js'
import { createMemo, createResource, lazy, Show, untrack } from 'solid-js'
import type { Address } from '../../../log/entry'
import { FightStore } from '../../../stores/fight-store'
import { OwnEffectsContext } from '../../abilities/own-effects'
import { loadForPlay } from '../../games/registry'
import { library, revision, whenAnswered } from '../../shell/library'
import { FightContext } from './controls'
import type { GameView } from './game-view'
import type { StoredFight } from './stored-fight'
import { followFight } from './stored-fight'

const NotFound = lazy(() => import('../../kit/NotFound'))

interface Opened {
  store: FightStore
  view: GameView
}

/** A head start, so that the screens arrive while the log is being read. If it fails, they are asked for again after. */
async function preloadView(address: Address): Promise<void> {
  await loadForPlay(await library.gameOf(address))
}

async function openStored(address: Address): Promise<FightStore> {
  if (!library.fights.peek(address)) preloadView(address).catch(() => {})
  return whenAnswered(() => FightStore.open(library, address))
}

/**
 * Opens the fight that a route names, with its own game's screens, and shows `children` while there is such a fight.
 * They give `dialogs.Outlet` its place, since a pad docks wherever that is.
 */
export function WithFight(props: { path: string[]; children(stored: StoredFight): JSX.Element }): JSX.Element {
  const [campaign = '', log = ''] = props.path
  const [store] = createResource(() => openStored({ campaign, log }))

  function WithControls(opened: Opened): JSX.Element {
    const stored = followFight(opened.store, opened.view)
    const { over } = stored.controls
    return (
      <FightContext.Provider value={stored.controls}>
        <OwnEffectsContext.Provider
          value={{
            all: () => stored.campaign()?.effects ?? [],
            send: (command) => stored.campaign() && stored.sendHome(command),
          }}
        >
          {untrack(() => props.children(stored))}
          <over.Outlet />
        </OwnEffectsContext.Provider>
      </FightContext.Provider>
    )
  }

  return (
    <Show when={store()} keyed>
      {(opened) => {
        // It may yet arrive from another tab, or be deleted there.
        const game = createMemo(() => {
          revision()
          const { entries, unreadable, state } = opened.journal
          return (entries.length > 0 || !!unreadable) && state.settings.game
        })
        return (
          <Show when={game()} keyed fallback={<NotFound />}>
            {(name) => {
              const [view] = createResource(() => loadForPlay(name))
              return (
                <Show when={view()} keyed>
                  {(loaded) => <WithControls store={opened} view={loaded} />}
                </Show>
              )
            }}
          </Show>
        )
      }}
    </Show>
  )
}
