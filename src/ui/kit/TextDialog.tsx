import { createSignal, type JSX } from 'solid-js'
import { parseText } from '../../rules/typed-text'
import { Button } from './controls'
import { Dialog, useClose } from './Dialog'
import { TextField } from './fields'

interface Props {
  title: string
  label: string
  kind: 'name' | 'note'
  value?: string
  mayBeBlank?: boolean
  done?: string
  /** Returning false keeps the dialog, and the text, where they are. */
  onDone(text: string): unknown
}

/** Asks for one name or one note. */
export function TextDialog(props: Props): JSX.Element {
  const close = useClose()
  const [text, setText] = createSignal(props.value ?? '')
  const [error, setError] = createSignal<string>()
  const submit = (): void => {
    const read = parseText(text(), props.kind)
    if (!read.ok || (!read.value && !props.mayBeBlank))
      return void setError(read.ok ? 'Write something first.' : read.error)
    if (props.onDone(read.value) !== false) close()
  }
  return (
    <Dialog
      title={props.title}
      footer={
        <Button look="primary" onClick={submit}>
          {props.done ?? 'Save'}
        </Button>
      }
    >
      <TextField
        autofocus
        label={props.label}
        kind={props.kind === 'note' ? 'long' : 'text'}
        value={text()}
        error={error()}
        onInput={setText}
        onEnter={submit}
      />
    </Dialog>
  )
}
