import { test as base, expect } from '@playwright/test'
import { literally, Referee, startingWith } from '../browser/referee'
import { serve } from '../browser/site'
import { eventually, launchWebKit } from './webdriver'

/** Runs in the page. The first in sight that the selector finds and whose name matches, with that name. */
function findInPage({ selector, pattern, group, anywhere }) {
  if (document.querySelector('[data-dialog-coming]:not(:has(+ dialog, + [data-dialog-coming]))')) return null
  function wordsOf(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data
    if (node.nodeType !== Node.ELEMENT_NODE || node.getAttribute('aria-hidden') === 'true') return ''
    const words = node.getAttribute('aria-label') ?? [...node.childNodes].map(wordsOf).join('')
    return getComputedStyle(node).display === 'inline' ? words : ` ${words} `
  }
  const nameOf = (element) =>
    wordsOf(element.labels?.[0] ?? element)
      .replace(/\s+/g, ' ')
      .trim()
  const top = (!anywhere && [...document.querySelectorAll('dialog[open]')].at(-1)) || document.body
  const within = group ? top.querySelector(`[aria-label^="${group}"]`) : top
  const element = [...(within?.querySelectorAll(selector) ?? [])].find(
    (each) => each.getClientRects().length > 0 && new RegExp(pattern).test(nameOf(each)),
  )
  return element ? { element, name: nameOf(element), isPressed: element.getAttribute('aria-pressed') === 'true' } : null
}

/** Runs in the page. */
function textInPage(selector) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  return (selector ? top.querySelector(selector) : top).textContent.replace(/\s+/g, ' ').trim()
}

/** Runs in the page. Empties the field with that label, and unfolds it if it is under "More on the sheet". */
function readyField(label) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const { control } = [...top.querySelectorAll('label')].find((each) => each.textContent.trim() === label)
  control.closest('details')?.setAttribute('open', '')
  if (control.type !== 'checkbox') control.value = ''
  return control
}

/** The same referee, where there is only WebDriver to find things with. */
class WebKitReferee extends Referee {
  constructor(webkit, url) {
    super(undefined, url)
    this.webkit = webkit
  }

  open(route = '') {
    return this.webkit.open(`${this.url}#/${route}`)
  }

  reload() {
    return this.webkit.reload()
  }

  button(name, group) {
    return { selector: 'button:enabled, a', pattern: startingWith(name).source, group }
  }

  row(name) {
    return { selector: 'main button', pattern: `^${literally(name)},`, anywhere: true }
  }

  async #find(wanted) {
    const found = await this.webkit.run(findInPage, wanted)
    if (!found) throw new Error(`Nothing is ${JSON.stringify(wanted)}`)
    return found
  }

  async press(wanted) {
    await eventually(async () => this.webkit.click((await this.#find(wanted)).element))
    this.taps++
    // The app ignores a second tap in the same place within 300 ms.
    await new Promise((later) => setTimeout(later, 310))
  }

  async fill(fields) {
    for (const [label, value] of Object.entries(fields))
      await eventually(async () => {
        const field = await this.webkit.run(readyField, label)
        await (value === true ? this.webkit.click(field) : this.webkit.type(field, `${value}`))
      })
  }

  until(isSo) {
    return eventually(async () => expect(await this.webkit.run(isSo)).toBe(true))
  }

  async submit(name) {
    await this.tap(name)
    await this.until(() => !document.querySelector('dialog[open]'))
  }

  async houseRules(...names) {
    await this.tap('House rules')
    for (const name of names) await this.press({ selector: 'input', pattern: startingWith(name).source })
    await this.submit('Close')
  }

  choose(path) {
    const input = () => document.querySelector('dialog[open] [type=file]')
    return eventually(async () => this.webkit.type(await this.webkit.run(input), path))
  }

  reads(text, selector = '') {
    return eventually(async () => expect(await this.webkit.run(textInPage, selector)).toMatch(text))
  }

  needs(text) {
    return this.reads(text, '.figure')
  }

  isTitled(title) {
    return this.reads(title, 'h1')
  }

  saved() {
    return this.reads(/^Saved$/, 'header .unseen')
  }

  sees(name, text) {
    return eventually(async () => expect((await this.#find(this.row(name))).name).toMatch(text))
  }

  offers(name, count = 1) {
    return eventually(async () => expect((await this.webkit.run(findInPage, this.button(name))) ? 1 : 0).toBe(count))
  }

  hasPressed(name) {
    return eventually(async () => expect((await this.#find(this.button(name))).isPressed).toBe(true))
  }

  async dismissMorale(text) {
    await this.reads(text, '[role=alert]')
    await this.tap('Dismiss the morale reminder')
  }

  offlineReady() {
    return this.until(() => navigator.serviceWorker.controller?.state === 'activated')
  }

  async shot() {}
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve()
    await use(site)
    await site.stop()
  },
  ref: async ({ site }, use) => {
    const webkit = await launchWebKit()
    try {
      await webkit.resize({ width: 500, height: 950 })
      await webkit.open(site.url)
      expect(await webkit.run(() => navigator.vendor)).toBe('Apple Computer, Inc.')
      await use(new WebKitReferee(webkit, site.url))
    } finally {
      await webkit.quit()
    }
  },
})
