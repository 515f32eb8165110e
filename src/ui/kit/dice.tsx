import { createSignal, For, type JSX } from 'solid-js'
import { FACES } from '../../rules/dice'

/** Cells of a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

export const Pips = (props: { face: number }): JSX.Element => (
  <svg viewBox="0 0 36 36" class="pips" aria-hidden="true">
    <For each={PIPS[props.face]}>
      {(cell) => <circle cx={6 + (cell % 3) * 12} cy={6 + Math.floor(cell / 3) * 12} r="3.8" />}
    </For>
  </svg>
)

interface DieProps {
  label: string
  picked?: number
  good?(face: number): boolean
  onPick(face: number): void
}

/** One real d6: tap the face it shows. */
export const DieRow = (props: DieProps): JSX.Element => (
  <fieldset class="pad dice" aria-label={props.label}>
    <For each={FACES}>
      {(face) => (
        <button
          type="button"
          classList={{ good: props.good?.(face) }}
          aria-label={`${face}${props.good?.(face) ? ', a success' : ''}`}
          aria-pressed={props.picked === face}
          onClick={() => props.onPick(face)}
        >
          <Pips face={face} />
        </button>
      )}
    </For>
  </fieldset>
)

/** Two real d6, entered in either order. */
export function TwoDice(props: { good?(face: number): boolean; onPick(faces: number[]): void }): JSX.Element {
  const [faces, setFaces] = createSignal<(number | undefined)[]>([undefined, undefined])
  const pick = (die: number, face: number): void => {
    const shown = setFaces((known) => known.with(die, face)).filter((each) => each !== undefined)
    if (shown.length === 2) props.onPick(shown)
  }
  return (
    <For each={['First die', 'Second die']}>
      {(label, die) => (
        <DieRow label={label} picked={faces()[die()]} good={props.good} onPick={(face) => pick(die(), face)} />
      )}
    </For>
  )
}
