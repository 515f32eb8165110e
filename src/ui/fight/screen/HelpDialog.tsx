import type { JSX } from 'solid-js'
import { Dialog } from '../../kit/Dialog'
import { Table } from '../../kit/Table'
import { useFight } from '../context/controls'

const KEYS = [
  ['Arrows', 'Move over the board. Enter taps.'],
  ['T', 'Go to the first target'],
  ['1 to 9, 0', 'That number, or 10, on the open pad'],
  ['R', 'Roll for me'],
  ['N', 'Next turn, or roll initiative'],
  ['E', 'End the whole side’s turn'],
  ['O', 'Other things that the actor can do'],
  ['U, Y', 'Undo, Redo'],
  ['A, S, L', 'Add, Effect, Log'],
  ['Esc', 'Close the pad or the sheet'],
  ['?', 'This list'],
  ['← → P', 'In a replay: step, and play'],
]

const D20_KEYS = [
  ['M', 'Miss'],
  ['P, F', 'The party, or the foes, go first'],
]

const WITH_A_D20 = 'Roll the d20 against the number shown, then tap the damage rolled, or Miss.'
const WITH_A_POOL =
  'The player rolls their Fighting dice and one more, the Locator, which says where the blow lands. Tap the Locator and the die that they keep. When a monster attacks, its target rolls instead, and keeps a low die.'

export default function HelpDialog(): JSX.Element {
  const { rollsD20 } = useFight().view
  return (
    <Dialog title="How to play">
      <p>
        Whoever is outlined is acting. <strong>Tap someone on the other side</strong> to attack them.{' '}
        {rollsD20 ? WITH_A_D20 : WITH_A_POOL} While that pad is open, a tap on the board changes the target.
      </p>
      <p>
        <strong>Tap someone on the acting side</strong> to let them act instead, and again to open their sheet.
      </p>
      <p>
        Spells and other actions lie beside the weapons. <strong>Effect</strong> picks the targets of anything else.{' '}
        <strong>Undo</strong> takes back anything.
      </p>
      <Table caption="Keyboard shortcuts" head={['Key', 'Does']} rows={rollsD20 ? [...KEYS, ...D20_KEYS] : KEYS} />
    </Dialog>
  )
}
