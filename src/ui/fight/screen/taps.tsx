import { type Accessor, createMemo, createSignal } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { fallenStatus } from '../../../fight/derived'
import type { Unit } from '../../../fight/names'
import { meaningOfTap, standingOrAll, whoIsUp } from '../../../fight/spotlight'
import { idsOf } from '../../../fight/state'
import type { BoardView } from '../../board/view'
import type { FightControls } from '../context/controls'
import { CombatantDialog } from '../lazy-dialogs'

export interface Taps {
  view: BoardView
  up: Accessor<Combatant[]>
  choose(ids: string[]): void
  /** Set while several are being picked. */
  selected: Accessor<ReadonlySet<string> | undefined>
  select(ids: ReadonlySet<string> | undefined): void
}

/** Does what a tap on the board means. */
export function createTaps({ fight, view: game, dialogs, send, chosen, choose }: FightControls): Taps {
  const [selected, select] = createSignal<ReadonlySet<string>>()
  const up = createMemo(() => whoIsUp(fight(), chosen()))
  const sight = createMemo(() => {
    const [actor] = up()
    return actor && game.sight(fight(), actor)
  })

  function toggle(picked: ReadonlySet<string>, ids: string[]): void {
    const all = ids.every((id) => picked.has(id))
    select(new Set(all ? [...picked].filter((id) => !ids.includes(id)) : [...picked, ...ids]))
  }

  function tapped(members: readonly Combatant[]): void {
    const picked = selected()
    if (picked) return toggle(picked, idsOf(standingOrAll(members)))
    const meaning = meaningOfTap(fight(), up(), members)
    const actors = idsOf(up())
    if (meaning.kind === 'target') dialogs.show(() => <game.Attack actors={actors} target={meaning.target} />)
    else if (meaning.kind === 'actors') choose(meaning.actors)
    else dialogs.show(() => <CombatantDialog ids={idsOf(members)} />)
  }

  const view: BoardView = {
    get fight() {
      return fight()
    },
    get up() {
      return up()
    },
    get sight() {
      return sight()
    },
    get selected() {
      return selected()
    },
    tap: (someone) => tapped([someone]),
    tapGroup: ({ id }: Unit) => tapped(fight().roster.filter(({ group }) => group?.id === id)),
    putDown: (someone) =>
      send({ type: 'Affect', targets: [someone.id], effect: { kind: 'status', status: fallenStatus(someone) } }),
  }
  return { view, up, choose, selected, select }
}
