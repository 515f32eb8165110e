import type { JSX } from 'solid-js'
import { createMemo, onCleanup, onMount, Show } from 'solid-js'
import { useClose } from '../../kit/Dialog'
import { holdBack } from '../../kit/router'
import { useFight } from '../context/controls'

/** The game's dialog for whichever question is open. */
export function OpenQuestion(): JSX.Element {
  const { fight, view } = useFight()
  const close = useClose()
  return (
    <Show when={fight().question?.name} keyed>
      {(name) => {
        // A dialog can be read once more as it goes, and must not then be handed the next question's data.
        const about = createMemo((last) => (fight().question?.name === name ? fight().question?.about : last))
        const Question = view.questions[name]
        // Its dialog may still be loading, and Back must not leave the screen meanwhile.
        onMount(() => Question && onCleanup(holdBack(() => close())))
        return Question && <Question about={about()} />
      }}
    </Show>
  )
}
