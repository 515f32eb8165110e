import { createSignal } from 'solid-js'
import { afterPaint } from './after-paint'

// Hash routes, and the one extra history entry that lets Back close a dialog before it leaves a screen.

const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/')

const [route, setRoute] = createSignal(read())
const [dialogs, setDialogs] = createSignal<(() => void)[]>([])

export { route }

export const dialogsOpen = (): boolean => dialogs().length > 0

export const href = (path: string): string => `#/${path}`

/** Whether the entry on top of the history is the one kept for dialogs. A reload can find it there. */
let guarded = history.state === 'sheet'
/** Set while that entry is being taken off, which the browser does in its own time. */
let afterPop: (() => void) | undefined
/** The address a screen has written for itself, which is no reason to show the screen afresh. */
let rewritten: string | undefined

/** A screen that has rewritten its address has moved on from its route, so even the same route shows it afresh. */
function showAddress(): void {
  const moved = rewritten !== undefined || read().join('/') !== route().join('/')
  rewritten = undefined
  if (moved) setRoute(read())
}

function reconcile(): void {
  if (afterPop || guarded === dialogsOpen()) return
  guarded = !guarded
  if (guarded) history.pushState('sheet', '')
  else {
    afterPop = () => {}
    history.back()
  }
}

export function go(path: string, { replace = false } = {}): void {
  if (afterPop) {
    afterPop = () => go(path, { replace })
    return
  }
  history[replace || guarded ? 'replaceState' : 'pushState'](null, '', href(path))
  guarded = false
  showAddress()
}

/** Changes the address of the screen being shown, so that a reload or a bookmark comes back to this moment. */
export function rewrite(path: string): void {
  rewritten = href(path)
  history.replaceState(history.state, '', rewritten)
}

/** Returns the function to call when the dialog has gone. */
export function holdBack(close: () => void): () => void {
  setDialogs((open) => [...open, close])
  afterPaint(reconcile)
  return () => {
    setDialogs((open) => open.filter((each) => each !== close))
    // One dialog often gives way to another, and that should leave the history alone.
    afterPaint(reconcile)
  }
}

// A link inside a dialog takes the place of the dialog's entry, so that Back does not stop there.
// One tapped while that entry is being taken off waits its turn, or the browser would go back from it.
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="#/"]')?.getAttribute('href')
  if (!link || !(guarded || afterPop) || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  go(link.slice(2))
})

addEventListener('popstate', () => {
  const next = afterPop
  const wasGuarded = guarded
  afterPop = undefined
  guarded = history.state === 'sheet'
  // An address rewritten while a dialog was open went on the dialog's entry, which has just been taken off.
  if (rewritten && (next || wasGuarded)) history.replaceState(null, '', rewritten)
  if (next) next()
  else if (wasGuarded) dialogs().at(-1)?.()
  if (location.hash !== rewritten) showAddress()
  setTimeout(reconcile)
})

setTimeout(reconcile, 1000)
