import { createSignal, type JSX, Show } from 'solid-js'

const SHOWN_FOR = 5000

const [notice, setNotice] = createSignal<string>()
let timer: ReturnType<typeof setTimeout> | undefined

/** A passing message. It never covers a control for long, and never takes a tap. */
export function notify(message: string): void {
  setNotice(message)
  clearTimeout(timer)
  timer = setTimeout(() => setNotice(undefined), SHOWN_FOR)
}

export const Notice = (): JSX.Element => (
  <Show when={notice()}>
    <p class="notice" role="alert">
      {notice()}
    </p>
  </Show>
)
