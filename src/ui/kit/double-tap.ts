const WITHIN_MS = 300
const WITHIN_PX = 16

let tap: MouseEvent | undefined
let recording: { tap: MouseEvent; button: Element | undefined } | undefined

const buttonOf = ({ target }: Event): Element | undefined =>
  (target instanceof Element && target.closest('button')) || undefined

/** Notes that the tap being handled has recorded something, or has put a dialog under the thumb. */
export function tapTaken(): void {
  if (tap && tap.eventPhase !== Event.NONE) recording = { tap, button: buttonOf(tap) }
}

/** A bounce of the thumb lands on the same button, or on whatever has just taken its place. */
export function ignoreDoubleTaps(): void {
  addEventListener(
    'click',
    (next) => {
      tap = next
      if (!recording || next.detail === 0 || next.timeStamp - recording.tap.timeStamp >= WITHIN_MS) return
      const near = Math.hypot(next.clientX - recording.tap.clientX, next.clientY - recording.tap.clientY) < WITHIN_PX
      if (!near && buttonOf(next) !== recording.button) {
        recording = undefined
        return
      }
      next.stopPropagation()
      next.preventDefault()
    },
    { capture: true },
  )
}
