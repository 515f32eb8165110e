/**
 * iOS ignores `interactive-widget`, and lays its keyboard over the page. This keeps `--covered-above` and
 * `--covered-below` at what is out of sight, so that a dialog can stand in what is left.
 */
export function followKeyboard(): void {
  const seen = window.visualViewport
  if (!seen) return
  function measure({ height, offsetTop, scale }: VisualViewport): void {
    // A pinch shrinks the visual viewport too, and covers nothing.
    const [above, below] = scale > 1.01 ? [0, 0] : [offsetTop, innerHeight - height - offsetTop]
    const { style } = document.documentElement
    style.setProperty('--covered-above', `${Math.max(0, Math.round(above))}px`)
    style.setProperty('--covered-below', `${Math.max(0, Math.round(below))}px`)
  }
  seen.addEventListener('scroll', () => measure(seen))
  seen.addEventListener('resize', () => {
    measure(seen)
    document.querySelector('dialog :is(input, textarea):focus')?.scrollIntoView({ block: 'nearest' })
  })
}
