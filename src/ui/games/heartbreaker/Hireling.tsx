import { createSignal, For, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { mention, nameOf } from '../../../fight/names'
import { addsDie, moraleDiceOf, throwsGearTo } from '../../../games/heartbreaker/hirelings'
import { percent } from '../../../rules/dice'
import { poolChance } from '../../../rules/heartbreaker'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Button, Check, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { TextDialog } from '../../kit/TextDialog'
import { Why } from './Why'

export function MoraleTest(props: { hireling: string; atStake?: boolean }): JSX.Element {
  const { send } = useFight()
  const close = useClose()
  const hireling = useCombatant(() => props.hireling)()
  const [atStake, setAtStake] = createSignal(!!props.atStake)
  const dice = moraleDiceOf(hireling)
  const test = (passed?: boolean): void =>
    send({ type: 'TestHireling', hireling: hireling.id, atStake: atStake(), passed }, close)
  return (
    <Dialog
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
    </Dialog>
  )
}

export function HirelingOrders(props: { hireling: Combatant }): JSX.Element {
  const { fight, send, dialogs } = useFight()
  const close = useClose()
  const { id: hireling } = props.hireling
  const fights = (): boolean => addsDie(fight(), props.hireling)
  const title = `Name ${mention(props.hireling)}`
  const naming = (): JSX.Element => (
    <TextDialog
      title={title}
      label="Their name"
      kind="name"
      onDone={(name) => send({ type: 'NameHireling', hireling, name })}
    />
  )
  return (
    <>
      <Button look="small" onClick={() => dialogs.show(() => <MoraleTest hireling={hireling} />)}>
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
      <Show when={throwsGearTo(fight(), props.hireling)}>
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
      <Button look="small" onClick={() => dialogs.show(naming)}>
        Give a name
      </Button>
    </>
  )
}
