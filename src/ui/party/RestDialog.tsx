import { createSignal, type JSX, Show } from 'solid-js'
import { resting } from '../../campaign/party'
import type { Combatant } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import { hpText } from '../../review/cards'
import { regainedText } from '../../review/rest'
import { LIMITS } from '../../rules/limits'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Choices } from '../kit/choices'
import { Button } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { AmountPad } from '../kit/pads'
import { TotalPad } from '../kit/TotalPad'

const WAYS = [
  ['same', 'The same for all'],
  ['dice', 'A roll each'],
] as const
/** B/X gives the first for a day's rest. */
const DICE = ['1d3', '1d4', '1d6', '1d6+1', '1d8'].map((dice) => [dice, dice] as const)

/** Asks each who is hurt in turn, and rests them all as one action. */
function RollEach(props: { stored: StoredCampaign }): JSX.Element {
  const { campaign, send } = props.stored
  const close = useClose()
  const hurt = resting(campaign()).filter(({ damage }) => damage > 0)
  const [dice, setDice] = createSignal('1d3')
  const [totals, setTotals] = createSignal<Record<string, number>>({})
  const [rested, setRested] = createSignal(false)
  const next = (): Combatant | undefined => hurt.find(({ id }) => !(id in totals()))
  const rest = (): void => void setRested(send({ type: 'RestOnDice', dice: dice(), totals: totals() }))
  function enter(id: string, total: number): void {
    setTotals({ ...totals(), [id]: total })
    if (!next()) rest()
  }
  const outcome = (was: Combatant): string => regainedText(was, campaign().party.find(({ id }) => id === was.id) ?? was)
  return (
    <Show
      when={!rested()}
      fallback={
        <>
          <p class="card notes" role="status">
            {hurt.map(outcome).join('\n') || 'Everyone has rested.'}
          </p>
          <Button look="primary" onClick={close}>
            Done
          </Button>
        </>
      }
    >
      <Choices label="The dice" options={DICE} value={dice()} onChange={setDice} />
      <Show when={next()} fallback={<p class="muted">Nobody present is hurt.</p>}>
        {(someone) => (
          <TotalPad
            label={`${nameOf(someone())}, ${hpText(someone())}`}
            dice={dice()}
            onPick={(total) => enter(someone().id, total)}
          />
        )}
      </Show>
      <Button look="quiet" onClick={rest}>
        {!next() ? 'Rest' : Object.keys(totals()).length > 0 ? 'Roll for the rest' : 'Roll for everyone'}
      </Button>
    </Show>
  )
}

export default function RestDialog(props: { stored: StoredCampaign }): JSX.Element {
  const close = useClose()
  const [way, setWay] = createSignal<(typeof WAYS)[number][0]>('same')
  const heal = (amount: number): void => void (props.stored.send({ type: 'Rest', amount }) && close())
  return (
    <Dialog title="Rest" subtitle="Everyone present regains hit points.">
      <Choices label="How much" options={WAYS} value={way()} onChange={setWay} />
      <Show when={way() === 'same'} fallback={<RollEach stored={props.stored} />}>
        <AmountPad
          label="Hit points regained"
          onPick={heal}
          after={<Button onClick={() => heal(LIMITS.amount)}>Full hp</Button>}
        />
      </Show>
    </Dialog>
  )
}
