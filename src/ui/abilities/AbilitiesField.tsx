import './abilities.css'
import { X } from 'lucide'
import { For, Index, type JSX, Show } from 'solid-js'
import { ABILITY_KINDS, ridesOnNothing } from '../../forms/ability-form'
import type { Ability } from '../../rules/abilities/ability'
import { abilityText } from '../../rules/abilities/action-words'
import { ACTIONS } from '../../rules/abilities/actions'
import { MONSTER_POWERS } from '../../rules/abilities/powers'
import { Button } from '../kit/controls'
import { createDialogs, Dialog, useClose } from '../kit/Dialog'
import { Icon } from '../kit/Icon'
import { Section } from '../kit/Screen'
import { AbilityButtons } from './AbilityButtons'
import AbilityDialog from './AbilityDialog'

interface Props {
  abilities: readonly Ability[]
  isMonster: boolean
  attacks: readonly { name: string }[]
  onChange(abilities: Ability[]): void
}

/** Each tap gives one, or takes it back, so that a caster's spells are picked in one go. */
function Picker(props: Props & { onBuild(kind: Ability['kind']): void }): JSX.Element {
  const close = useClose()
  const has = ({ name }: Ability): boolean => props.abilities.some((each) => each.name === name)
  const toggle = (ability: Ability): void =>
    props.onChange(
      has(ability) ? props.abilities.filter(({ name }) => name !== ability.name) : [...props.abilities, ability],
    )
  const lists = [
    { title: 'Spells and other actions', abilities: ACTIONS },
    { title: 'Monsters’ powers', abilities: MONSTER_POWERS },
  ]
  return (
    <Dialog
      tall
      title="Add abilities"
      subtitle="Tap all that they have. Each can be changed afterwards."
      footer={
        <Button look="primary" onClick={close}>
          Done
        </Button>
      }
    >
      <Section title="Build your own">
        <div class="row">
          <For each={['rider', 'action'] as const}>
            {(kind) => (
              <Button look="small" onClick={() => props.onBuild(kind)}>
                {ABILITY_KINDS[kind].label}
              </Button>
            )}
          </For>
        </div>
      </Section>
      <For each={props.isMonster ? lists.toReversed() : lists}>
        {(list) => <AbilityButtons<Ability> {...list} isPressed={has} onPick={toggle} />}
      </For>
    </Dialog>
  )
}

/** The abilities on a sheet, each a tap from its parts. */
export function AbilitiesField(props: Props): JSX.Element {
  const over = createDialogs()
  function edit(from: Pick<Ability, 'kind'>, place = props.abilities.length): void {
    over.show(() => (
      <AbilityDialog
        from={from}
        others={props.abilities.toSpliced(place, 1)}
        onDone={(ability) => props.onChange(props.abilities.toSpliced(place, 1, ability))}
      />
    ))
  }
  return (
    <fieldset class="stack tight wide" aria-label="Abilities">
      <Index each={props.abilities}>
        {(ability, place) => (
          <div class="form-part">
            <button type="button" class="ability" onClick={() => edit(ability(), place)}>
              {ability().name} <small>{abilityText(ability())}</small>
              <Show when={ridesOnNothing(ability(), props.attacks)}>
                <small class="warning">None of their attacks has that name.</small>
              </Show>
            </button>
            <Button
              look="icon"
              label={`Take off: ${ability().name}`}
              onClick={() => props.onChange(props.abilities.toSpliced(place, 1))}
            >
              <Icon of={X} />
            </Button>
          </div>
        )}
      </Index>
      <Button look="small" onClick={() => over.show(() => <Picker {...props} onBuild={(kind) => edit({ kind })} />)}>
        Spells and abilities…
      </Button>
      <over.Outlet />
    </fieldset>
  )
}
