import { type Accessor, createComputed, createEffect, createMemo, createRoot, createSignal, onCleanup } from 'solid-js'
import * as v from 'valibot'
import type { FightJournal } from '../../engine/fight-log'
import type { Combatant } from '../../fight/combatant'
import { idsOf } from '../../fight/state'
import type { Command } from '../../games/registry'
import { openingOf } from '../../log/entry-ids'
import { WORLD } from '../../storage/world'
import { wouldShowAny, yetToBeShown } from '../../table/live/arrivals'
import { received, settled, waitingIn } from '../../table/live/inbox'
import { type Judged, judge } from '../../table/live/judge'
import type { Verdict } from '../../table/live/messages'
import { deal, publicationOf } from '../../table/live/publishing'
import { type Aimed, charactersIn, sceneOf } from '../../table/live/scene'
import { claimed } from '../../table/live/seating'
import { kept } from '../kit/kept'
import { route } from '../kit/router'
import { createSteady } from '../kit/steady'
import {
  changeInbox,
  type FromSeats,
  goOnSharing,
  inbox,
  onSeatsMessage,
  reseat,
  seating,
  send,
  state,
} from './referee-link'

/** What the referee has on screen. */
interface Source {
  journal: Accessor<FightJournal>
  aimed?: Accessor<Aimed | undefined>
  isBetweenFights: boolean
}

/** The foes whom the players have been shown, in each of the last few fights. */
const keptShown = kept('sunder.table-shown', v.array(v.object({ fight: v.string(), ids: v.array(v.string()) })))
const FIGHTS_REMEMBERED = 20
export const keptRoute = kept('sunder.table-route', v.string())

/** Those whom a player can pick. They stay while the referee looks at another screen, as the players' view does. */
let characters: Combatant[] = []
let stopPublishing: (() => void) | undefined

export const settle = ({ character, id }: { character: string; id: string }, verdict: Verdict): void =>
  changeInbox((all) => settled(all, character, id, verdict))

function hear(message: FromSeats): void {
  if (message.type === 'propose') changeInbox((all) => received(all, message.character, message.proposal))
  else if (message.type === 'withdraw') settle(message, 'withdrawn')
  else {
    const character = characters.find(({ id }) => id === message.character)
    const next = character || message.character === null ? claimed(seating(), message.token, character) : seating()
    if (next !== seating()) reseat(next)
  }
}
onSeatsMessage(hear)

interface LiveTable {
  /** In the order that they came. */
  proposals: Accessor<Judged[]>
  unshown: Accessor<Combatant[]>
  show(): void
  wouldShow(command: Command): boolean
}

function publishing({ journal, aimed, isBetweenFights }: Source): LiveTable {
  const fight = openingOf(journal())
  const [shown, setShown] = createSignal(new Set(keptShown.read()?.find((each) => each.fight === fight)?.ids))
  const unshown = createMemo(() => yetToBeShown(journal(), shown()))
  const heldBack = createSteady(() => idsOf(unshown()))
  const scene = createMemo(() => sceneOf(journal(), heldBack()))
  const steadyAim = createSteady(() => aimed?.())
  const dealt = createMemo(() => deal(scene(), seating(), steadyAim()))
  function markShown(ids: string[]): void {
    if (ids.every((id) => shown().has(id))) return
    const all = new Set([...shown(), ...ids])
    const others = keptShown.read()?.filter((each) => each.fight !== fight) ?? []
    keptShown.write([...others, { fight, ids: [...all] }].slice(-FIGHTS_REMEMBERED))
    setShown(all)
  }

  const judged = createMemo(() =>
    waitingIn(inbox()).map((waiting) => {
      const options = dealt().get(waiting.character)?.options
      return { waiting, fresh: options && judge(journal(), options, waiting, WORLD) }
    }),
  )
  createEffect(() => {
    for (const { waiting, fresh } of judged()) if (!fresh) settle({ ...waiting, id: waiting.proposal.id }, 'stale')
  })
  createEffect(() => {
    characters = charactersIn(scene())
    if (state() !== 'live') return
    send(publicationOf(scene(), { seating: seating(), dealt: dealt(), inbox: inbox(), isBetweenFights }))
    // An Undo back to their arrival does not take from the players a foe whom they have seen.
    if (!isBetweenFights) markShown(idsOf(scene().known.state.roster))
  })
  return {
    proposals: createMemo(() => judged().flatMap(({ fresh }) => fresh ?? [])),
    unshown,
    show: () => markShown(heldBack()),
    wouldShow: (command) => wouldShowAny(journal(), shown(), command, WORLD),
  }
}

/**
 * Runs the live table from the screen that calls this. Once the referee has left it, the players go on seeing it as it
 * was, until another screen calls this.
 */
export function runTableFrom(source: Source): LiveTable {
  goOnSharing()
  keptRoute.write(route().join('/'))
  // A screen's own signals are not to be read once it has gone, so the table follows copies of them.
  const [journal, setJournal] = createSignal(source.journal())
  const [aimed, setAimed] = createSignal<Aimed>()
  createComputed(() => setJournal(source.journal()))
  createComputed(() => setAimed(source.aimed?.()))
  onCleanup(() => setAimed(undefined))
  stopPublishing?.()
  return createRoot((dispose) => {
    stopPublishing = dispose
    return publishing({ ...source, journal, aimed })
  })
}
