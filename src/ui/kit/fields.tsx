import { createSignal, createUniqueId, For, type JSX, onMount, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'

const [numberField, setNumberField] = createSignal<HTMLInputElement>()

interface FieldProps {
  label: string
  value: string | undefined
  onInput(text: string): void
  error?: string
  note?: string
  placeholder?: string
  /** A number is typed on `FieldKeys`, which the same dialog must show, and never on the system keyboard. */
  kind?: 'text' | 'long' | 'number'
  wide?: boolean
  autofocus?: boolean
  onEnter?(): void
}

export function TextField(props: FieldProps): JSX.Element {
  const id = createUniqueId()
  type Typing<Event> = Event & { currentTarget: HTMLInputElement }
  return (
    <div class="field" classList={{ wide: props.wide ?? props.kind !== 'number', wrong: !!props.error }}>
      <label for={id}>{props.label}</label>
      <Dynamic
        component={props.kind === 'long' ? 'textarea' : 'input'}
        id={id}
        value={props.value ?? ''}
        placeholder={props.placeholder}
        inputmode={props.kind === 'number' ? 'none' : undefined}
        autocomplete="off"
        // iOS raises its keyboard only for a focus given inside the tap, so this must not wait.
        ref={(input: HTMLElement) => props.autofocus && onMount(() => input.focus())}
        aria-invalid={!!props.error}
        aria-describedby={props.error ? `${id}-error` : undefined}
        onInput={(event: Typing<InputEvent>) => props.onInput(event.currentTarget.value)}
        onFocus={(event: Typing<FocusEvent>) => {
          setNumberField(props.kind === 'number' ? event.currentTarget : undefined)
          if (props.kind === 'number') event.currentTarget.select()
        }}
        onKeyDown={(event: KeyboardEvent) => {
          if (event.key !== 'Enter' || props.kind === 'long' || !props.onEnter) return
          event.preventDefault()
          props.onEnter()
        }}
      />
      <Show when={props.note}>
        <p class="warning">{props.note}</p>
      </Show>
      <Show when={props.error}>
        <p class="error" id={`${id}-error`} role="alert">
          {props.error}
        </p>
      </Show>
    </div>
  )
}

const KEYS = [...'1234567890+-/,']

function press(key: string): void {
  const input = numberField()
  if (!input) return
  const start = input.selectionStart ?? input.value.length
  const end = input.selectionEnd ?? start
  input.setRangeText(key, key === '' && start === end ? Math.max(0, start - 1) : start, end, 'end')
  input.dispatchEvent(new InputEvent('input', { bubbles: true }))
}

/** The keypad for whichever number field has the focus. Some phone keypads have no minus sign. */
export function FieldKeys(): JSX.Element {
  setNumberField(undefined)
  return (
    <Show when={numberField()}>
      <fieldset class="field-keys" aria-label="Keypad" onPointerDown={(event) => event.preventDefault()}>
        <For each={KEYS}>
          {(key) => (
            <button type="button" tabindex="-1" onClick={() => press(key)}>
              {key}
            </button>
          )}
        </For>
        <button type="button" tabindex="-1" aria-label="Delete" onClick={() => press('')}>
          ←
        </button>
      </fieldset>
    </Show>
  )
}
