/** Where a key is looked for, in order: the dialog on top, and the page too unless that dialog is in its way. */
function layers(): [ParentNode, ...ParentNode[]] {
  const modal = [...document.querySelectorAll('dialog:modal')].at(-1)
  const docked = document.querySelector('dialog.docked')
  if (modal) return [modal]
  return docked ? [docked, document] : [document]
}

const isInSight = (element: HTMLElement): boolean =>
  !!element.offsetParent && getComputedStyle(element).visibility === 'visible'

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
  const everyone = [...within.querySelectorAll<HTMLElement>('.fight .board :is(.face, .chip)')].filter(isInSight)
  const focused = everyone.findIndex((each) => each.matches(':focus'))
  const at = focused < 0 ? everyone.findIndex((each) => each.closest('.target')) : focused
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
    if ((typing && event.key !== 'Escape') || event.ctrlKey || event.metaKey || event.altKey) return
    const [top, ...under] = layers()
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key
    // A narrow screen keeps the button for help out of sight.
    const named = [top, ...under]
      .flatMap((layer) => [...layer.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')])
      .find((each) => each.getAttribute('aria-keyshortcuts') === key && (key === '?' || isInSight(each)))
    const button = /^\d$/.test(key) ? numberKey(top, key) : named
    if (button && !event.repeat) button.click()
    if (button || moveOnBoard(under[0] ?? top, key)) event.preventDefault()
  })
}
