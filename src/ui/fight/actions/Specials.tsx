import { createMemo, Index, type JSX } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { hasLost } from '../../../fight/effects/abilities'
import { find } from '../../../fight/state'
import { type Trait, traitSentence } from '../../../rules/abilities/words'
import { useFight } from '../context/controls'

/** An attacker's riders, or a target's defences, and then their Special text. */
function specialsOf(someone: Combatant, attacks: boolean): string {
  const bearing = (someone.abilities ?? []).filter(
    (ability): ability is Trait =>
      ability.kind !== 'action' && (ability.kind === 'rider') === attacks && !hasLost(someone, ability),
  )
  return [...bearing.map(traitSentence), someone.special].filter(Boolean).join(' ')
}

/** What is special about those on either end of an action, once if they share it. */
export function Specials(props: { actor?: string; target?: string }): JSX.Element {
  const { fight } = useFight()
  const owners = createMemo(() => {
    const byText = new Map<string, Combatant>()
    for (const [id, attacks] of [
      [props.target, false],
      [props.actor, true],
    ] as const) {
      const someone = find(fight(), id)
      if (someone) byText.set(specialsOf(someone, attacks), someone)
    }
    return [...byText].filter(([text]) => text)
  })
  return (
    <Index each={owners()}>
      {(owner) => (
        <p class={`special-text ${owner()[1].side}`} tabindex="0">
          <b>{owner()[1].name}:</b> {owner()[0]}
        </p>
      )}
    </Index>
  )
}
