import { createMemo, type JSX, Show } from 'solid-js'
import { Button, Row } from './controls'
import { notify } from './Notice'

export interface Outgoing {
  /** Without its ending. */
  name: string
  ending: 'md' | 'html' | 'csv' | 'json'
  /** The text, in pieces. */
  parts: readonly string[]
}

const TYPES = { md: 'text/markdown', html: 'text/html', csv: 'text/csv', json: 'application/json', txt: 'text/plain' }

const fileOf = ({ name, parts }: Outgoing, ending: keyof typeof TYPES): File =>
  new File(
    [...parts],
    `${
      name
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 80) || 'sunder'
    }.${ending}`,
    {
      type: TYPES[ending],
    },
  )

/** Share, download or copy. The text is ready before the tap, because a share sheet opens only straight after one. */
export function Outbox(props: { file: Outgoing | undefined; onSent?(): void }): JSX.Element {
  // Chrome will not share .json or .md.
  const shared = createMemo(() => {
    const { file } = props
    return file && { files: [fileOf(file, file.ending === 'json' || file.ending === 'md' ? 'txt' : file.ending)] }
  })
  const sent = (message: string): void => {
    notify(message)
    props.onSent?.()
  }
  const share = (): void =>
    void navigator.share(shared()).then(
      () => sent('Shared.'),
      (error: DOMException) => error.name === 'AbortError' || notify('It could not be shared. Download or copy it.'),
    )
  function download(file: File): void {
    const url = URL.createObjectURL(file)
    Object.assign(document.createElement('a'), { href: url, download: file.name }).click()
    setTimeout(() => URL.revokeObjectURL(url), 60_000)
    sent(`Downloading ${file.name}.`)
  }
  const copy = async (): Promise<void> => navigator.clipboard.writeText(props.file?.parts.join('') ?? '')
  return (
    <Row>
      <Button
        disabled={!props.file}
        onClick={() =>
          void copy().then(
            () => sent('Copied.'),
            () => notify('This browser would not copy it. Download it.'),
          )
        }
      >
        Copy
      </Button>
      <Button disabled={!props.file} onClick={() => props.file && download(fileOf(props.file, props.file.ending))}>
        Download
      </Button>
      <Show when={shared() && navigator.canShare?.(shared())}>
        <Button look="primary" onClick={share}>
          Share
        </Button>
      </Show>
    </Row>
  )
}
