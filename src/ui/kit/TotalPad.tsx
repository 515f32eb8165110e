import { type JSX, Show } from 'solid-js'
import { rangeOfDice } from '../../rules/dice-range'
import { numbersTo } from './controls'
import { notify } from './Notice'
import { AmountPad, Pad } from './pads'

const MOST_KEYS = 24

/** What some real dice came to: a key for each total, or digits where there are too many. */
export function TotalPad(props: { label: string; dice: string; onPick(total: number): void }): JSX.Element {
  const range = (): { least: number; most: number } => rangeOfDice(props.dice) ?? { least: 1, most: 1 }
  const label = (): string => `${props.label} (${props.dice})`
  function pick(total: number): void {
    const { least, most } = range()
    if (total < least || total > most) notify(`${props.dice} comes to between ${least} and ${most}.`)
    else props.onPick(total)
  }
  return (
    <Show
      when={range().most - range().least < MOST_KEYS}
      fallback={<AmountPad label={label()} from={range().least} onPick={pick} />}
    >
      <Pad label={label()} values={numbersTo(range().most, range().least)} onPick={pick} />
    </Show>
  )
}
