/** The app ignores a second tap in the same place within 300 ms. */
const BOUNCE = { ms: 310, px: 30 }
const PATIENCE_MS = 10_000

/**
 * Runs in the page. Scrolls the one element into view and gives its middle, or says why it cannot be tapped yet.
 * `window.landed` then says whether the next click reached it. One that would land on anything else is stopped.
 */
function aimAt(elements) {
  // Until a dialog has loaded, the screen that it will cover may have a button of the same name.
  if (document.querySelector('[data-dialog-coming]:not(:has(+ dialog, + [data-dialog-coming]))'))
    return 'a dialog is still loading'
  if (elements.length !== 1) return `${elements.length} elements match`
  const [element] = elements
  if (!element.checkVisibility({ visibilityProperty: true })) return 'it is not visible'
  if (element.closest(':disabled, [aria-disabled=true]')) return 'it is disabled'

  const isOnIt = (other) => element.contains(other) || other?.closest('label')?.control === element
  for (const block of ['nearest', 'center']) {
    element.scrollIntoView({ block, inline: block })
    const [{ left, top, width, height }] = element.getClientRects()
    const spot = { x: left + width / 2, y: top + height / 2 }
    if (!isOnIt(document.elementFromPoint(spot.x, spot.y))) continue
    window.aiming?.abort()
    window.aiming = new AbortController()
    window.landed = new Promise((said) => {
      const judge = (click) => {
        const reached = isOnIt(click.target)
        if (!reached) {
          click.preventDefault()
          click.stopImmediatePropagation()
        }
        requestAnimationFrame(() => said(reached))
      }
      addEventListener('click', judge, { capture: true, once: true, signal: window.aiming.signal })
    })
    return spot
  }
  return 'something covers it'
}

/**
 * Taps with real touch events, on what is visible, enabled and uncovered. Playwright's own tap checks the same, and
 * takes three times as long. The touches carry their own times, so nothing waits for the app's 300 ms to pass.
 */
export class Thumb {
  #page
  #devtools
  #skippedMs = 0
  #last = { at: 0, x: 0, y: 0 }

  constructor(page) {
    this.#page = page
  }

  async tap(locator) {
    const deadline = Date.now() + PATIENCE_MS
    for (let tries = 0; ; tries++) {
      const spot = await locator.evaluateAll(aimAt).catch((error) => error.message)
      if (typeof spot !== 'string' && (await this.#lands(spot))) return
      if (Date.now() > deadline)
        throw new Error(`Cannot tap ${locator}: ${typeof spot === 'string' ? spot : 'it keeps moving'}`)
      await new Promise((later) => setTimeout(later, Math.min(15 + tries * 10, 200)))
    }
  }

  async #lands(spot) {
    await this.tapAt(spot)
    const hasLanded = () => Promise.race([window.landed ?? true, new Promise((noClick) => setTimeout(noClick, 2000))])
    // A tap that loads the page again takes the answer with it.
    return this.#page.evaluate(hasLanded).catch(() => true)
  }

  /** A tap that is meant: long enough after any other in the same place. */
  async tapAt({ x, y }) {
    const last = this.#last
    if (Math.hypot(x - last.x, y - last.y) < BOUNCE.px)
      this.#skippedMs += Math.max(0, last.at + BOUNCE.ms - this.#now())
    await this.#touch({ x, y, at: this.#now() })
  }

  /** Two taps in one place, 200 ms apart however slow the machine is. */
  async doubleTapAt(spot) {
    await this.tapAt(spot)
    await this.#page.evaluate(() => new Promise(requestAnimationFrame))
    this.#skippedMs += 200
    await this.#touch({ ...spot, at: this.#last.at + 200 })
    await this.#page.evaluate(() => new Promise(requestAnimationFrame))
  }

  #now() {
    return Date.now() + this.#skippedMs
  }

  async #touch({ x, y, at }) {
    this.#devtools ??= await this.#page.context().newCDPSession(this.#page)
    this.#last = { x, y, at }
    const send = (type, touchPoints) =>
      this.#devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: at / 1000 })
    await Promise.all([send('touchStart', [{ x, y }]), send('touchEnd', [])])
  }
}
