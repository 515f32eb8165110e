import { ArrowLeftRight } from 'lucide'
import type { JSX } from 'solid-js'
import { createSignal, Show } from 'solid-js'
import { isUp } from '../../../fight/health'
import { nameOf } from '../../../fight/names'
import { statusText } from '../../../review/marks'
import { Button, Row, Select } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { Icon } from '../../kit/Icon'
import { useFight } from '../context/controls'
import { AsPlayed } from './AsPlayed'
import { Specials } from './Specials'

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
  /** The number needed and its working, which leads the pad. */
  lead?: JSX.Element
  /** What the dice are entered on, which stays in reach while the rest scrolls. */
  keys?: JSX.Element
  cast: Cast
  /** All who act, when it is more than one. */
  actors?: readonly string[]
  onCast(cast: Cast): void
  children: JSX.Element
}

/** The pad for one combatant's action on another. Either can be changed, to anyone on either side. */
export function ActionDialog(props: ActionProps): JSX.Element {
  const { correcting, showOnBoard } = useFight()
  const [recasting, setRecasting] = createSignal(!!correcting)
  showOnBoard({
    get actors() {
      return props.actors ?? [props.cast.actor]
    },
    get target() {
      return props.cast.target
    },
    turnTo: (target) => props.onCast({ ...props.cast, target }),
  })
  return (
    <Dialog
      docked={!correcting}
      footer={props.keys}
      title={props.title}
      actions={
        <Button look="icon" label="Change who acts, or on whom" onClick={() => setRecasting(!recasting())}>
          <Icon of={ArrowLeftRight} />
        </Button>
      }
    >
      <Show when={'subtitle' in props}>
        <p class="muted">{props.subtitle}</p>
      </Show>
      {props.lead}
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
      <Specials actor={props.cast.actor} target={props.cast.target} />
      {props.children}
    </Dialog>
  )
}
