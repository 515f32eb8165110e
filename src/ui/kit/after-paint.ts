/** A page that is out of sight paints nothing, and the work must not wait for it. */
const AT_THE_LATEST = 100

/** For work that need not hold up the frame that answers a tap. */
export function afterPaint(work: () => void): void {
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer)
    setTimeout(work)
  })
  const timer = setTimeout(() => {
    cancelAnimationFrame(frame)
    work()
  }, AT_THE_LATEST)
}
