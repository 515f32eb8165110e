import { dequal } from 'dequal'
import { createEffect, on } from 'solid-js'
import { hpOf } from '../../fight/derived'
import { isUp } from '../../fight/health'
import type { BoardSection } from '../../games/kit/board'
import './board.css'
import { createMemo, createSignal, For, Index, type JSX, onCleanup, onMount, Show } from 'solid-js'
import type { Combatant } from '../../fight/combatant'
import { unitsOf } from '../../fight/names'
import { hasTurnLeft, isTargetable } from '../../fight/turns'
import { marksOf } from '../sheets/describe'
import { foldingFor } from './fold'
import { Chips, GroupName, GroupRow, SingleRow, seenAs } from './rows'
import { type BoardView, Viewing } from './view'

interface Props {
  view: BoardView
  sections: BoardSection[]
  /** Beside a section's title. */
  aside?(section: () => BoardSection): JSX.Element
  children?: JSX.Element
}

function Units(props: { members: Combatant[]; chips: boolean; children: JSX.Element }): JSX.Element {
  const units = createMemo(() => new Map(unitsOf(props.members).map((unit) => [unit.id, unit])))
  return (
    <div class={props.chips ? 'chips' : 'stack tight'}>
      <For each={[...units().keys()]}>
        {(id) => (
          <Show when={units().get(id)}>
            {(unit) => {
              const first = createMemo(() => unit().members[0], undefined, { equals: dequal })
              return (
                <Show
                  when={props.chips}
                  fallback={
                    <Show when={unit().grouped} fallback={<SingleRow someone={first()} />}>
                      <GroupRow unit={unit()} />
                    </Show>
                  }
                >
                  <Show when={unit().grouped}>
                    <GroupName unit={unit()} folded />
                  </Show>
                  <Chips members={unit().members} />
                </Show>
              )
            }}
          </Show>
        )}
      </For>
      {props.children}
    </div>
  )
}

/** What the bars above and below usually take, in rem. A good first guess saves drawing the board twice. */
const BARS = 11.5

const remInPx = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize)

export function Board(props: Props): JSX.Element {
  const { view } = props
  let element: HTMLDivElement | undefined
  const [room, setRoom] = createSignal({ width: innerWidth / 16 - 1.25, height: innerHeight / 16 - BARS })
  onMount(() => {
    const observer = new ResizeObserver(([entry]) => {
      const rem = remInPx()
      if (entry) setRoom({ width: entry.contentRect.width / rem, height: entry.contentRect.height / rem })
    })
    if (element) observer.observe(element)
    onCleanup(() => observer.disconnect())
  })

  const actor = createMemo(() => view.up[0]?.id)
  createEffect(
    on(actor, () => requestAnimationFrame(() => element?.querySelector('.up')?.scrollIntoView({ block: 'nearest' })), {
      defer: true,
    }),
  )
  const [unfolded, setUnfolded] = createSignal(false)
  // The players know their own numbers, and have come to look at the foes.
  const isActing = ({ members }: BoardSection): boolean =>
    members.some(({ id, side }) => (view.players ? side === 'foes' : id === view.up[0]?.id))
  // A character who is down is never out of mind, and a sleeper or a runaway can still be struck.
  const staysShown = (someone: Combatant): boolean =>
    isUp(someone) ||
    someone.role === 'character' ||
    (view.fight.stage === 'acting' && hasTurnLeft(view.fight, someone)) ||
    (['asleep', 'fled'].includes(someone.status) && isTargetable(view.fight, someone))
  const folding = createMemo(() =>
    foldingFor(props.sections, {
      ...room(),
      isActing,
      staysShown,
      hasBar: (someone) => hpOf(someone) !== undefined,
      hasTags: (someone) =>
        !isUp(someone) || marksOf(someone, view.fight.settings).length + seenAs(view, someone).length > 0,
    }),
  )

  return (
    <Viewing.Provider value={view}>
      <div class="board" ref={element}>
        <Index each={props.sections}>
          {(section) => {
            const out = createMemo(() =>
              folding().out ? section().members.filter((someone) => !staysShown(someone)).length : 0,
            )
            return (
              <section aria-label={section().title}>
                <div class="heading">
                  <h2>{section().title}</h2>
                  {props.aside?.(section)}
                </div>
                <Units
                  members={out() > 0 && !unfolded() ? section().members.filter(staysShown) : section().members}
                  chips={isActing(section()) ? folding().acting : folding().waiting}
                >
                  <Show when={out() > 0}>
                    <button
                      type="button"
                      class="chip title count"
                      aria-expanded={unfolded()}
                      onClick={() => setUnfolded(!unfolded())}
                    >
                      {unfolded() ? 'Hide' : ''} {out()} out
                    </button>
                  </Show>
                </Units>
              </section>
            )
          }}
        </Index>
        {props.children}
      </div>
    </Viewing.Provider>
  )
}
