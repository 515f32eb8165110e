import { type JSX, useContext } from 'solid-js'
import { ABILITY_KINDS, effectIn, readAbility } from '../../forms/ability-form'
import type { Ability } from '../../rules/abilities/ability'
import { abilityText } from '../../rules/abilities/action-words'
import type { Effect } from '../../rules/abilities/effect'
import { effectsWith } from '../../rules/abilities/effects'
import { Select } from '../kit/choices'
import { Button } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import EffectDialog from './EffectDialog'
import { OwnEffectsContext } from './own-effects'
import { type PartInput, PartsDialog } from './PartsDialog'

function EffectInput(props: PartInput): JSX.Element {
  const own = useContext(OwnEffectsContext)
  const over = createDialogs()
  const effect = (): Effect => effectIn(props.value)
  const all = (): Effect[] => effectsWith([...own.all(), effect()])
  const choose = (chosen: Effect | undefined): void => props.onInput(JSON.stringify(chosen ?? effect()))
  return (
    <div class="row with-field">
      <Select
        label={props.label}
        options={all().map(({ name }) => [name, name])}
        value={effect().name}
        onChange={(name) => choose(all().find((each) => each.name === name))}
      />
      <Button
        look="small"
        label="Change the effect"
        onClick={() => over.show(() => <EffectDialog forAbility from={effect()} done="Done" onDone={choose} />)}
      >
        Change
      </Button>
      <over.Outlet />
    </div>
  )
}

interface Props {
  from: Pick<Ability, 'kind'> & { name?: string }
  /** The rest of the sheet's. */
  others: readonly Ability[]
  done?: string
  onDone(ability: Ability): void
}

export default function AbilityDialog(props: Props): JSX.Element {
  const { kind, name } = props.from
  return (
    <PartsDialog
      title={name || ABILITY_KINDS[kind].label}
      parts={ABILITY_KINDS[kind].parts}
      from={props.from}
      read={(draft) => readAbility(kind, draft, props.others)}
      describe={abilityText}
      done={props.done ?? 'Done'}
      onDone={props.onDone}
      effectInput={EffectInput}
    />
  )
}
