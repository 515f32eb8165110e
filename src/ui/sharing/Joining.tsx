import { createSignal, Index, type JSX, onMount, Show } from 'solid-js'
import { count } from '../../fight/names'
import { freed, trusting } from '../../table/live/seating'
import { Choices } from '../kit/choices'
import { Button, Check, Row } from '../kit/controls'
import { QrLink } from '../kit/QrCode'
import { href } from '../kit/router'
import { Section } from '../kit/Screen'
import { changeCode, present, reseat, seating, state, stopSharing } from './referee-link'

/** The QR code that players join by. */
export function Joining(): JSX.Element {
  const [picked, pick] = createSignal<string>()
  const origins = (): string[] => present()?.origins ?? []
  const origin = (): string => origins().find((each) => each === picked()) ?? origins()[0] ?? location.origin
  onMount(() => reseat())
  return (
    <Show when={state() === 'live' && present()}>
      <Section title="Join the table">
        <Show when={origins().length === 0}>
          <div class="banner" role="alert">
            <p>This computer is on no network, so no phone can reach it. Join a Wi-Fi or a hotspot.</p>
            <Button look="small" onClick={() => reseat()}>
              Look again
            </Button>
          </div>
        </Show>
        <QrLink link={`${origin()}/${href(`table/${seating().code}`)}`} label="The players’ link" />
        <Show when={origins().length > 1}>
          <p class="muted">This computer has several addresses. If a phone cannot open one, try the next.</p>
          <Choices
            label="Address"
            options={origins().map((each) => [each, new URL(each).hostname] as const)}
            value={origin()}
            onChange={pick}
          />
        </Show>
        <p class="muted">
          Players scan it on the same Wi-Fi or hotspot. Anyone with the link can watch, and it is not encrypted.
        </p>
      </Section>
    </Show>
  )
}

export const Seats = (): JSX.Element => (
  <Section title="Seats">
    <Index each={seating().seats} fallback={<p class="muted">Nobody has picked a character yet.</p>}>
      {(seat) => (
        <fieldset class="card listed taken-seat" aria-label={seat().name}>
          <p>
            <strong>{seat().name}</strong>{' '}
            <span class="muted">
              {state() === 'live' && present()?.seated.includes(seat().character) ? 'connected' : 'not connected'}
            </span>
          </p>
          <Check checked={seat().isTrusted} onChange={(on) => reseat(trusting(seating(), seat().character, on))}>
            Let through unasked
          </Check>
          <Button look="small" onClick={() => reseat(freed(seating(), seat().character))}>
            Free the seat
          </Button>
        </fieldset>
      )}
    </Index>
    <Show when={state() === 'live' && present()?.watching}>
      {(watching) => <p class="muted">{count(watching(), 'more screen')} watching.</p>}
    </Show>
    <Row>
      <Button look="small" hint="everyone scans again" disabled={state() === 'replaced'} onClick={changeCode}>
        Change the code
      </Button>
      <Button look="small" onClick={stopSharing}>
        Stop sharing
      </Button>
    </Row>
  </Section>
)
