import './moment.css'
import { type Accessor, createComputed, createMemo, createSignal, For, type JSX, on, onCleanup, Show } from 'solid-js'
import type { Fight } from '../../games/registry'
import { type Moment, momentsBetween } from '../../review/moments'

const LASTS = 1800

interface Moments {
  /** Those whom it befell. */
  who: Accessor<string[]>
  /** The status line says the same in words, so this is for the eye alone. */
  Banner(): JSX.Element
}

/** Marks a death, a maim or a sundered shield for a moment. An Undo or a correction is not `played`, and ends it. */
export function createMoments(fight: Accessor<Fight>, played: Accessor<boolean>): Moments {
  const [moments, setMoments] = createSignal<Moment[]>()
  let timer: ReturnType<typeof setTimeout> | undefined
  onCleanup(() => clearTimeout(timer))
  createComputed(
    on(fight, (now, before) => {
      if (!played()) return void setMoments(undefined)
      const fresh = before ? momentsBetween(before, now) : []
      if (fresh.length === 0) return
      setMoments(fresh)
      clearTimeout(timer)
      timer = setTimeout(() => setMoments(undefined), LASTS)
    }),
  )
  return {
    who: createMemo(() => moments()?.flatMap(({ who }) => who) ?? []),
    Banner: () => (
      <Show when={moments()} keyed>
        {(shown) => (
          <div class="moment" aria-hidden="true">
            <For each={shown}>{({ kind, text }) => <p class={kind}>{text}</p>}</For>
          </div>
        )}
      </Show>
    ),
  }
}
