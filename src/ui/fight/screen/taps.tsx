import { type Accessor, createMemo, createSignal } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { statusAtZero } from '../../../fight/health'
import { meaningOfTap, standingOrAll, targetAmong, whoIsUp } from '../../../fight/spotlight'
import { findAll, idsOf } from '../../../fight/state'
import type { BoardView } from '../../board/view'
import { areSame } from '../../kit/steady'
import type { FightControls } from '../context/controls'
import { CombatantDialog } from '../lazy-dialogs'

export interface Taps {
  view: BoardView
  up: Accessor<Combatant[]>
  choose(ids: string[]): void
  /** Set while the targets of an effect are being picked. */
  selected: Accessor<ReadonlySet<string> | undefined>
  select(ids: ReadonlySet<string> | undefined): void
}

/** Does what a tap on the board means. `stricken` are those to whom something grave has just happened. */
export function createTaps(controls: FightControls, stricken: Accessor<readonly string[]>): Taps {
  const { fight, view: game, dialogs, send, chosen, choose, openPad } = controls
  const [selected, select] = createSignal<ReadonlySet<string>>()
  const up = createMemo(() => whoIsUp(fight(), chosen()), [], { equals: areSame })
  /** A pad can be given to someone who is not up. */
  const acting = createMemo(
    () => {
      const actors = openPad()?.actors
      return actors ? findAll(fight(), actors) : up()
    },
    [],
    { equals: areSame },
  )
  const target = createMemo(() => openPad()?.target)
  const sight = createMemo(() => {
    const [actor] = acting()
    return actor && game.sight(fight(), actor)
  })

  function toggle(picked: ReadonlySet<string>, ids: string[]): void {
    const all = ids.every((id) => picked.has(id))
    select(new Set(all ? [...picked].filter((id) => !ids.includes(id)) : [...picked, ...ids]))
  }

  function tap(tapped: readonly Combatant[]): void {
    const [picked, pad] = [selected(), openPad()]
    const showSheet = (): void => dialogs.show(() => <CombatantDialog ids={idsOf(tapped)} />)
    if (pad?.picking) return pad.picking.tap(tapped)
    if (pad?.turnTo) {
      // A tap on those who act is a slip far more often than a wish to strike themselves.
      const others = tapped.filter(({ id }) => !pad.actors.includes(id))
      const next = targetAmong(fight(), others) ?? others[0]
      return next && next.id !== pad.target ? pad.turnTo(next.id) : undefined
    }
    if (pad) return showSheet()
    if (picked) return toggle(picked, idsOf(standingOrAll(tapped)))
    const meaning = meaningOfTap(fight(), up(), tapped)
    const actors = idsOf(up())
    if (meaning.kind === 'target') dialogs.show(() => <game.Attack actors={actors} target={meaning.target} />)
    else if (meaning.kind === 'actors') choose(meaning.actors)
    else showSheet()
  }

  const view: BoardView = {
    get fight() {
      return fight()
    },
    get up() {
      return acting()
    },
    get target() {
      return target()
    },
    get sight() {
      return sight()
    },
    get selected() {
      return openPad()?.picking?.picked ?? selected()
    },
    get stricken() {
      return stricken()
    },
    postOf: game.postOf,
    tap,
    putDown(someone) {
      // While a pad is open, or targets are being picked, all of a card means the same.
      if (openPad()?.turnTo || view.selected) return tap([someone])
      send({
        type: 'Affect',
        targets: [someone.id],
        effect: { kind: 'status', status: statusAtZero(fight().settings, someone) },
      })
    },
  }
  return { view, up, choose, selected, select }
}
