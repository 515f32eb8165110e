import { createSignal, type JSX } from 'solid-js'
import { kindOfFile, kindOfText, type SunderFile } from '../../storage/file-kinds'
import { Button } from './controls'
import { useClose } from './Dialog'
import { FileButton } from './FileButton'
import { TextField } from './fields'
import { handOver } from './handed-files'

// A dialog that takes files or text passes on any of Sunder's own files that it is not the place for.

interface Props {
  /** What is pasted, for those who cannot see the box. */
  label: string
  placeholder?: string
  multiple?: boolean
  /** The kind of Sunder's own files that belongs here. */
  takes?: SunderFile
  onFiles(files: File[]): void
  onText(text: string): void
}

export function ChooseFile(props: Pick<Props, 'multiple' | 'takes' | 'onFiles'>): JSX.Element {
  const close = useClose()
  async function sort(files: File[]): Promise<void> {
    const kinds = await Promise.all(files.map(kindOfFile))
    const strays = files.filter((_, place) => kinds[place] && kinds[place] !== props.takes)
    if (strays.length < files.length) props.onFiles(files.filter((file) => !strays.includes(file)))
    else close()
    if (strays.length > 0) handOver(strays)
  }
  return (
    <FileButton multiple={props.multiple} onFiles={(files) => void sort(files)}>
      {props.multiple ? 'Choose files' : 'Choose a file'}
    </FileButton>
  )
}

/** Wraps what a dialog does with pasted text. */
export function useTextSorting(onText: (text: string) => void, takes?: SunderFile): (text: string) => void {
  const close = useClose()
  return (text) => {
    const kind = kindOfText(text)
    if (!kind || kind === takes) return onText(text)
    close()
    handOver([new File([text], 'What you pasted')])
  }
}

/** Takes files, or pasted text. */
export function Inbox(props: Props): JSX.Element {
  const [text, setText] = createSignal('')
  const read = useTextSorting((pasted) => props.onText(pasted), props.takes)
  return (
    <>
      <ChooseFile multiple={props.multiple} takes={props.takes} onFiles={props.onFiles} />
      <TextField label={props.label} kind="long" placeholder={props.placeholder} value={text()} onInput={setText} />
      <Button look="primary" disabled={text().trim() === ''} onClick={() => read(text())}>
        Read it
      </Button>
    </>
  )
}
