import { isUp } from '../../fight/health'
import './board.css'
import './cards.css'
import './density.css'
import { dequal } from 'dequal/lite'
import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, onMount, Show } from 'solid-js'
import { SIDES, type Side } from '../../fight/combatant'
import { capitalised, unitsOf } from '../../fight/names'
import { isOutOfMind } from '../../fight/spotlight'
import { idsOf } from '../../fight/state'
import { areSame, ById } from './ById'
import { createDensity } from './density'
import { GroupCard } from './GroupCard'
import { SingleCard } from './SingleCard'
import { BoardContext, type BoardView } from './view'

interface Props {
  view: BoardView
  /** Beside a side's heading. */
  aside?(side: Side): JSX.Element
  /** Pixels that something passing, such as the pad, has taken from the board. */
  borrowed?(): number
  /** What fills the room under each side's cards. */
  underParty?: JSX.Element
  underFoes?: JSX.Element
}

/** Scrolls to the target, or else to whoever is acting, when either changes or the board is squeezed. */
function keepInSight(board: () => HTMLElement, view: BoardView): void {
  const scroll = (): void =>
    board()
      .querySelector(view.target ? '.target' : '.up')
      ?.scrollIntoView({ block: 'nearest' })
  const wanted = createMemo(() => view.target ?? view.up[0]?.id)
  createEffect(on(wanted, () => requestAnimationFrame(scroll), { defer: true }))
  onMount(() => {
    const observer = new ResizeObserver(() => view.target && scroll())
    observer.observe(board())
    onCleanup(() => observer.disconnect())
  })
}

export function Board(props: Props): JSX.Element {
  const { view } = props
  let element!: HTMLDivElement
  const showing = createMemo(
    () => ({ settings: view.fight.settings, round: view.fight.round, players: view.players }),
    undefined,
    { equals: dequal },
  )
  /** The layout is settled as a round begins, and holds until it is over. */
  const layout = createMemo(
    () => [view.fight.round, view.fight.stage === 'acting' ? 'acting' : idsOf(view.fight.roster)],
    [],
    { equals: dequal },
  )
  const round = createMemo(() => view.fight.round)
  const gone = createMemo(
    on(round, () => new Set(idsOf(view.fight.roster.filter((someone) => isOutOfMind(view.fight, someone))))),
    undefined,
    { equals: (some, others) => dequal([...some], [...others]) },
  )
  const savings = createDensity({ board: () => element, when: layout, borrowed: props.borrowed })
  const paired = createMemo(() => savings().includes('paired'))
  const [unfolded, setUnfolded] = createSignal(false)
  keepInSight(() => element, view)

  function section(side: Side): JSX.Element {
    const members = createMemo(() => view.fight.roster.filter((someone) => someone.side === side), [], {
      equals: areSame,
    })
    const folded = createMemo(() =>
      savings().includes('folded') ? members().filter((each) => !isUp(each) && gone().has(each.id)).length : 0,
    )
    return (
      <section aria-label={capitalised(side)} class={`${side}-side`} classList={{ unfolded: unfolded() }}>
        <div class="heading">
          <h2>{capitalised(side)}</h2>
          <Show when={folded() > 0}>
            <button type="button" class="link" aria-expanded={unfolded()} onClick={() => setUnfolded(!unfolded())}>
              {unfolded() ? 'Hide' : 'Show'} {folded()} out
            </button>
          </Show>
          <span class="aside">{props.aside?.(side)}</span>
        </div>
        <div class="cards">
          <ById each={unitsOf(members())}>
            {(unit) => (
              <Show when={unit().grouped} fallback={<SingleCard someone={unit().members[0]} />}>
                <GroupCard members={unit().members} />
              </Show>
            )}
          </ById>
        </div>
        {side === 'party' ? props.underParty : props.underFoes}
      </section>
    )
  }

  return (
    <BoardContext.Provider value={{ view, showing, gone, paired }}>
      <div class={`board ${savings().join(' ')}`} ref={element}>
        {SIDES.map(section)}
      </div>
    </BoardContext.Provider>
  )
}
