// Stand-ins for what an iPhone does otherwise than desktop Chromium. Each runs in the page, before the app.

export const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Safari/604.1'

/** On the home screen `navigator.standalone` is set, and `display-mode: standalone` does not match (WebKit bug 264218). */
export function installed() {
  navigator.standalone = true
}

/** In an installed app a download saves nothing, and the page is not told (photoprism issue 895). */
export function losesDownloads() {
  HTMLAnchorElement.prototype.click = () => {}
}

/** Each share ends in the next of `window.shareEndings`: the message of an `AbortError`, or nothing for success. */
export function shares() {
  navigator.canShare = () => true
  navigator.share = async () => {
    if (!navigator.userActivation.isActive) throw new DOMException('No tap', 'NotAllowedError')
    const message = window.shareEndings.shift()
    if (message) throw new DOMException(message, 'AbortError')
  }
}

/** The first request for a wake lock must follow a tap (WebKit pull 13104), and a lock ends when the page hides. */
export function wakeLockNeedsATap() {
  let tapped = false
  addEventListener('click', () => (tapped = true), { capture: true })
  window.locks = new Set()
  window.refusals = 0
  navigator.wakeLock.request = async () => {
    if (!tapped) {
      window.refusals++
      throw new DOMException('Permission was denied', 'NotAllowedError')
    }
    const lock = new EventTarget()
    lock.release = async () => window.locks.delete(lock) && lock.dispatchEvent(new Event('release'))
    window.locks.add(lock)
    return lock
  }
}

/**
 * The keyboard rises only for a focus given inside a tap. It covers the page, and shrinks only the visual viewport,
 * since `interactive-widget` is ignored (MDN's compatibility data).
 */
export function keyboardCovers(height) {
  let inTap = false
  let covered = 0
  // A timer set before the app sees the tap fires before any that the app sets.
  addEventListener(
    'click',
    () => {
      inTap = true
      setTimeout(() => (inTap = false))
      requestAnimationFrame(() => (inTap = false))
    },
    { capture: true },
  )
  const cover = (pixels) => {
    covered = pixels
    setTimeout(() => visualViewport.dispatchEvent(new Event('resize')))
  }
  addEventListener('focusin', ({ target }) => cover(inTap && target.matches('input, textarea') ? height : 0))
  Object.defineProperty(visualViewport, 'height', { get: () => innerHeight - covered })
}

/** Older iOS can lose its connection to IndexedDB, and gets it back only on a reload (WebKit pull 60094). */
export function loseStorageUntilReload() {
  const lost = () => {
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError')
  }
  IDBDatabase.prototype.transaction = lost
  IDBFactory.prototype.open = lost
}
