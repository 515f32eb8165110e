import { Index, type JSX, Show } from 'solid-js'
import type { Hand } from '../../table/hand'
import { Bar, markText } from '../board/parts'

/** Unlike those on the board's cards, these wrap, so that none is out of sight. */
export const AllMarks = (props: { marks: Hand['marks'] }): JSX.Element => (
  <Index each={props.marks}>{(mark) => [' ', <b class={`mark ${mark().tone}`}>{markText(mark())}</b>]}</Index>
)

/** The player's own hit points, thresholds and gear. `children` go beside the hit points. */
export function Self(props: { hand: Hand; children?: JSX.Element }): JSX.Element {
  const next = (): number | undefined => props.hand.thresholds?.find((each) => each < (props.hand.hp?.left ?? 0))
  return (
    <section class={`card self party ${props.hand.hp?.level ?? ''}`} aria-label="Your character">
      <div class="listed">
        <p class="hp">
          <Show when={props.hand.hp} fallback={[props.hand.taken ?? 0, <small> taken</small>]}>
            {(hp) => [<span>{hp().left}</span>, <small>/{hp().most} hp</small>]}
          </Show>
        </p>
        {props.children}
      </div>
      <Bar hp={props.hand.hp} />
      <p class="particulars muted">
        <Show when={props.hand.thresholds}>
          {(thresholds) => (
            <span>
              Thresholds{' '}
              <Index each={thresholds()}>
                {(each, place) => (
                  <>
                    {place > 0 && ' · '}
                    <span classList={{ next: each() === next() }}>{each()}</span>
                  </>
                )}
              </Index>
            </span>
          )}
        </Show>
        <Index each={[...props.hand.guard, ...props.hand.gear]}>{(words) => [' ', <span>{words()}</span>]}</Index>
        <AllMarks marks={props.hand.marks} />
      </p>
    </section>
  )
}
