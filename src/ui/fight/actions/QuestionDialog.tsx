import Undo2 from 'lucide-solid/icons/undo-2'
import type { JSX } from 'solid-js'
import { createMemo, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { Command } from '../../../games/registry'
import { Button, Row } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { useFight } from '../context/controls'
import { AsPlayed } from './AsPlayed'

const damageIn = (answer: Command): string | undefined => ('damage' in answer ? `${answer.damage} damage` : undefined)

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

/** The open question, under what has happened so far. Closing it leaves it waiting. */
export function QuestionDialog(props: { title: string; subtitle?: JSX.Element; children: JSX.Element }): JSX.Element {
  const { latest, undo } = useFight()
  return (
    <Dialog
      title={props.title}
      subtitle={props.subtitle}
      actions={
        <Button look="icon" label="Undo this action" shortcut="u" onClick={undo}>
          <Undo2 />
        </Button>
      }
    >
      <AsPlayed />
      <p role="status">{latest()}</p>
      <SameAnswer />
      {props.children}
    </Dialog>
  )
}

/** The game's dialog for whichever question is open. */
export function OpenQuestion(): JSX.Element {
  const { fight, view } = useFight()
  return (
    <Show when={fight().question?.name} keyed>
      {(name) => {
        // A dialog can be read once more as it goes, and must not then be handed the next question's data.
        const about = createMemo((last) => (fight().question?.name === name ? fight().question?.about : last))
        return <Dynamic component={view.questions[name]} about={about()} />
      }}
    </Show>
  )
}
