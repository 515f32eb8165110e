import { type JSX, Show } from 'solid-js'
import { factsIn, type Typed } from '../../log/history'
import { type Journal, redo, undo } from '../../log/journal'
import { WORLD } from '../../storage/world'
import { Button, Row } from './controls'

interface Props<State, Event extends Typed> {
  journal: Journal<State, Event>
  /** What to call an action that begins with this event. One with no name is not offered. */
  nameOf(event: Event): string | undefined
  onChange(journal: Journal<State, Event>): void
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
          <Button look="small" onClick={() => props.onChange(undo(props.journal, WORLD))}>
            Undo {called('undoable')}
          </Button>
        </Show>
        <Show when={called('redoable')}>
          <Button look="small" onClick={() => props.onChange(redo(props.journal, WORLD))}>
            Redo {called('redoable')}
          </Button>
        </Show>
      </Row>
    </Show>
  )
}
