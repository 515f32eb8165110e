import { type JSX, Show } from 'solid-js'
import type { WantedRoll } from '../../../fight/effects/use'
import { mention } from '../../../fight/names'
import { rangeOfDice } from '../../../rules/dice-range'
import { numbersTo } from '../../kit/controls'
import { AmountPad, Pad } from '../../kit/pads'

const PURPOSES = { turning: 'To turn', pool: 'HD taken', howMany: 'How many', damage: 'Damage', healing: 'Healing' }

/** Up to this many totals each have a key of their own. */
const MOST_KEYS = 18

/** The keys for one of an action's rolls. */
export function Total(props: { roll: WantedRoll; onPick(total: number): void; children: JSX.Element }): JSX.Element {
  const range = (): ReturnType<typeof rangeOfDice> => rangeOfDice(props.roll.dice ?? '')
  function label(): string {
    const { purpose, target, dice } = props.roll
    return `${PURPOSES[purpose]}${target ? ` to ${mention(target)}` : ''}${dice ? `: ${dice}` : ''}`
  }
  function everyTotal(): number[] | undefined {
    const { least = -1, most = 0 } = range() ?? {}
    const isAmount = props.roll.purpose === 'damage' || props.roll.purpose === 'healing'
    return !isAmount && least >= 0 && most - least < MOST_KEYS ? numbersTo(most, least) : undefined
  }
  /** For dice that often pass 12, the twelve keys lie around their average. */
  function lowestKey(): number | undefined {
    const { least = 0, most = 0 } = range() ?? {}
    const from = Math.floor((least + most) / 2) - 5
    return most > 12 && from > 1 ? from : undefined
  }
  return (
    <Show
      when={everyTotal()}
      fallback={<AmountPad label={label()} from={lowestKey()} onPick={props.onPick} after={props.children} />}
    >
      {(values) => (
        <>
          <Pad label={label()} values={values()} onPick={props.onPick} />
          {props.children}
        </>
      )}
    </Show>
  )
}
