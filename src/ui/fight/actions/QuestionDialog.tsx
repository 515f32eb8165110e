import { Undo2 } from 'lucide'
import type { JSX } from 'solid-js'
import { Show } from 'solid-js'
import type { Command } from '../../../games/registry'
import { Button, Row } from '../../kit/controls'
import { Icon } from '../../kit/Icon'
import { type OpenPad, useFight } from '../context/controls'
import { PadDialog, type PadProps } from './PadDialog'
import { Specials } from './Specials'

const damageIn = (answer: Command): string | undefined =>
  'damage' in answer && answer.damage !== undefined ? `${answer.damage} damage` : undefined

/** In a correction, gives the open question the answer it had, or gives every question to come theirs. */
function SameAnswer(): JSX.Element {
  const { answered, send } = useFight()
  function answerAll(): void {
    const answer = answered?.()
    if (answer) send(answer, answerAll)
  }
  return (
    <Show when={answered?.()}>
      {(answer) => (
        <Row>
          <Button look="small" hint={damageIn(answer())} onClick={() => send(answer())}>
            Same answer
          </Button>
          <Button look="primary" onClick={answerAll}>
            The rest as played
          </Button>
        </Row>
      )}
    </Show>
  )
}

interface QuestionProps extends PadProps {
  /** Where it is not simply the first two whom the question involves, or the target can still be changed. */
  openPad?: OpenPad
  /** Whether a blow is still to be settled, so that the Special text of both sides bears on the answer. */
  specials?: boolean
}

/** The pad for the open question, under what has happened so far. Closing it leaves it waiting. */
export function QuestionDialog(props: QuestionProps): JSX.Element {
  const { fight, latest, undo, showOnBoard } = useFight()
  const openPad: OpenPad = props.openPad ?? {
    get actors() {
      return fight().question?.involves.slice(0, 1) ?? []
    },
    get target() {
      return fight().question?.involves[1]
    },
  }
  showOnBoard(openPad)
  return (
    <PadDialog
      {...props}
      actions={
        <Button look="icon" label="Undo this action" shortcut="u" onClick={undo}>
          <Icon of={Undo2} />
        </Button>
      }
    >
      <Show when={props.specials}>
        <Specials actor={openPad.actors[0]} target={openPad.target} />
      </Show>
      <p role="status">{latest()}</p>
      <SameAnswer />
      {props.children}
    </PadDialog>
  )
}
