import { createResource, type JSX, Show, untrack } from 'solid-js'
import { CampaignStore } from '../../stores/campaign-store'
import { OwnEffectsContext } from '../abilities/own-effects'
import NotFound from '../kit/NotFound'
import { following, library, whenAnswered } from '../shell/library'
import { followCampaign, type StoredCampaign } from './stored-campaign'

/** Opens the campaign that a route names. Fights can be on a device without their campaign, if `orphans` allows. */
export function WithCampaign(props: {
  id: string
  orphans?: boolean
  children(stored: StoredCampaign): JSX.Element
}): JSX.Element {
  const store = new CampaignStore(library, props.id, { insist: whenAnswered })
  const now = following(store)(() => store.now())
  // Reading it throws what the load did, for the screen's error boundary to show.
  const [loaded] = createResource(() => whenAnswered(() => store.load()).then(() => true))
  return (
    <Show when={loaded() && now()}>
      {(known) => {
        const stored = followCampaign(store, known)
        const exists = (): boolean =>
          stored.journal().entries.length > 0 ||
          !!stored.journal().unreadable ||
          (!!props.orphans && stored.fights().length > 0)
        return (
          <Show when={exists()} fallback={<NotFound />}>
            <OwnEffectsContext.Provider value={{ all: () => stored.campaign().effects, send: stored.send }}>
              {untrack(() => props.children(stored))}
              <stored.dialogs.Outlet />
            </OwnEffectsContext.Provider>
          </Show>
        )
      }}
    </Show>
  )
}
