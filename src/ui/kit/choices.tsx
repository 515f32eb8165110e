import { createUniqueId, For, type JSX } from 'solid-js'
import { Button } from './controls'

interface ChoicesProps<Value> {
  label: string
  options: readonly (readonly [Value, string])[]
  value: NoInfer<Value> | undefined
  onChange(value: Value): void
}

/** A row of buttons, one of them pressed. */
export const Choices = <const Value,>(props: ChoicesProps<Value>): JSX.Element => (
  <fieldset class="row choices" aria-label={props.label}>
    <For each={props.options}>
      {([value, text]) => (
        <Button look="small" pressed={props.value === value} onClick={() => props.onChange(value)}>
          {text}
        </Button>
      )}
    </For>
  </fieldset>
)

export function Select(props: ChoicesProps<string>): JSX.Element {
  const id = createUniqueId()
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        onChange={({ currentTarget }) => {
          props.onChange(currentTarget.value)
          // One that is used as a menu goes back to its heading.
          if (props.value === '') currentTarget.value = ''
        }}
      >
        <For each={props.options}>
          {([value, text]) => (
            <option value={value} selected={value === props.value}>
              {text}
            </option>
          )}
        </For>
      </select>
    </div>
  )
}

interface StepperProps {
  label: string
  value: number
  shown?: string
  least: number
  most: number
  onChange(value: number): void
}

export const Stepper = (props: StepperProps): JSX.Element => (
  <fieldset class="stepper" aria-label={props.label}>
    <span>{props.label}</span>
    <Button
      look="small"
      label={`${props.label}: less`}
      disabled={props.value <= props.least}
      onClick={() => props.onChange(props.value - 1)}
    >
      −
    </Button>
    <output>{props.shown ?? props.value}</output>
    <Button
      look="small"
      label={`${props.label}: more`}
      disabled={props.value >= props.most}
      onClick={() => props.onChange(props.value + 1)}
    >
      +
    </Button>
  </fieldset>
)

/** The list with an item put in, or taken out if it was there. */
export const toggled = <Item,>(list: readonly Item[], item: Item): Item[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item]
