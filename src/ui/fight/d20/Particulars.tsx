import { type JSX, Show } from 'solid-js'
import { type Members, mention, unitIdOf } from '../../../fight/core/names'
import { gameOf } from '../../../fight/games'
import { d20Chance } from '../../../rules/d20'
import { percent } from '../../../rules/dice'
import { Button, Row, upTo } from '../../kit/controls'
import { Pad } from '../../kit/pads'
import { Sheet, useClose } from '../../kit/Sheet'
import { RollForMe } from '../parts'
import { useCombatant, useTable } from '../table'
import { MoraleSheet } from './Morale'

export function SaveSheet(props: { target: string }): JSX.Element {
  const { fight, send } = useTable()
  const close = useClose()
  const { target } = props
  const someone = useCombatant(() => target)
  const need = (): number | undefined => gameOf(fight()).saveOf(someone())
  const save = (result: { saved?: boolean; faces?: number[] }): void => send({ type: 'Save', target, ...result }, close)
  return (
    <Sheet
      title={`A save for ${mention(someone())}`}
      subtitle={need() && `Needs ${need()}+ on a d20: ${percent(d20Chance(need() ?? 0))}.`}
    >
      <Pad
        label="The d20"
        values={upTo(20)}
        good={(face) => face >= (need() ?? Infinity)}
        onPick={(face) => save({ faces: [face] })}
      />
      <Row>
        <Button onClick={() => save({ saved: false })}>Fails</Button>
        <Button onClick={() => save({ saved: true })}>Saves</Button>
        <RollForMe onClick={() => save({})} />
      </Row>
    </Sheet>
  )
}

export function Particulars(props: { members: Members }): JSX.Element {
  const { send, sheets } = useTable()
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
        <Button look="small" onClick={() => sheets.show(() => <SaveSheet target={first.id} />)}>
          Saving throw
        </Button>
      </Show>
      <Show when={first.role !== 'character'}>
        <Button look="small" onClick={() => sheets.show(() => <MoraleSheet unit={unitIdOf(first)} />)}>
          Morale
        </Button>
      </Show>
    </>
  )
}
