import { type JSX, Show } from 'solid-js'
import { Dialog } from '../../kit/Dialog'
import { useFight } from '../context/controls'
import { AsPlayed } from './AsPlayed'

export interface PadProps {
  title: string
  subtitle?: JSX.Element
  /** The number needed and its working, which leads the pad. */
  lead?: JSX.Element
  /** What the dice are entered on, which stays in reach while the rest scrolls. */
  keys?: JSX.Element
  children: JSX.Element
}

/** What the pads of an action and of a question share. It is docked under the board, except in a correction. */
export function PadDialog(props: PadProps & { actions: JSX.Element }): JSX.Element {
  const { correcting } = useFight()
  return (
    <Dialog docked={!correcting} footer={props.keys} title={props.title} actions={props.actions}>
      <Show when={'subtitle' in props}>
        <p class="muted">{props.subtitle}</p>
      </Show>
      {props.lead}
      <AsPlayed />
      {props.children}
    </Dialog>
  )
}
