import { createEffect, createMemo, on, onCleanup, onMount } from 'solid-js'
import type { BoardView } from './view'

/** Scrolls to the target, or else to whoever is acting, when either changes or the board is squeezed. */
export function keepInSight(board: () => HTMLElement, view: BoardView): void {
  const scroll = (): void =>
    board()
      .querySelector(view.target ? '.target' : view.selected ? '.picked' : '.up')
      ?.scrollIntoView({ block: 'nearest' })
  const wanted = createMemo(() => view.target ?? view.up[0]?.id)
  createEffect(on(wanted, () => requestAnimationFrame(scroll), { defer: true }))
  const headcount = createMemo(() => view.fight.roster.length)
  createEffect(
    on(headcount, (now, before = now) => {
      // Someone who joins in mid-round can land below the edge, since nothing makes room for them until the next.
      const side = view.fight.roster.at(-1)?.side
      if (now > before)
        requestAnimationFrame(() =>
          board().querySelector(`.${side}-side .unit:last-child`)?.scrollIntoView({ block: 'nearest' }),
        )
    }),
  )
  onMount(() => {
    const observer = new ResizeObserver(() => (view.target || view.selected) && scroll())
    observer.observe(board())
    onCleanup(() => observer.disconnect())
  })
}
