import { createUniqueId, For, type JSX, Show } from 'solid-js'

interface ButtonProps {
  onClick(): void
  children: JSX.Element
  /** A second, smaller line. */
  hint?: JSX.Element
  look?: 'primary' | 'quiet' | 'large' | 'good' | 'bad' | 'closed' | 'danger' | 'link' | 'icon' | 'small'
  pressed?: boolean
  disabled?: boolean
  label?: string
  shortcut?: string
}

export const Button = (props: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={props.look}
    aria-pressed={props.pressed}
    aria-label={props.label}
    aria-keyshortcuts={props.shortcut}
    disabled={props.disabled}
    onClick={() => props.onClick()}
  >
    {props.children}
    <Show when={props.hint}>
      {' '}
      <small>{props.hint}</small>
    </Show>
  </button>
)

export const Row = (props: { children: JSX.Element }): JSX.Element => <div class="row">{props.children}</div>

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

export const Check = (props: {
  checked: boolean
  onChange(checked: boolean): void
  children: JSX.Element
}): JSX.Element => (
  <label class="check">
    <input type="checkbox" checked={props.checked} onChange={(event) => props.onChange(event.currentTarget.checked)} />
    <span>{props.children}</span>
  </label>
)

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

export const upTo = (most: number, from = 1): number[] =>
  Array.from({ length: most - from + 1 }, (_, place) => from + place)

/** The list with an item put in, or taken out if it was there. */
export const toggled = <Item,>(list: readonly Item[], item: Item): Item[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item]
