import { createMemo, type JSX, Match, Show, Switch } from 'solid-js'
import type { Side } from '../../../fight/combatant'
import { mention, unitsOf } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { isWaiting } from '../../../fight/turns'
import { seenAs } from '../../board/standing'
import { Button } from '../../kit/controls'
import { useFight } from '../context/controls'
import type { Taps } from './taps'

/** The few words beside a side's heading. */
export function SectionNote(props: { side: Side; taps: Taps }): JSX.Element {
  const { openPad, view: game } = useFight()
  const { view, choose } = props.taps
  const members = createMemo(() => view.fight.roster.filter(({ side }) => side === props.side))
  const waiting = createMemo(() => members().filter((someone) => isWaiting(view.fight, someone)))
  const opposes = (): boolean => view.up.length > 0 && props.side !== view.up[0]?.side
  const budget = (): JSX.Element => (
    <Show when={view.sight?.budget !== undefined}>
      <strong class="budget">{view.sight?.budget}</strong> HD to spend
    </Show>
  )
  return (
    <Switch>
      <Match when={opposes() && openPad()?.turnTo}>Tap another to switch</Match>
      <Match when={opposes() && waiting().length > 0 && !view.fight.question}>
        {budget()}{' '}
        <Button look="link" onClick={() => choose(idsOf(unitsOf(waiting())[0]?.members ?? []))}>
          Tied: let them act
        </Button>
      </Match>
      <Match when={waiting().length > 0 && !game.hasPlaces?.(view.fight)}>{waiting().length} still to act</Match>
      <Match when={opposes() && view.sight?.budget !== undefined}>{budget()}</Match>
      <Match when={view.up.length === 1 && members().some((each) => seenAs(view, each).length > 0) && view.up[0]}>
        {(actor) => <>As {mention(actor())} sees them</>}
      </Match>
    </Switch>
  )
}
