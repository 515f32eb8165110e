import { type Accessor, createEffect, createSignal, on, onCleanup, onMount } from 'solid-js'
import { sumOf } from '../../rules/dice'

/**
 * The ways that the board saves room, each a class in `density.css`. They are taken in this order until it fits.
 * Both sides act in every round and no card may move in one, so it is always the foes who give way first.
 */
const SAVINGS = ['tight-foes', 'tight-party', 'folded', 'paired', 'thirds'] as const
type Saving = (typeof SAVINGS)[number]

interface Fitting {
  board(): HTMLElement
  /** It is fitted again whenever this changes, or the screen does. */
  when: Accessor<unknown>
  /** Pixels that something passing, such as the pad, has taken from the board. */
  borrowed?(): number
  /** Pixels that a reminder may yet want. They are found only by savings that hide nothing. */
  spare?(): number
}

/** Lets the browser lay the board out with one more saving at a time, keeping those that help, until it fits. */
export function createDensity({ board, when, borrowed, spare }: Fitting): Accessor<readonly Saving[]> {
  const [savings, setSavings] = createSignal<readonly Saving[]>([])
  function fits(toSpare = 0): boolean {
    const ends = [...board().querySelectorAll<HTMLElement>('.cards')].map(
      (cards) => cards.getBoundingClientRect().bottom,
    )
    return (
      Math.max(...ends) + board().scrollTop + toSpare <= board().getBoundingClientRect().bottom + (borrowed?.() ?? 0)
    )
  }
  const heightOfCards = (): number => sumOf([...board().querySelectorAll('.cards')].map((cards) => cards.clientHeight))
  function fit(): void {
    if (savings().length > 0) setSavings([])
    for (const saving of SAVINGS) {
      if (fits(saving.startsWith('tight') ? spare?.() : 0)) return
      const [kept, height] = [savings(), heightOfCards()]
      setSavings([...kept, saving])
      // A board that must scroll anyway keeps its two columns, which are easier to read.
      if (heightOfCards() >= height || (saving === 'thirds' && !fits())) setSavings(kept)
    }
  }
  // Inside an effect Solid would hold back each step's changes, and there would be nothing to measure.
  createEffect(on(when, () => queueMicrotask(fit), { defer: true }))
  onMount(() => {
    const observer = new ResizeObserver(fit)
    // The top bar grows with the text.
    for (const part of document.querySelectorAll('.screen, .top-bar')) observer.observe(part)
    onCleanup(() => observer.disconnect())
  })
  return savings
}
