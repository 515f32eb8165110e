import { createSignal, type JSX, Show } from 'solid-js'
import { bonusesText } from '../../../fight/effects/in-force'
import { type SaveNeeded, saveNeeded } from '../../../fight/effects/saves'
import { type Members, mention, unitIdOf } from '../../../fight/names'
import { checksMorale } from '../../../games/d20/nerve'
import { dotted } from '../../../games/kit/sheet'
import { gameOf } from '../../../games/registry'
import { SAVES, type SaveKind } from '../../../rules/abilities/kinds'
import { d20Chance, meets } from '../../../rules/d20'
import { percent } from '../../../rules/dice'
import { RollForMe } from '../../fight/actions/AsPlayed'
import { useCombatant, useFight } from '../../fight/context/controls'
import { Choices } from '../../kit/choices'
import { Button, numbersTo, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { Pad } from '../../kit/pads'
import { MoraleDialog } from './Morale'

export function SaveDialog(props: { target: string }): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const { target } = props
  const someone = useCombatant(() => target)
  const [against, setAgainst] = createSignal<SaveKind>('spells')
  const needed = (): SaveNeeded =>
    saveNeeded({ fight: fight(), game: gameOf(fight()) }, someone(), { against: against() })
  const need = (): number | undefined => needed().need
  const save = (result: { saved?: boolean; faces?: number[] }): void =>
    send({ type: 'Save', target, against: against(), ...result }, close)
  return (
    <Dialog
      title={`A save for ${mention(someone())}`}
      subtitle={dotted([
        need() !== undefined && `Needs ${need()}+ on a d20: ${percent(d20Chance(need() ?? 0))}.`,
        bonusesText(needed().bonuses),
      ])}
    >
      <Show when={fight().settings.host === 'bx'}>
        <Choices
          label="Against"
          options={SAVES.map((each) => [each, each] as const)}
          value={against()}
          onChange={setAgainst}
        />
      </Show>
      <Pad
        label="The d20"
        values={numbersTo(20)}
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
