import { type JSX, Show } from 'solid-js'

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

export const numbersTo = (most: number, from = 1): number[] =>
  Array.from({ length: most - from + 1 }, (_, place) => from + place)
