import { For, type JSX } from 'solid-js'
import { UNDEAD_IMMUNITIES } from '../../fight/effects/resistance'
import type { Fact } from '../../games/kit/sheet'
import { gameOf } from '../../games/registry'
import { abilityText } from '../../rules/abilities/action-words'
import type { Settings } from '../../rules/settings'
import type { StatBlock } from '../../rules/stat-block'
import { attacksText } from './describe'

/** What the monster book would say. When `brief`, abilities are only named. */
export function Facts(props: {
  block: StatBlock
  monster: boolean
  settings: Settings
  more?: Fact[]
  brief?: boolean
}): JSX.Element {
  const facts = (): Fact[] => {
    const { block, settings } = props
    const all: Fact[] = [
      ['Attacks', attacksText(block, settings)],
      ...gameOf({ settings }).sheet.factsOf(block, props.monster, settings),
      ['Move', block.move],
      ['XP', block.xp],
      ['Abilities', props.brief && block.abilities?.map(({ name }) => name).join(', ')],
      ...((!props.brief && block.abilities) || []).map(
        (ability): Fact => [
          ability.name,
          ability.kind === 'undead' ? `immune to ${UNDEAD_IMMUNITIES.join(', ')}` : abilityText(ability),
        ],
      ),
      ['Special', block.special],
      ...(props.more ?? []),
      ['Note', block.note],
    ]
    return all.filter(([, value]) => value || value === 0)
  }
  return (
    <dl class="facts">
      <For each={facts()}>
        {([label, value]) => (
          <>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </>
        )}
      </For>
    </dl>
  )
}
