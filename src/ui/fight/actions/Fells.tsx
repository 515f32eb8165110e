import { type Accessor, createSignal, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { hpOf } from '../../../fight/derived'
import { mention } from '../../../fight/names'
import type { Command } from '../../../games/registry'
import { Check } from '../../kit/controls'
import { useFight } from '../context/controls'

interface Fells {
  ticked(): boolean
  /** For the next blow. */
  clear(): void
  Box(): JSX.Element
}

/**
 * With hit points unknown, only the table can say that a blow was the last. The tick is for one target, and does
 * not follow the blow to another. In a correction it starts as it was played.
 */
export function createFells(target: Accessor<Combatant>, asPlayed?: Command): Fells {
  const { answered } = useFight()
  function playedFor(): string | undefined {
    const blow = asPlayed ?? answered?.()
    if (!blow || !('fells' in blow) || !blow.fells) return undefined
    return ('target' in blow && blow.target) || target().id
  }
  const [said, say] = createSignal<{ target?: string }>()
  const ticked = (): boolean =>
    hpOf(target()) === undefined && (said() ?? { target: playedFor() }).target === target().id
  return {
    ticked,
    clear: () => void say(undefined),
    Box: () => (
      <Show when={hpOf(target()) === undefined}>
        <Check checked={ticked()} onChange={(on) => say({ target: on ? target().id : undefined })}>
          This blow drops {mention(target())}
        </Check>
      </Show>
    ),
  }
}
