import { createSignal, For, type JSX, Show } from 'solid-js'
import { parseDice } from '../../../rules/dice'
import { Choices } from '../../kit/choices'
import { Button } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { DieRow, TwoDice } from '../../kit/dice'
import { TextField } from '../../kit/fields'
import { DicePicker } from './DicePicker'

const TRAYS = [
  ['surprise', 'Surprise'],
  ['reaction', 'Reaction'],
  ['any', 'Any dice'],
] as const

export interface TrayRoll {
  notation: string
  /** From the table. */
  faces?: number[]
  purpose?: 'surprise' | 'reaction'
}

interface Props {
  subtitle: string
  /** The last roll, in words. */
  said: string | undefined
  onRoll(roll: TrayRoll, then: () => void): void
}

export function Tray(props: Props): JSX.Element {
  const [tray, setTray] = createSignal<(typeof TRAYS)[number][0]>('any')
  const [typed, setTyped] = createSignal('')
  const [error, setError] = createSignal<string>()
  const [throws, setThrows] = createSignal(0)
  function roll(notation: string, faces?: number[]): void {
    const purpose = tray()
    props.onRoll({ notation, faces, purpose: purpose === 'any' ? undefined : purpose }, () => setThrows(throws() + 1))
  }
  const rollForMe = (notation: string): JSX.Element => (
    <Button look="quiet" shortcut="r" onClick={() => roll(notation)}>
      Roll for me
    </Button>
  )
  const rollTyped = (): void => {
    const dice = parseDice(typed())
    setError(dice.ok ? undefined : dice.error)
    if (dice.ok) roll(typed())
  }
  return (
    <Dialog title="Dice tray" subtitle={props.subtitle}>
      <p class="result" role="status">
        {throws() > 0 && props.said}
      </p>
      <Choices label="What for" options={TRAYS} value={tray()} onChange={setTray} />
      <Show when={tray() === 'surprise'}>
        <p class="muted">A d6 for each side. By custom, a 1 or 2 is surprised.</p>
        <DieRow label="The die" onPick={(face) => roll('1d6', [face])} />
        {rollForMe('1d6')}
      </Show>
      <Show when={tray() === 'reaction'}>
        <p class="muted">2d6. By custom: 2 attacks, 3–5 hostile, 6–8 unsure, 9–11 open to talk, 12 friendly.</p>
        <For each={[throws()]}>{() => <TwoDice onPick={(faces) => roll('2d6', faces)} />}</For>
        {rollForMe('2d6')}
      </Show>
      <Show when={tray() === 'any'}>
        <div class="row with-field">
          <TextField
            label="Notation"
            placeholder="d%, 3d6x10, 1d8+1d6"
            value={typed()}
            error={error()}
            onInput={setTyped}
            onEnter={rollTyped}
          />
          <Button look="small" label="Roll the notation" onClick={rollTyped}>
            Roll
          </Button>
        </div>
        <DicePicker onRoll={roll} />
      </Show>
    </Dialog>
  )
}
