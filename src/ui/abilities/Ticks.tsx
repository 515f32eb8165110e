import './abilities.css'
import { For, type JSX } from 'solid-js'
import { toggled } from '../kit/choices'
import { Button } from '../kit/controls'

/** Small buttons, any number of them pressed. */
export const Ticks = <Value extends string>(props: {
  label: string
  options: readonly Value[]
  value: readonly Value[]
  onChange(value: Value[]): void
}): JSX.Element => (
  <fieldset class="ticks" aria-label={props.label}>
    <p class="caption">{props.label}</p>
    <For each={props.options}>
      {(option) => (
        <Button
          look="small"
          pressed={props.value.includes(option)}
          onClick={() => props.onChange(toggled(props.value, option))}
        >
          {option}
        </Button>
      )}
    </For>
  </fieldset>
)
