import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right'
import type { JSX } from 'solid-js'
import { createSignal, Show } from 'solid-js'
import { isUp } from '../../../fight/health'
import { nameOf } from '../../../fight/names'
import { Button, Row, Select } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { statusText } from '../../sheets/describe'
import { useFight } from '../context/controls'
import { AsPlayed } from './AsPlayed'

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

export interface Cast {
  actor: string
  target: string
}

interface ActionProps {
  title: string
  subtitle?: JSX.Element
  cast: Cast
  onCast(cast: Cast): void
  children: JSX.Element
}

/** A dialog for one combatant's action on another. Either can be changed, to anyone on either side. */
export function ActionDialog(props: ActionProps): JSX.Element {
  const [recasting, setRecasting] = createSignal(!!useFight().correcting)
  return (
    <Dialog
      title={props.title}
      subtitle={props.subtitle}
      actions={
        <Button look="icon" label="Change who acts, or on whom" onClick={() => setRecasting(!recasting())}>
          <ArrowLeftRight />
        </Button>
      }
    >
      <AsPlayed />
      <Show when={recasting()}>
        <Row>
          <Someone
            label="Who acts"
            value={props.cast.actor}
            onChange={(actor) => props.onCast({ ...props.cast, actor })}
          />
          <Someone
            label="Target"
            value={props.cast.target}
            onChange={(target) => props.onCast({ ...props.cast, target })}
          />
        </Row>
      </Show>
      {props.children}
    </Dialog>
  )
}
