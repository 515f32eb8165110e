import { For, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { bonusesText } from '../../../fight/effects/in-force'
import { type SaveNeeded, saveNeeded, whoLackSave } from '../../../fight/effects/saves'
import { mentionAll, nameOf } from '../../../fight/names'
import { gameOf } from '../../../games/registry'
import type { Save } from '../../../rules/abilities/ability'
import { toggled } from '../../kit/choices'
import { Button, Check } from '../../kit/controls'
import { useFight } from '../context/controls'

export interface Saves {
  saved: string[]
  rollSaves: boolean
}

interface Props {
  targets: readonly Combatant[]
  save?: Save
  /** What gives the save its modifier. */
  source?: string
  value: Saves
  onChange(saves: Saves): void
  /** Beside the caption. */
  children?: JSX.Element
}

/** Each target with the number that they need. */
export function WhoSaves(props: Props): JSX.Element {
  const { fight, correcting } = useFight()
  const neededBy = (someone: Combatant): SaveNeeded =>
    saveNeeded({ fight: fight(), game: gameOf(fight()) }, someone, props.save, props.source)
  const lacking = (): Combatant[] => whoLackSave({ fight: fight(), game: gameOf(fight()) }, props.targets, props.save)
  const unrolled = (): Combatant[] => lacking().filter(({ id }) => !props.value.saved.includes(id))
  const canRoll = (): boolean => !correcting && lacking().length < props.targets.length
  function hint(someone: Combatant): string | undefined {
    const { need, bonuses } = neededBy(someone)
    if (props.value.saved.includes(someone.id)) return 'saved'
    return [need !== undefined && `on ${need}+`, bonusesText(bonuses)].filter(Boolean).join(', ')
  }
  return (
    <fieldset class="stack tight" aria-label="Who saves">
      {/* The sheet grows upwards, so from here the warning moves no button as it changes. */}
      <Show when={canRoll() && props.value.rollSaves && unrolled().length > 0}>
        <p class="warning">Sunder has no save to roll for {mentionAll(unrolled())}. Each fails unless tapped.</p>
      </Show>
      <div class="listed">
        <p class="caption">Tap each who saves</p>
        {props.children}
      </div>
      <div class="saves">
        <For each={props.targets}>
          {(someone) => (
            <Button
              look="small"
              pressed={props.value.saved.includes(someone.id)}
              hint={hint(someone)}
              onClick={() => props.onChange({ ...props.value, saved: toggled(props.value.saved, someone.id) })}
            >
              {nameOf(someone)}
            </Button>
          )}
        </For>
      </div>
      <Show when={canRoll()}>
        <Check checked={props.value.rollSaves} onChange={(rollSaves) => props.onChange({ ...props.value, rollSaves })}>
          Roll the saves for me
        </Check>
      </Show>
    </fieldset>
  )
}
