import { createSignal, type JSX } from 'solid-js'
import { Button } from './controls'
import { TextField } from './fields'

interface Props {
  /** What is pasted, for those who cannot see the box. */
  label: string
  placeholder?: string
  multiple?: boolean
  onFiles(files: File[]): void
  onText(text: string): void
}

export const FileButton = (props: Pick<Props, 'multiple' | 'onFiles'>): JSX.Element => (
  <label class="button file">
    {props.multiple ? 'Choose files' : 'Choose a file'}
    <input
      type="file"
      multiple={props.multiple}
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])]
        // Without this, choosing the same file again would go unheard.
        currentTarget.value = ''
        if (files.length > 0) props.onFiles(files)
      }}
    />
  </label>
)

/** Takes files, or pasted text. */
export function Inbox(props: Props): JSX.Element {
  const [text, setText] = createSignal('')
  return (
    <>
      <FileButton multiple={props.multiple} onFiles={props.onFiles} />
      <TextField label={props.label} kind="long" placeholder={props.placeholder} value={text()} onInput={setText} />
      <Button look="primary" disabled={text().trim() === ''} onClick={() => props.onText(text())}>
        Read it
      </Button>
    </>
  )
}
