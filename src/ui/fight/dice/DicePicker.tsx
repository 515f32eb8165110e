import { createSignal, type JSX } from 'solid-js'
import { makeDice, signed } from '../../../rules/dice'
import { Stepper } from '../../kit/choices'
import { Button, Row } from '../../kit/controls'
import { Pad } from '../../kit/pads'

const KINDS = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20']

/** Builds dice notation by taps. */
export function DicePicker(props: { onRoll(notation: string): void; before?: JSX.Element }): JSX.Element {
  const [count, setCount] = createSignal(1)
  const [kind, setKind] = createSignal('d6')
  const [bonus, setBonus] = createSignal(0)
  const notation = (): string =>
    makeDice({ pools: [{ count: count(), sides: Number(kind().slice(1)) }], bonus: bonus(), times: 1 })
  return (
    <>
      <Pad bare label="Kind of die" values={KINDS} picked={kind()} onPick={setKind} />
      <Stepper label="How many dice" value={count()} least={1} most={99} onChange={setCount} />
      <Stepper label="Bonus" value={bonus()} shown={signed(bonus())} least={-99} most={99} onChange={setBonus} />
      <Row>
        {props.before}
        <Button look="primary" onClick={() => props.onRoll(notation())}>
          Roll {notation()}
        </Button>
      </Row>
    </>
  )
}
