import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { canKeepOrder, unrolled } from '../../../fight/order'
import { find } from '../../../fight/state'
import { dexSlots } from '../../../games/heartbreaker/dex'
import { percent } from '../../../rules/dice'
import { poolChance } from '../../../rules/heartbreaker'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useFight } from '../../fight/context/controls'
import { Surprise } from '../../fight/order/Surprise'
import { toggled } from '../../kit/choices'
import { Button, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { Why } from './Why'

/** Tick who rolled a 6, and go. */
function Passes(props: { before?: JSX.Element }): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const [ticked, setTicked] = createSignal<string[]>([])
  const slots = createMemo(() => unrolled(fight(), dexSlots(fight())))
  /** Someone who was ticked may since have been tested, or have left. */
  const passed = (): string[] => ticked().filter((key) => slots().some((slot) => slot.key === key))
  const odds = (key: string): string | undefined => {
    const dice = find(fight(), key)?.dex
    return dice === undefined ? undefined : `${dice}d6 · ${percent(poolChance(dice))}`
  }
  return (
    <fieldset aria-label="Initiative">
      <div class="extra passes">
        <p class="caption whole-row">Tap each who passes DEX with a 6.</p>
        <For each={slots()}>
          {({ key, name }) => (
            <Button
              look="small"
              pressed={passed().includes(key)}
              hint={odds(key)}
              onClick={() => setTicked(toggled(passed(), key))}
            >
              <span>{name}</span>
            </Button>
          )}
        </For>
      </div>
      <Row>
        {props.before}
        <Button look="small" onClick={() => send({ type: 'TestDex', passed: passed() }, close)}>
          {passed().length === 0 ? 'All fail' : passed().length === slots().length ? 'All pass' : 'The rest fail'}
        </Button>
      </Row>
    </fieldset>
  )
}

export function DexDialog(): JSX.Element {
  const { send } = useFight()
  const close = useClose()
  return (
    <Dialog
      title="DEX tests"
      subtitle={
        <>
          A pass acts before the monsters. <Why topic="blows" />
        </>
      }
    >
      <Passes />
      <Surprise />
      <RollForMe onClick={() => send({ type: 'TestDex' }, close)} />
    </Dialog>
  )
}

export function DexBar(): JSX.Element {
  const { fight, send, dialogs } = useFight()
  return (
    <Passes
      before={
        <>
          <Show when={fight().stage === 'setup'}>
            <Button look="small" onClick={() => dialogs.show(() => <DexDialog />)}>
              Surprise…
            </Button>
          </Show>
          <Show when={canKeepOrder(fight())}>
            <Button look="small" onClick={() => send({ type: 'KeepOrder' })}>
              Same order
            </Button>
          </Show>
        </>
      }
    />
  )
}
