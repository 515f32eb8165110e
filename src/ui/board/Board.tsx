import { isUp } from '../../fight/health'
import { areSame, createSteady } from '../kit/steady'
import './board.css'
import './cards.css'
import './chips.css'
import './density.css'
import { createMemo, createSignal, type JSX, on, Show } from 'solid-js'
import { SIDES, type Side } from '../../fight/combatant'
import { capitalised, unitsOf } from '../../fight/names'
import { isOutOfMind } from '../../fight/spotlight'
import { idsOf } from '../../fight/state'
import { ById } from './ById'
import { createDensity } from './density'
import { GroupCard } from './GroupCard'
import { keepInSight } from './keep-in-sight'
import { SingleCard } from './SingleCard'
import { BoardContext, type BoardView } from './view'

interface Props {
  view: BoardView
  /** Beside a side's heading. */
  aside?(side: Side): JSX.Element
  /** Pixels that something passing, such as the pad, has taken from the board. */
  borrowed?(): number
  /** Pixels to keep free for a reminder, if that costs nothing. */
  spare?(): number
  /** What fills the room under each side's cards. */
  underParty?: JSX.Element
  underFoes?: JSX.Element
}

export function Board(props: Props): JSX.Element {
  const { view } = props
  let element!: HTMLDivElement
  const showing = createSteady(() => ({
    settings: view.fight.settings,
    round: view.fight.round,
    players: view.players,
  }))
  const round = createSteady(() => view.fight.round)
  /** Settled as the round begins: those who fall during it keep their places. */
  const gone = createSteady(
    on(round, () => idsOf(view.fight.roster.filter((someone) => isOutOfMind(view.fight, someone)))),
  )
  /** All that decides how much room the cards take. It is looked at as a round begins, and not again until it is over. */
  const shape = createSteady((last?: { round: number; cards: unknown }) =>
    last?.round === round() && view.fight.stage === 'acting'
      ? last
      : {
          round: round(),
          cards: [view.fight.settings, gone(), view.fight.roster.map(({ id, side, group }) => [id, side, group?.id])],
        },
  )
  const savings = createDensity({
    board: () => element,
    when: createSteady(() => shape().cards),
    borrowed: props.borrowed,
    spare: props.spare,
  })
  const paired = createMemo(() => savings().includes('paired'))
  const [unfolded, setUnfolded] = createSignal(false)
  keepInSight(() => element, view)

  function section(side: Side): JSX.Element {
    const members = createSteady(() => view.fight.roster.filter((someone) => someone.side === side), areSame)
    const folded = createMemo(() =>
      savings().includes('folded') ? members().filter((each) => !isUp(each) && gone().includes(each.id)).length : 0,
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
