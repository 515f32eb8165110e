import { createSignal, For, type JSX, Show } from 'solid-js'
import { Button, numbersTo, Row } from './controls'

interface PadProps<Value> {
  label: string
  values: readonly Value[]
  onPick(value: Value): void
  picked?: Value
  hint?(value: Value): JSX.Element
  good?(value: Value): boolean
  /** The label is for screen readers only. */
  bare?: boolean
}

/** Six keys to a row. */
export const Pad = <Value extends number | string>(props: PadProps<Value>): JSX.Element => (
  <fieldset class="pad" aria-label={props.label}>
    <Show when={!props.bare}>
      <p class="caption">{props.label}</p>
    </Show>
    <For each={props.values}>
      {(value) => (
        <button
          type="button"
          classList={{ good: props.good?.(value) }}
          aria-pressed={'picked' in props ? props.picked === value : undefined}
          onClick={() => props.onPick(value)}
        >
          {value}
          {props.hint && [' ', <small>{props.hint(value)}</small>]}
        </button>
      )}
    </For>
  </fieldset>
)

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]
const MOST_DIGITS = 5

interface AmountProps {
  label: string
  onPick(amount: number): void
  /** The lowest key, for dice that seldom come to as little as 1. */
  from?: number
  /** A hit deals nothing, so one key stands in for the amounts. */
  harmless?: boolean
  /** Buttons for the row beneath, on either side of "13 or more". */
  before?: JSX.Element
  after?: JSX.Element
}

/** Twelve amounts in one tap, and anything else by its digits. */
export function AmountPad(props: AmountProps): JSX.Element {
  const [digits, setDigits] = createSignal<string>()
  return (
    <Show
      when={digits() === undefined}
      fallback={
        <>
          <fieldset class="pad" aria-label={props.label}>
            <p class="caption">
              {props.label}: <output>{digits() || '…'}</output>
            </p>
            <For each={DIGITS}>
              {(digit) => (
                <Button onClick={() => setDigits((typed) => `${typed}${digit}`.slice(0, MOST_DIGITS))}>{digit}</Button>
              )}
            </For>
            <button
              type="button"
              class="double"
              aria-label="Delete"
              onClick={() => setDigits((typed) => typed?.slice(0, -1))}
            >
              ←
            </button>
          </fieldset>
          <Row>
            <Button onClick={() => setDigits(undefined)}>Back</Button>
            <Button
              look="primary"
              disabled={!digits()}
              onClick={() => {
                const amount = Number(digits())
                setDigits(undefined)
                props.onPick(amount)
              }}
            >
              Enter {digits()}
            </Button>
          </Row>
        </>
      }
    >
      {props.harmless ? (
        <Button look="large" onClick={() => props.onPick(0)}>
          Hit, for no damage
        </Button>
      ) : (
        <Pad label={props.label} values={numbersTo((props.from ?? 1) + 11, props.from)} onPick={props.onPick} />
      )}
      <Row>
        {props.before}
        <Button onClick={() => setDigits('')}>
          {props.harmless ? 'Damage…' : props.from ? 'More or less' : '13 or more'}
        </Button>
        {props.after}
      </Row>
    </Show>
  )
}
