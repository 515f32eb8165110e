import { Index, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { hasLost } from '../../../fight/effects/abilities'
import { capitalised, type Members } from '../../../fight/names'
import { canChoose, nextAttackOf } from '../../../fight/routine'
import { idsOf } from '../../../fight/state'
import type { Attack } from '../../../rules/attacks'
import { Button } from '../../kit/controls'
import { useFight } from '../context/controls'

/** The attacks on a sheet, for the actor's strip. Where there is a choice of weapon, a tap makes it for good. */
export function Attacks(props: { actors: Members; hint?(actor: Combatant, attack: Attack): string }): JSX.Element {
  const { fight, send } = useFight()
  const actor = (): Combatant => props.actors[0]
  const nameOf = ({ name, count }: Attack): string => (count > 1 ? `${count} ${name}` : capitalised(name))
  return (
    <Index each={actor().attacks}>
      {(attack, weapon) => {
        const isNext = (): boolean => nextAttackOf(fight(), actor()) === attack()
        const hint = (): string | undefined => (hasLost(actor(), attack()) ? 'lost' : props.hint?.(actor(), attack()))
        return (
          <Show
            when={canChoose(actor(), attack())}
            fallback={
              <span class="weapon" classList={{ next: isNext() }}>
                {nameOf(attack())} <small>{hint()}</small>
              </span>
            }
          >
            <Button
              look="quiet"
              pressed={isNext()}
              hint={hint()}
              onClick={() => isNext() || send({ type: 'ChooseWeapon', actors: idsOf(props.actors), weapon })}
            >
              <span>{nameOf(attack())}</span>
            </Button>
          </Show>
        )
      }}
    </Index>
  )
}
