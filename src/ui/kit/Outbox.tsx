import { createEffect, createMemo, type JSX, on, Show } from 'solid-js'
import { Button, Row } from './controls'
import { isInstalled, onIos } from './device'
import { notify } from './Notice'

export interface Outgoing {
  /** Without its ending. */
  name: string
  ending: 'md' | 'html' | 'csv' | 'json'
  /** The text, in pieces. */
  parts: readonly string[]
  /** It is shared as words, and not as a file. */
  isMessage?: boolean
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

/** In an installed iPhone app a download may save nothing, and the page is not told. */
const downloadsMayFail = onIos && isInstalled

/** Chrome rejects with an `AbortError` whether the share was cancelled or failed. Only the message differs. */
const whyNotShared = ({ name, message }: DOMException): string =>
  name === 'AbortError' && /cancel/i.test(message)
    ? 'Nothing was shared.'
    : 'It could not be shared. Try again, or copy it.'

/** Opens the share sheet or, in a browser that has none, copies. */
export function shareText(text: string): void {
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text)
  if (navigator.canShare?.({ text }))
    navigator.share({ text }).then(
      () => notify('Shared.'),
      (error: DOMException) => notify(whyNotShared(error)),
    )
  else
    copy().then(
      () => notify('Copied. Paste it into your chat.'),
      () => notify('This browser would not copy it. Download it under Recap.'),
    )
}

/**
 * Share, download or copy. The text is ready before the tap, because a share sheet opens only straight after one.
 * With `atOnce` it goes as soon as it is ready: shared, if the last tap is recent enough, or downloaded if nothing can be.
 */
export function Outbox(props: { file: Outgoing | undefined; atOnce?: boolean; onSent?(): void }): JSX.Element {
  // Chrome will not share .json or .md.
  const shared = createMemo(() => {
    const { file } = props
    if (file?.isMessage) return { text: file.parts.join('') }
    return file && { files: [fileOf(file, file.ending === 'json' || file.ending === 'md' ? 'txt' : file.ending)] }
  })
  const canShare = (): boolean => !!shared() && !!navigator.canShare?.(shared())
  const sent = (message: string): void => {
    notify(message)
    props.onSent?.()
  }
  const share = (): void =>
    void navigator.share(shared()).then(
      () => sent('Shared.'),
      (error: DOMException) => notify(whyNotShared(error)),
    )
  function download(file: File): void {
    const url = URL.createObjectURL(file)
    Object.assign(document.createElement('a'), { href: url, download: file.name }).click()
    setTimeout(() => URL.revokeObjectURL(url), 60_000)
    if (downloadsMayFail) notify('An installed app may not save a download. If no file appears, use Share.')
    else sent(`Downloading ${file.name}.`)
  }
  createEffect(
    on(
      () => props.atOnce && props.file,
      (file) => {
        if (file && !canShare()) download(fileOf(file, file.ending))
        else if (file && navigator.userActivation?.isActive) share()
      },
    ),
  )
  const copy = async (): Promise<void> => navigator.clipboard.writeText(props.file?.parts.join('') ?? '')
  return (
    <>
      <Show when={canShare() && downloadsMayFail}>
        <Button look="primary" hint="then Save to Files, to keep it" onClick={share}>
          Share
        </Button>
      </Show>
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
        <Show when={canShare() && !downloadsMayFail}>
          <Button look="primary" onClick={share}>
            Share
          </Button>
        </Show>
      </Row>
    </>
  )
}
