import type { JSX } from 'solid-js'
import { nameOf } from '../../../fight/names'
import { Select, toggled } from '../../kit/choices'
import { useFight } from '../context/controls'

/** Changes the targets in a correction, where there is no board to tap. */
export function AddOrDrop(props: { ids: readonly string[]; onChange(ids: string[]): void }): JSX.Element {
  const { fight } = useFight()
  return (
    <Select
      label="Add or drop a target"
      value=""
      options={[
        ['', '—'],
        ...fight().roster.map(
          (each) => [each.id, `${props.ids.includes(each.id) ? 'Drop' : 'Add'} ${nameOf(each)}`] as const,
        ),
      ]}
      onChange={(id) => id && props.onChange(toggled(props.ids, id))}
    />
  )
}
