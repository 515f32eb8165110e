import type { JSX } from 'solid-js'

/** The one number that a roll turns on, large, beside how it was reached. */
export const Figure = (props: { value: string | number; children: JSX.Element }): JSX.Element => (
  <div class="figure">
    <strong>{props.value}</strong> <p>{props.children}</p>
  </div>
)
