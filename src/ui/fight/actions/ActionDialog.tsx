import { ArrowLeftRight } from 'lucide'
import type { JSX } from 'solid-js'
import { createSignal, lazy, Show } from 'solid-js'
import { Button } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { Icon } from '../../kit/Icon'
import { type OpenPad, useFight } from '../context/controls'
import { AsPlayed } from './AsPlayed'
import { Specials } from './Specials'

export interface Cast {
  actor: string
  target: string
}

const Recasting = lazy(async () => ({ default: (await import('./Someone')).Recasting }))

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
  onPlayed?: OpenPad['played']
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
    played: props.onPlayed,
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
        <Recasting cast={props.cast} onCast={props.onCast} />
      </Show>
      <Specials actor={props.cast.actor} target={props.cast.target} />
      {props.children}
    </Dialog>
  )
}
