import './abilities.css'
import { For, type JSX } from 'solid-js'
import type { Ability } from '../../rules/abilities/ability'
import { Button } from '../kit/controls'
import { Section } from '../kit/Screen'

/** Ready-made abilities, by their names. */
export const AbilityButtons = <Each extends Ability>(props: {
  title: string
  abilities: readonly Each[]
  isPressed?(ability: Each): boolean
  hint?(ability: Each): string | undefined
  onPick(ability: Each): void
}): JSX.Element => (
  <Section title={props.title}>
    <div class="by-words">
      <For each={props.abilities}>
        {(ability) => (
          <Button
            look="small"
            pressed={props.isPressed?.(ability)}
            hint={props.hint?.(ability)}
            onClick={() => props.onPick(ability)}
          >
            {ability.name}
          </Button>
        )}
      </For>
    </div>
  </Section>
)
