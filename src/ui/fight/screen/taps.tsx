import { type Accessor, createMemo, createSignal } from 'solid-js'
import { type Combatant, fallenStatus, isUp } from '../../../fight/combatant'
import type { Unit } from '../../../fight/names'
import { whoIsUp } from '../../../fight/spotlight'
import { idsOf } from '../../../fight/state'
import { canAct, isTargetable, isWaiting } from '../../../fight/turns'
import type { BoardView } from '../../board/view'
import { viewOf } from '../../games/registry'
import type { FightControls } from '../context/controls'
import { CombatantDialog } from './dialogs'

export interface Taps {
  view: BoardView
  up: Accessor<Combatant[]>
  choose(ids: string[]): void
  /** Set while several are being picked. */
  selected: Accessor<ReadonlySet<string> | undefined>
  select(ids: ReadonlySet<string> | undefined): void
}

/** What a tap on the board means: the acting side's become the actor, and the other side's the target. */
export function createTaps({ fight, dialogs, send, chosen, choose }: FightControls): Taps {
  const [selected, select] = createSignal<ReadonlySet<string>>()
  const up = createMemo(() => whoIsUp(fight(), chosen()))
  const sight = createMemo(() => {
    const [actor] = up()
    return actor && viewOf(fight()).sight(fight(), actor)
  })

  function toggle(picked: ReadonlySet<string>, ids: string[]): void {
    const all = ids.every((id) => picked.has(id))
    select(new Set(all ? [...picked].filter((id) => !ids.includes(id)) : [...picked, ...ids]))
  }

  function tapped(members: readonly Combatant[]): void {
    const picked = selected()
    const standing = members.filter(isUp)
    if (picked) return toggle(picked, idsOf(standing.length > 0 ? standing : members))
    const [actor] = up()
    const actors = idsOf(up())
    if (actor && members[0]?.side !== actor.side) {
      const target = standing[0] ?? members.find((each) => isTargetable(fight(), each))
      const { Attack } = viewOf(fight())
      if (target) return dialogs.show(() => <Attack actors={actors} target={target.id} />)
    } else if (actor && !fight().open) {
      const waiting = members.filter((each) => isWaiting(fight(), each))
      const able = idsOf(waiting.length > 0 ? waiting : members.filter(canAct))
      if (able.length > 0 && `${able}` !== `${actors}`) return void choose(able)
    }
    dialogs.show(() => <CombatantDialog ids={idsOf(members)} />)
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
