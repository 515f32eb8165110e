import { For, type JSX } from 'solid-js'
import { SIDES, type Side } from '../../../fight/combatant'
import { AFFECTS, type AffectKind } from '../../../fight/deeds'
import { isUp } from '../../../fight/health'
import { idsOf } from '../../../fight/state'
import { Button, Row } from '../../kit/controls'
import { useFight } from '../context/controls'
import { AffectDialog } from '../lazy-dialogs'
import type { Taps } from './taps'

/** The toolbar while the targets of a spell, a healing or a trap are being picked. */
export default function Selecting(props: { taps: Taps; selected: ReadonlySet<string> }): JSX.Element {
  const { fight, dialogs } = useFight()
  const { taps } = props
  const pickAll = (side: Side): void =>
    taps.select(
      new Set([...props.selected, ...idsOf(fight().roster.filter((each) => each.side === side && isUp(each)))]),
    )
  function affect(kind: AffectKind): void {
    const deed = { kind, targets: [...props.selected], actor: taps.up().length === 1 ? taps.up()[0]?.id : undefined }
    dialogs.show(() => <AffectDialog {...deed} onDone={() => taps.select(undefined)} />)
  }
  return (
    <>
      <div class="status">
        <p role="status">
          {props.selected.size > 0
            ? `${props.selected.size} picked`
            : 'Tap everyone it touches. A group’s name picks all of it.'}
        </p>
      </div>
      <Row>
        <For each={SIDES}>
          {(side) => (
            <Button look="quiet" onClick={() => pickAll(side)}>
              {side === 'party' ? 'Whole party' : 'All foes'}
            </Button>
          )}
        </For>
        <Button look="quiet" shortcut="Escape" onClick={() => taps.select(undefined)}>
          Cancel
        </Button>
      </Row>
      <div class="tools">
        <For each={AFFECTS}>
          {(kind) => (
            <Button disabled={props.selected.size === 0} onClick={() => affect(kind)}>
              {kind}
            </Button>
          )}
        </For>
      </div>
    </>
  )
}
