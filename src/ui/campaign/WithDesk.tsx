import { type JSX, Show, untrack } from 'solid-js'
import { NotFound } from '../kit/Screen'
import { fromStorage, openCampaign } from '../shell/library'
import { createDesk, type Desk } from './desk'

/** Opens the campaign that a route names. Fights can be on a device without their campaign, if `orphans` allows. */
export function WithDesk(props: { id: string; orphans?: boolean; children(desk: Desk): JSX.Element }): JSX.Element {
  const home = fromStorage(() => openCampaign(props.id))
  return (
    <Show when={home.latest?.book} keyed>
      {(opened) => {
        const desk = createDesk(opened, () => home.latest ?? { fights: [], away: [] })
        const exists = (): boolean =>
          desk.journal().entries.length > 0 ||
          !!desk.journal().unreadable ||
          (!!props.orphans && desk.fights().length > 0)
        return (
          <Show when={exists()} fallback={<NotFound />}>
            {untrack(() => props.children(desk))}
            <desk.sheets.Outlet />
          </Show>
        )
      }}
    </Show>
  )
}
