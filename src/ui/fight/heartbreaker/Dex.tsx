import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { canKeepOrder, unrolled } from '../../../fight/core/order'
import { find } from '../../../fight/core/state'
import { dexSlots } from '../../../fight/heartbreaker/dex'
import { percent } from '../../../rules/dice'
import { poolChance } from '../../../rules/heartbreaker'
import { Button, Row, toggled } from '../../kit/controls'
import { Sheet, useClose } from '../../kit/Sheet'
import { RollForMe, Why } from '../parts'
import { Surprise } from '../Surprise'
import { useTable } from '../table'

/** Tick who rolled a 6, and go. */
function Passes(props: { before?: JSX.Element }): JSX.Element {
  const { fight, send } = useTable()
  const close = useClose()
  const [passed, setPassed] = createSignal<string[]>([])
  const slots = createMemo(() => unrolled(fight(), dexSlots(fight())))
  const odds = (key: string): string | undefined => {
    const dice = find(fight(), key)?.dex
    return dice === undefined ? undefined : `${dice}d6 · ${percent(poolChance(dice))}`
  }
  return (
    <fieldset class="stack tight" aria-label="Initiative">
      <p class="caption">Tap each who passes DEX with a 6.</p>
      <div class="row">
        <For each={slots()}>
          {({ key, name }) => (
            <Button
              look="small"
              pressed={passed().includes(key)}
              hint={odds(key)}
              onClick={() => setPassed(toggled(passed(), key))}
            >
              {name}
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

export function DexSheet(): JSX.Element {
  const { send } = useTable()
  const close = useClose()
  return (
    <Sheet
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
    </Sheet>
  )
}

export function DexBar(): JSX.Element {
  const { fight, send, sheets } = useTable()
  return (
    <Passes
      before={
        <>
          <Show when={fight().stage === 'setup'}>
            <Button look="small" onClick={() => sheets.show(() => <DexSheet />)}>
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
