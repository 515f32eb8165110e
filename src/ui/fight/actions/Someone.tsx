import type { JSX } from 'solid-js'
import { isUp } from '../../../fight/health'
import { nameOf } from '../../../fight/names'
import { statusText } from '../../../review/marks'
import { Select } from '../../kit/choices'
import { Row } from '../../kit/controls'
import { useFight } from '../context/controls'

export function Someone(props: {
  label: string
  value?: string
  nobody?: string
  onChange(id: string): void
}): JSX.Element {
  const { fight } = useFight()
  const options = (): [string, string][] =>
    fight().roster.map((someone) => [someone.id, nameOf(someone) + (isUp(someone) ? '' : ` (${statusText(someone)})`)])
  return (
    <Select
      label={props.label}
      options={props.nobody ? [['', props.nobody], ...options()] : options()}
      value={props.value ?? ''}
      onChange={props.onChange}
    />
  )
}

export const Recasting = <Cast extends { actor: string; target: string }>(props: {
  cast: Cast
  onCast(cast: Cast): void
}): JSX.Element => (
  <Row>
    <Someone label="Who acts" value={props.cast.actor} onChange={(actor) => props.onCast({ ...props.cast, actor })} />
    <Someone label="Target" value={props.cast.target} onChange={(target) => props.onCast({ ...props.cast, target })} />
  </Row>
)
