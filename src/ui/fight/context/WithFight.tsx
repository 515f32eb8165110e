import { createResource, type JSX, Show, untrack } from 'solid-js'
import type { Fight, FightEvent } from '../../../games/registry'
import type { OpenLog } from '../../../storage/log-store'
import { NotFound } from '../../kit/Screen'
import { fights, follow, whenAnswered } from '../../shell/library'
import { FightContext } from './controls'
import { followFight, type StoredFight } from './stored-fight'

/** Opens the fight that a route names, and shows `children` while there is such a fight. */
export function WithFight(props: { path: string[]; children(stored: StoredFight): JSX.Element }): JSX.Element {
  const [campaign = '', log = ''] = props.path
  const [openLog] = createResource(() => whenAnswered(() => fights.open({ campaign, log })))
  function WithControls(opened: { openLog: OpenLog<Fight, FightEvent> }): JSX.Element {
    const stored = followFight(opened.openLog)
    const { dialogs, over } = stored.controls
    return (
      <FightContext.Provider value={stored.controls}>
        {untrack(() => props.children(stored))}
        <dialogs.Outlet />
        <over.Outlet />
      </FightContext.Provider>
    )
  }
  return (
    <Show when={openLog()} keyed>
      {(opened) => {
        const journal = follow(opened)
        return (
          <Show when={journal().entries.length > 0 || !!journal().unreadable} fallback={<NotFound />}>
            <WithControls openLog={opened} />
          </Show>
        )
      }}
    </Show>
  )
}
