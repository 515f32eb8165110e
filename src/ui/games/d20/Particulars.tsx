import { type JSX, Show } from 'solid-js'
import { type Members, mention, unitIdOf } from '../../../fight/names'
import { checksMorale } from '../../../games/d20/nerve'
import { gameOf } from '../../../games/registry'
import { d20Chance, meets } from '../../../rules/d20'
import { percent } from '../../../rules/dice'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Button, Row, upTo } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { Pad } from '../../kit/pads'
import { MoraleDialog } from './Morale'

export function SaveDialog(props: { target: string }): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const { target } = props
  const someone = useCombatant(() => target)
  const need = (): number | undefined => gameOf(fight()).saveOf(someone())
  const save = (result: { saved?: boolean; faces?: number[] }): void => send({ type: 'Save', target, ...result }, close)
  return (
    <Dialog
      title={`A save for ${mention(someone())}`}
      subtitle={need() && `Needs ${need()}+ on a d20: ${percent(d20Chance(need() ?? 0))}.`}
    >
      <Pad
        label="The d20"
        values={upTo(20)}
        good={(face) => meets(face, need())}
        onPick={(face) => save({ faces: [face] })}
      />
      <Row>
        <Button onClick={() => save({ saved: false })}>Fails</Button>
        <Button onClick={() => save({ saved: true })}>Saves</Button>
        <RollForMe onClick={() => save({})} />
      </Row>
    </Dialog>
  )
}

export function Particulars(props: { members: Members }): JSX.Element {
  const { send, dialogs } = useFight()
  const close = useClose()
  const [first, second] = props.members
  return (
    <>
      <Show when={!second && props.members[0].stunted}>
        <Button look="small" hint="takes the action" onClick={() => send({ type: 'Recover', actor: first.id }, close)}>
          Recover
        </Button>
      </Show>
      <Show when={!second}>
        <Button look="small" onClick={() => dialogs.show(() => <SaveDialog target={first.id} />)}>
          Saving throw
        </Button>
      </Show>
      <Show when={checksMorale(first)}>
        <Button look="small" onClick={() => dialogs.show(() => <MoraleDialog unit={unitIdOf(first)} />)}>
          Morale
        </Button>
      </Show>
    </>
  )
}
