import { type JSX, Show, untrack } from 'solid-js'
import { NotFound } from '../kit/Screen'
import { fromStorage, openCampaign } from '../shell/library'
import { followCampaign, type StoredCampaign } from './stored-campaign'

/** Opens the campaign that a route names. Fights can be on a device without their campaign, if `orphans` allows. */
export function WithCampaign(props: {
  id: string
  orphans?: boolean
  children(stored: StoredCampaign): JSX.Element
}): JSX.Element {
  const home = fromStorage(() => openCampaign(props.id))
  return (
    <Show when={home.latest?.openLog} keyed>
      {(opened) => {
        const stored = followCampaign(opened, () => home.latest ?? { fights: [], away: [] })
        const exists = (): boolean =>
          stored.journal().entries.length > 0 ||
          !!stored.journal().unreadable ||
          (!!props.orphans && stored.fights().length > 0)
        return (
          <Show when={exists()} fallback={<NotFound />}>
            {untrack(() => props.children(stored))}
            <stored.dialogs.Outlet />
          </Show>
        )
      }}
    </Show>
  )
}
