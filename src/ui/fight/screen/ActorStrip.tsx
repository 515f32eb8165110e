import { createMemo, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { abilitiesOf } from '../../../fight/effects/abilities'
import { type Members, mention, unitsOf } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { waitingIn } from '../../../fight/turns'
import { Button } from '../../kit/controls'
import { Actions } from '../abilities/Actions'
import { useFight } from '../context/controls'
import { ActionsDialog, CombatantDialog } from '../lazy-dialogs'

/** A caster's one weapon is no choice, and their spells need the room. */
const showsWeapons = (actor: Combatant): boolean =>
  abilitiesOf(actor, 'action').length < 3 || (actor.attacks?.length ?? 0) > 1 || !!actor.spares?.length

/** With more than the strip can show, all of them are a tap away. */
const overflows = (actor: Combatant): boolean =>
  abilitiesOf(actor, 'action').length + (showsWeapons(actor) ? (actor.attacks?.length ?? 0) : 0) > 3 &&
  abilitiesOf(actor, 'action').some(({ spell }) => spell)

/** What those who are up fight with, and what else they can do. */
export function ActorStrip(props: { up: readonly Combatant[] }): JSX.Element {
  const { fight, view, send, dialogs } = useFight()
  const actors = createMemo((last?: Members) => unitsOf(props.up)[0]?.members ?? last)
  const side = (): Combatant[] => waitingIn(fight()).filter((someone) => someone.side === props.up[0]?.side)
  function showMore(members: Members): void {
    const showSheet = (): void => dialogs.show(() => <CombatantDialog ids={idsOf(members)} />)
    if (overflows(members[0])) dialogs.show(() => <ActionsDialog actor={members[0].id} onOther={showSheet} />)
    else showSheet()
  }
  return (
    <Show when={actors()}>
      {(acting) => (
        <div class="actor-strip">
          <fieldset class="strip" aria-label={`What ${mention(acting()[0])} fights with`}>
            <Show when={showsWeapons(acting()[0])}>
              <view.Weapons actors={acting()} />
            </Show>
            <Actions actor={acting()[0]} />
          </fieldset>
          <Button look="quiet" shortcut="o" onClick={() => showMore(acting())}>
            {overflows(acting()[0]) ? 'Spells…' : 'Other…'}
          </Button>
          <Button
            look="quiet"
            shortcut="e"
            disabled={side().length === 0}
            onClick={() => send({ type: 'Pass', actors: idsOf(side()) })}
          >
            End side
          </Button>
        </div>
      )}
    </Show>
  )
}
