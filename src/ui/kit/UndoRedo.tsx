import { type JSX, Show } from 'solid-js'
import type { Typed } from '../../log/by-type'
import { factsIn } from '../../log/history'
import type { Journal } from '../../log/journal'
import { Button, Row } from './controls'

interface Props<State, Event extends Typed> {
  journal: Journal<State, Event>
  /** What to call an action that begins with this event. One with no name is not offered. */
  nameOf(event: Event): string | undefined
  onChoose(which: 'Undo' | 'Redo'): void
}

/** Undo and Redo for a log outside a fight, each saying what it would reverse. */
export function UndoRedo<State, Event extends Typed>(props: Props<State, Event>): JSX.Element {
  const called = (which: 'undoable' | 'redoable'): string | undefined => {
    const { entries, history } = props.journal
    const entry = entries.findLast(({ id }) => id === history[which])
    const first = entry && factsIn(entry)[0]
    return first && props.nameOf(first)
  }
  return (
    <Show when={!props.journal.unreadable && (called('undoable') || called('redoable'))}>
      <Row>
        <Show when={called('undoable')}>
          <Button look="small" onClick={() => props.onChoose('Undo')}>
            Undo {called('undoable')}
          </Button>
        </Show>
        <Show when={called('redoable')}>
          <Button look="small" onClick={() => props.onChoose('Redo')}>
            Redo {called('redoable')}
          </Button>
        </Show>
      </Row>
    </Show>
  )
}
