import { createResource, type JSX, Show, untrack } from 'solid-js'
import type { Fight, FightEvent } from '../../fight/games'
import type { Book } from '../../storage/shelf'
import { NotFound } from '../kit/Screen'
import { fights, follow, whenAnswered } from '../shell/library'
import { createLive, type Live } from './live'
import { AtTable } from './table'

/** Opens the fight that a route names, and shows `children` while there is such a fight. */
export function WithFight(props: { path: string[]; children(live: Live): JSX.Element }): JSX.Element {
  const [campaign = '', log = ''] = props.path
  const [book] = createResource(() => whenAnswered(() => fights.open({ campaign, log })))
  function AtItsTable(opened: { book: Book<Fight, FightEvent> }): JSX.Element {
    const live = createLive(opened.book)
    const { sheets, over } = live.table
    return (
      <AtTable.Provider value={live.table}>
        {untrack(() => props.children(live))}
        <sheets.Outlet />
        <over.Outlet />
      </AtTable.Provider>
    )
  }
  return (
    <Show when={book()} keyed>
      {(opened) => {
        const journal = follow(opened)
        return (
          <Show when={journal().entries.length > 0 || !!journal().unreadable} fallback={<NotFound />}>
            <AtItsTable book={opened} />
          </Show>
        )
      }}
    </Show>
  )
}
