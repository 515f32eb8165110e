import type { JSX } from 'solid-js'
import { Dialog } from '../../kit/Dialog'
import { Table } from '../../kit/Table'

const KEYS = [
  ['Arrows', 'Move over the board. Enter taps.'],
  ['T', 'Go to the first target'],
  ['1 to 9, 0', 'That number, or 10, on the open pad'],
  ['M', 'Miss'],
  ['R', 'Roll for me'],
  ['N', 'Next turn, or roll initiative'],
  ['E', 'End the whole side’s turn'],
  ['O', 'Other things that the actor can do'],
  ['P, F', 'The party, or the foes, go first'],
  ['U, Y', 'Undo, Redo'],
  ['A, S, L', 'Add, Effect, Log'],
  ['Esc', 'Close the pad or the sheet'],
  ['?', 'This list'],
  ['← → P', 'In a replay: step, and play'],
]

export default function HelpDialog(): JSX.Element {
  return (
    <Dialog title="How to play">
      <p>
        Whoever is outlined is acting. <strong>Tap someone on the other side</strong> to attack them, then tap the
        damage rolled, or Miss. While that pad is open, a tap on the board changes the target.
      </p>
      <p>
        <strong>Tap someone on the acting side</strong> to let them act instead, and again to open their sheet.
      </p>
      <p>
        Spells and other actions lie beside the weapons. <strong>Effect</strong> picks the targets of anything else.{' '}
        <strong>Undo</strong> takes back anything.
      </p>
      <Table caption="Keyboard shortcuts" head={['Key', 'Does']} rows={KEYS} />
    </Dialog>
  )
}
