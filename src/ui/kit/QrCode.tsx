import './qr-code.css'
import { createMemo, type JSX, Show } from 'solid-js'
import { encode } from 'uqr'
import { Button } from './controls'
import { notify } from './Notice'

/** The most characters that any QR code holds. */
const MOST = 2900

function QrCode(props: { text: string; label: string }): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: 4 }))
  const squares = (): string =>
    code()
      .data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
      .join('')
  return (
    <svg class="qr-code" role="img" aria-label={props.label} viewBox={`0 0 ${code().size} ${code().size}`}>
      <path d={squares()} />
    </svg>
  )
}

/** A link, to be scanned, read or copied. */
export function QrLink(props: { link: string; label: string; isScanned?: boolean }): JSX.Element {
  const copy = async (): Promise<void> => navigator.clipboard.writeText(props.link)
  return (
    <>
      <Show when={props.isScanned ?? true}>
        <Show when={props.link.length <= MOST} fallback={<p class="warning">This link is too long for a QR code.</p>}>
          <QrCode text={props.link} label={`QR code: ${props.label}`} />
        </Show>
      </Show>
      <div class="listed">
        <input
          class="qr-link"
          readonly
          aria-label={props.label}
          value={props.link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          look="small"
          onClick={() =>
            void copy().then(
              () => notify('Copied.'),
              () => notify('This browser would not copy it. Select the link, and copy that.'),
            )
          }
        >
          Copy
        </Button>
      </div>
    </>
  )
}
