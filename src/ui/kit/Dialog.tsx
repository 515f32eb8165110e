import { X } from 'lucide'
import { createContext, createSignal, createUniqueId, type JSX, onCleanup, onMount, Show, useContext } from 'solid-js'
import { afterPaint } from './after-paint'
import { tapTaken } from './double-tap'
import { Icon } from './Icon'
import { Notice } from './Notice'
import { holdBack } from './router'

const Closing = createContext<() => void>(() => {})

/** Closes the dialog that the caller is part of. */
export const useClose = (): (() => void) => useContext(Closing)

export const ClosedBy = (props: { close(): void; children: JSX.Element }): JSX.Element => (
  <Closing.Provider value={() => props.close()}>{props.children}</Closing.Provider>
)

/**
 * Goes just before a dialog that may still be loading. Back must not leave the screen meanwhile, and the browser tests
 * wait until a dialog follows this mark.
 */
export function DialogComing(): JSX.Element {
  const close = useClose()
  onMount(() => onCleanup(holdBack(close)))
  return <span hidden data-dialog-coming />
}

export interface Dialogs {
  show(dialog: () => JSX.Element): void
  close(): void
  isOpen(): boolean
  Outlet(): JSX.Element
}

/** A place for one dialog at a time. */
export function createDialogs(): Dialogs {
  const [shown, setShown] = createSignal<() => JSX.Element>()
  const close = (): void => void setShown(undefined)
  return {
    show(dialog) {
      tapTaken()
      setShown(() => dialog)
    },
    close,
    isOpen: () => !!shown(),
    Outlet: () => (
      <Show when={shown()} keyed>
        {(Content) => (
          <ClosedBy close={() => shown() === Content && close()}>
            <DialogComing />
            <Content />
          </ClosedBy>
        )}
      </Show>
    ),
  }
}

interface DialogProps {
  title: string
  subtitle?: JSX.Element
  actions?: JSX.Element
  /** Stays in reach while the rest scrolls. */
  footer?: JSX.Element
  /** As high as a dialog goes, so that nothing moves as its contents change. */
  tall?: boolean
  /** It holds work that a stray tap outside must not throw away. Any dialog does, once text is typed in it. */
  filled?: boolean
  /** It takes its place in the screen's own layout, and leaves the rest of the screen to be tapped. */
  docked?: boolean
  children?: JSX.Element
}

function showModal(dialog: HTMLDialogElement): void {
  dialog.showModal()
  // Closing it properly hands the focus back to whatever opened it.
  onCleanup(() => dialog.close())
}

/** As `show` and `close` would, but moving the focus lays out the page, and that can wait for the frame. */
function dock(dialog: HTMLDialogElement): void {
  const opener = document.activeElement
  const focusIsIdle = (): boolean => document.activeElement === document.body
  dialog.open = true
  afterPaint(
    () =>
      (focusIsIdle() || document.activeElement === opener) &&
      dialog.querySelector('h2')?.focus({ preventScroll: true }),
  )
  onCleanup(() =>
    afterPaint(() => focusIsIdle() && opener instanceof HTMLElement && opener.focus({ preventScroll: true })),
  )
}

export function Dialog(props: DialogProps): JSX.Element {
  const close = useClose()
  const titleId = createUniqueId()
  let dialog: HTMLDialogElement | undefined
  let typedIn = false
  onMount(() => {
    if (dialog) (props.docked ? dock : showModal)(dialog)
    onCleanup(holdBack(close))
  })
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape does the same
    <dialog
      ref={dialog}
      class="dialog"
      classList={{ tall: props.tall, docked: props.docked }}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input that is dismissed sends a cancel event too.
        if (event.target !== dialog) return
        event.preventDefault()
        close()
      }}
      onInput={({ target }) => {
        typedIn ||= target.matches('textarea, input:not([type])')
      }}
      onClick={(event) => event.target === dialog && !props.docked && !typedIn && !props.filled && close()}
    >
      <div class="dialog-head">
        <div class="titles">
          <h2 id={titleId} tabindex="-1" autofocus={!props.docked}>
            {props.title}
          </h2>
        </div>
        {props.actions}
        <button
          type="button"
          class="icon"
          aria-label="Close"
          aria-keyshortcuts={props.docked ? 'Escape' : undefined}
          onClick={close}
        >
          <Icon of={X} />
        </button>
      </div>
      <Notice />
      <div class="dialog-body stack">
        <Show when={'subtitle' in props}>
          <p class="muted">{props.subtitle}</p>
        </Show>
        {props.children}
      </div>
      <div class="dialog-foot stack tight">{props.footer}</div>
    </dialog>
  )
}
