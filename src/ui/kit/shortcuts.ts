/** The dialog on top, or else the page. */
const topLayer = (): ParentNode => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document

/** The key of that number, on the first pad that has none picked. 0 is 10. */
function numberKey(within: ParentNode, digit: string): HTMLElement | undefined {
  const pads = [...within.querySelectorAll('.pad')]
  const pad = pads.find((each) => !each.querySelector('[aria-pressed="true"]')) ?? pads.at(-1)
  const keys = [...(pad?.querySelectorAll('button') ?? [])]
  const numbered = (number: string): HTMLElement | undefined =>
    keys.find((key) => /^\d+/.exec(key.ariaLabel ?? key.textContent.trim())?.[0] === number)
  return numbered(digit) ?? (digit === '0' ? numbered('10') : undefined)
}

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }

function moveOnBoard(within: ParentNode, key: string): boolean {
  const everyone = [...within.querySelectorAll<HTMLElement>('.fight .board :is(.face, .chip)')]
  const at = everyone.findIndex((each) => each.matches(':focus'))
  const actingSide = within.querySelector('.board .up.foes') ? '.party' : '.foes'
  const step = STEPS[key]
  const next = step
    ? everyone.at((at + step) % everyone.length)
    : key === 't' && everyone.find((each) => each.closest(`${actingSide}:not(.out, .shut)`))
  if (next) next.focus()
  return !!next
}

/** A key presses the button that names it in `aria-keyshortcuts`, so a shortcut can do nothing that a tap cannot. */
export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const typing =
      event.target instanceof Element && event.target.matches('textarea, select, input:not([type="checkbox"])')
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return
    const within = topLayer()
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key
    const named = [...within.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
      (each) => each.getAttribute('aria-keyshortcuts') === key,
    )
    const button = /^\d$/.test(key) ? numberKey(within, key) : named
    if (button && !event.repeat) button.click()
    if (button || moveOnBoard(within, key)) event.preventDefault()
  })
}
