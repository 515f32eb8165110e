import { createSignal, For, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/core/combatant'
import { mention, nameOf } from '../../../fight/core/names'
import { find } from '../../../fight/core/state'
import { addsDie, moraleDiceOf } from '../../../fight/heartbreaker/hirelings'
import { percent } from '../../../rules/dice'
import { poolChance } from '../../../rules/heartbreaker'
import { Button, Check, Row } from '../../kit/controls'
import { Sheet, useClose } from '../../kit/Sheet'
import { TextSheet } from '../../kit/TextSheet'
import { RollForMe, Why } from '../parts'
import { useCombatant, useTable } from '../table'

export function MoraleTest(props: { hireling: string; atStake?: boolean }): JSX.Element {
  const { send } = useTable()
  const close = useClose()
  const hireling = useCombatant(() => props.hireling)()
  const [atStake, setAtStake] = createSignal(!!props.atStake)
  const dice = moraleDiceOf(hireling)
  const test = (passed?: boolean): void =>
    send({ type: 'TestHireling', hireling: hireling.id, atStake: atStake(), passed }, close)
  return (
    <Sheet
      title={`Morale: ${nameOf(hireling)}`}
      subtitle={
        <>
          Any 6 on {dice}d6 passes: {percent(poolChance(dice))}. <Why topic="hirelings" />
        </>
      }
    >
      <Check checked={atStake()} onChange={setAtStake}>
        Their life is at stake
      </Check>
      <Row>
        <Button hint={atStake() ? 'routs or gives up' : 'routs'} onClick={() => test(false)}>
          Fails
        </Button>
        <Button hint={atStake() ? 'does it, then flees' : 'obeys'} onClick={() => test(true)}>
          Passes
        </Button>
        <RollForMe onClick={() => test()} />
      </Row>
    </Sheet>
  )
}

export function HirelingOrders(props: { hireling: Combatant }): JSX.Element {
  const { fight, send, sheets } = useTable()
  const close = useClose()
  const { id: hireling, employer } = props.hireling
  const fights = (): boolean => addsDie(fight(), props.hireling)
  const title = `Name ${mention(props.hireling)}`
  const naming = (): JSX.Element => (
    <TextSheet
      title={title}
      label="Their name"
      kind="name"
      onDone={(name) => send({ type: 'NameHireling', hireling, name })}
    />
  )
  return (
    <>
      <Button look="small" onClick={() => sheets.show(() => <MoraleTest hireling={hireling} />)}>
        Order forward
      </Button>
      <Show when={fights() || props.hireling.holdsBack}>
        <Button
          look="small"
          hint={fights() && 'adds no die'}
          onClick={() => send({ type: 'PostHireling', hireling, holdsBack: fights() }, close)}
        >
          {fights() ? 'Hold back' : 'To their station'}
        </Button>
      </Show>
      <Show when={props.hireling.hireling === 'bearer' && find(fight(), employer)}>
        {(to) => (
          <For each={['spear', 'shield'] as const}>
            {(item) => (
              <Button
                look="small"
                hint={`to ${nameOf(to())}`}
                onClick={() => send({ type: 'ThrowGear', hireling, target: to().id, item }, close)}
              >
                Throw a {item}
              </Button>
            )}
          </For>
        )}
      </Show>
      <Button look="small" onClick={() => sheets.show(naming)}>
        Give a name
      </Button>
    </>
  )
}
