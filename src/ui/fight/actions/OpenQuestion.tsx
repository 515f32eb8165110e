import type { JSX } from 'solid-js'
import { createMemo, Show } from 'solid-js'
import { DialogComing } from '../../kit/Dialog'
import { useFight } from '../context/controls'

/** The game's dialog for whichever question is open. */
export function OpenQuestion(): JSX.Element {
  const { fight, view } = useFight()
  return (
    <Show when={fight().question?.name} keyed>
      {(name) => {
        // A dialog can be read once more as it goes, and must not then be handed the next question's data.
        const about = createMemo((last) => (fight().question?.name === name ? fight().question?.about : last))
        const Question = view.questions[name]
        return (
          Question && (
            <>
              <DialogComing />
              <Question about={about()} />
            </>
          )
        )
      }}
    </Show>
  )
}
