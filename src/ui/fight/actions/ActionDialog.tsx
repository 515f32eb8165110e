import { ArrowLeftRight } from 'lucide'
import type { JSX } from 'solid-js'
import { createSignal, lazy, Show } from 'solid-js'
import { Button } from '../../kit/controls'
import { Icon } from '../../kit/Icon'
import { type OpenPad, useFight } from '../context/controls'
import { PadDialog, type PadProps } from './PadDialog'
import { Specials } from './Specials'

export interface Cast {
  actor: string
  target: string
}

const Recasting = lazy(async () => ({ default: (await import('./Someone')).Recasting }))

interface ActionProps extends PadProps {
  cast: Cast
  /** All who act, when it is more than one. */
  actors?: readonly string[]
  onCast(cast: Cast): void
  onPlayed?: OpenPad['played']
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
    <PadDialog
      {...props}
      actions={
        <Button look="icon" label="Change who acts, or on whom" onClick={() => setRecasting(!recasting())}>
          <Icon of={ArrowLeftRight} />
        </Button>
      }
    >
      <Show when={recasting()}>
        <Recasting cast={props.cast} onCast={props.onCast} />
      </Show>
      <Specials actor={props.cast.actor} target={props.cast.target} />
      {props.children}
    </PadDialog>
  )
}
