import { createSignal, type JSX } from 'solid-js'
import { LIMITS } from '../../rules/limits'
import { parseWhole } from '../../rules/typed-text'
import { Button } from './controls'
import { Dialog } from './Dialog'
import { FieldKeys, TextField } from './fields'

export function XpDialog(props: {
  title: string
  subtitle?: string
  value?: number
  onDone(xp: number): void
}): JSX.Element {
  const [text, setText] = createSignal(`${props.value || ''}`)
  const [error, setError] = createSignal<string>()
  const submit = (): void => {
    const read = parseWhole(text(), 0, LIMITS.xp)
    if (read.ok) props.onDone(read.value)
    else setError(read.error)
  }
  return (
    <Dialog
      title={props.title}
      subtitle={props.subtitle}
      footer={
        <>
          <FieldKeys />
          <Button look="primary" onClick={submit}>
            Save
          </Button>
        </>
      }
    >
      <TextField autofocus label="XP" kind="number" value={text()} error={error()} onInput={setText} onEnter={submit} />
    </Dialog>
  )
}
