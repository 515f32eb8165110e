import { type JSX, Show } from 'solid-js'
import type { Combatant, Role, Side } from '../../fight/combatant'
import { nameOf, unitsOf } from '../../fight/names'
import type { Patch } from '../../fight/patch'
import { employersAmong } from '../../forms/sheet-form'
import { Select } from '../kit/choices'

interface Props {
  role: Role
  side: Side
  /** Everyone else. */
  others: readonly Combatant[]
  value: Patch
  onChange(patch: Patch): void
}

/** Whom a follower serves, and which group a leader leads. */
export function Links(props: Props): JSX.Element {
  const groups = (): [string, string][] =>
    unitsOf(props.others.filter(({ side, group }) => group && side === props.side)).map(({ id, name }) => [id, name])
  return (
    <>
      <Show when={props.role === 'retainer' || props.role === 'hireling'}>
        <Select
          label="Employer"
          options={[['', 'Nobody'], ...employersAmong(props.others).map((each) => [each.id, nameOf(each)] as const)]}
          value={props.value.employer ?? ''}
          onChange={(id) => props.onChange({ employer: id || undefined })}
        />
      </Show>
      <Show when={props.role !== 'hireling' && groups().length > 0}>
        <Select
          label="Leads"
          options={[['', 'No group'], ...groups()]}
          value={props.value.leads ?? ''}
          onChange={(id) => props.onChange({ leads: id || undefined })}
        />
      </Show>
    </>
  )
}
