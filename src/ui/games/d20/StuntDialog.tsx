import { createSignal, type JSX, Show } from 'solid-js'
import { mention, mentionFirst } from '../../../fight/names'
import { meets } from '../../../rules/d20'
import { percent } from '../../../rules/dice'
import { dieChance } from '../../../rules/lethal'
import { ActionDialog } from '../../fight/actions/ActionDialog'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useFight } from '../../fight/context/controls'
import { Button, Check, Row } from '../../kit/controls'
import { useClose } from '../../kit/Dialog'
import { DieRow } from '../../kit/dice'
import { TextField } from '../../kit/fields'
import { type AttemptProps, createAttempt, Needed } from './attempt'
import { Why } from './Why'

export default function StuntDialog(props: AttemptProps & { staggers?: boolean; faces?: number[] }): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const attempt = createAttempt(props)
  const { cast, actor, target, ruling, note } = attempt
  const [staggers, setStaggers] = createSignal(props.staggers ?? true)
  const settle = (result: { worked?: boolean; faces?: number[] }): void =>
    send({ type: 'TryStunt', ...cast(), ...ruling(), note: note(), staggers: staggers(), ...result }, close)
  return (
    <ActionDialog
      title="Stunt"
      subtitle={
        <>
          {mentionFirst(actor())} on {mention(target())}. No damage. <Why topic="stunts" />
        </>
      }
      cast={cast()}
      onCast={attempt.setCast}
    >
      <TextField
        label="What is meant (optional)"
        placeholder="trip, shove, sand in the eyes"
        value={note()}
        onInput={attempt.setNote}
      />
      <Check checked={staggers()} onChange={setStaggers}>
        Leaves {mention(target())} Staggered
      </Check>
      <Show when={fight().settings.stunts === 'die'}>
        <Needed attempt={attempt} on={`on one die: ${percent(dieChance(attempt.prospect()?.need ?? 7))}`}>
          {(prospect) => (
            <>
              <DieRow
                label="The die"
                good={(face) => meets(face, prospect().need)}
                onPick={(face) => settle({ faces: [face] })}
              />
              <RollForMe onClick={() => settle({})} onSame={props.faces && (() => settle({ faces: props.faces }))} />
            </>
          )}
        </Needed>
      </Show>
      <Row>
        <Button onClick={attempt.back}>Back</Button>
        <Button onClick={() => settle({ worked: false })}>It fails</Button>
        <Button onClick={() => settle({ worked: true })}>It works</Button>
      </Row>
    </ActionDialog>
  )
}
