import { createSignal, createUniqueId, For, type JSX, onMount, Show } from 'solid-js'

const [numberField, setNumberField] = createSignal<HTMLInputElement>()

interface FieldProps {
  label: string
  value: string | undefined
  onInput(text: string): void
  error?: string
  note?: string
  placeholder?: string
  /** A number is typed on `FieldKeys`, which the same dialog must show, and never on the system keyboard. */
  kind?: 'text' | 'long' | 'lines' | 'number'
  wide?: boolean
  autofocus?: boolean
  onEnter?(): void
}

export function TextField(props: FieldProps): JSX.Element {
  const id = createUniqueId()
  // iOS raises its keyboard only for a focus given inside the tap, so this must not wait.
  const focusIfAsked = (input: HTMLElement): void => void (props.autofocus && onMount(() => input.focus()))
  const errorId = (): string | undefined => (props.error ? `${id}-error` : undefined)
  function focused(input: HTMLInputElement): void {
    setNumberField(props.kind === 'number' ? input : undefined)
    if (props.kind === 'number') input.select()
  }
  function keyPressed(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !props.onEnter) return
    event.preventDefault()
    props.onEnter()
  }
  return (
    <div class="field" classList={{ wide: props.wide ?? props.kind !== 'number', wrong: !!props.error }}>
      <label for={id}>{props.label}</label>
      <Show
        when={props.kind !== 'long' && props.kind !== 'lines'}
        fallback={
          <textarea
            rows={props.kind === 'lines' ? 7 : undefined}
            id={id}
            value={props.value ?? ''}
            placeholder={props.placeholder}
            autocomplete="off"
            ref={focusIfAsked}
            aria-invalid={!!props.error}
            aria-describedby={errorId()}
            onInput={(event) => props.onInput(event.currentTarget.value)}
            onFocus={() => setNumberField(undefined)}
          />
        }
      >
        <input
          id={id}
          value={props.value ?? ''}
          placeholder={props.placeholder}
          inputmode={props.kind === 'number' ? 'none' : undefined}
          autocomplete="off"
          ref={focusIfAsked}
          aria-invalid={!!props.error}
          aria-describedby={errorId()}
          onInput={(event) => props.onInput(event.currentTarget.value)}
          onFocus={(event) => focused(event.currentTarget)}
          onKeyDown={keyPressed}
        />
      </Show>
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
