import { Index, type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { capitalised } from '../../../fight/names'
import type { Patch } from '../../../fight/patch'
import { gearOf } from '../../../games/heartbreaker/counter'
import { harnessFor } from '../../../games/heartbreaker/gear-form'
import { wearText } from '../../../games/heartbreaker/sheet'
import { freshGear, repaired } from '../../../rules/heartbreaker'
import { LIMITS } from '../../../rules/limits'
import type { Gear } from '../../../rules/stat-block'
import { Select, Stepper } from '../../kit/choices'
import { Button, Row } from '../../kit/controls'
import { TextField } from '../../kit/fields'

const QUALITIES = [4, 6, 8, 10, 12].map((sides) => [`${sides}`, `d${sides}`] as const)
const STATES = ['sound', 'damaged', 'broken'] as const

interface ItemProps {
  label: string
  gear: Gear
  /** Armour is named by its kind. */
  unnamed?: boolean
  onChange(gear: Gear): void
  onDrop?(): void
}

function Item(props: ItemProps): JSX.Element {
  const change = (more: Partial<Gear>): void => props.onChange({ ...props.gear, ...more })
  return (
    <fieldset class="card stack tight" aria-label={`${props.label} gear`}>
      <Row>
        <Show when={!props.unnamed}>
          <TextField
            label={props.label}
            placeholder="sword"
            value={props.gear.name}
            onInput={(name) => change({ name: name.slice(0, LIMITS.name) })}
          />
        </Show>
        <Select
          label={props.unnamed ? `${props.label} quality` : 'Quality'}
          options={QUALITIES}
          value={`${props.gear.quality}`}
          onChange={(sides) => change({ quality: Number(sides) })}
        />
        <Select
          label="State"
          options={STATES.map((state) => [state, capitalised(state)] as const)}
          value={props.gear.state}
          onChange={(chosen) => change({ state: STATES.find((state) => state === chosen) ?? 'sound' })}
        />
      </Row>
      <Stepper label="Nicks" value={props.gear.nicks} least={0} most={99} onChange={(nicks) => change({ nicks })} />
      <Show when={wearText(props.gear) || props.onDrop}>
        <Row>
          <Show when={wearText(props.gear)}>
            <Button look="small" onClick={() => props.onChange(repaired(props.gear))}>
              Repair
            </Button>
          </Show>
          <Show when={props.onDrop}>
            <Button look="small" onClick={() => props.onDrop?.()}>
              Drop it
            </Button>
          </Show>
        </Row>
      </Show>
    </fieldset>
  )
}

/** A Heartbreaker character's weapon, armour and spares. */
export function GearFields(props: {
  value: Patch & Pick<Combatant, 'role'>
  onChange(patch: Patch): void
}): JSX.Element {
  const spares = (): Gear[] => props.value.spares ?? []
  return (
    <>
      <Item
        label="Weapon"
        gear={props.value.weapon ?? freshGear('')}
        onChange={(weapon) => props.onChange({ weapon })}
      />
      <Show when={gearOf({ ...props.value, harness: harnessFor(props.value.harness, props.value.armour) }, 'harness')}>
        {(gear) => <Item unnamed label="Armour" gear={gear()} onChange={(harness) => props.onChange({ harness })} />}
      </Show>
      <Index each={spares()}>
        {(spare, place) => (
          <Item
            label="Spare"
            gear={spare()}
            onChange={(gear) => props.onChange({ spares: spares().with(place, gear) })}
            onDrop={() => props.onChange({ spares: spares().toSpliced(place, 1) })}
          />
        )}
      </Index>
      <Button look="small" onClick={() => props.onChange({ spares: [...spares(), freshGear('')] })}>
        Add a spare weapon
      </Button>
    </>
  )
}
