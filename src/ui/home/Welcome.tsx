import type { JSX } from 'solid-js'

export const Welcome = (): JSX.Element => (
  <div class="welcome">
    <img src="icon.svg" alt="" width="72" height="72" />
    <p>
      Run an old-school fight faster than on paper. See the stakes before each roll, undo anything, and replay the night
      afterwards.
    </p>
  </div>
)
