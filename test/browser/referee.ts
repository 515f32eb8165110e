import { readFileSync } from 'node:fs'
import { test as base, expect } from '@playwright/test'
import { serve } from './site'
import { Thumb } from './thumb'

export const literally = (text) => `${text}`.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
/** A name, alone or followed by its hint or its figures. */
export function startingWith(name) {
  if (typeof name === 'number') return new RegExp(`^${name}(?:$|, a success| (?!or more))`)
  return name instanceof RegExp ? name : new RegExp(`^${literally(name)}(?:$|[, ])`)
}

/** Uses the app as a person would: by taps on things found by role and name, counting them. */
export class Referee {
  taps = 0
  /** Matches the uncaught error that a test has brought about on purpose. Any other fails it. */
  expectsError = undefined
  #thumb

  constructor(page, url) {
    this.page = page
    this.url = url
    this.#thumb = new Thumb(page)
  }

  /** A dialog that has just closed is still leaving the history, and would cancel a reload or a new address. */
  async #historySettled() {
    await this.page.waitForFunction(
      () => history.state !== 'sheet' || document.querySelector('dialog[open], [data-dialog-coming]'),
    )
  }

  async open(route = '') {
    await this.#historySettled()
    await this.page.goto(`${this.url}#/${route}`)
  }

  async reload() {
    await this.#historySettled()
    await this.page.reload()
  }

  get dialog() {
    return this.page.getByRole('dialog').last()
  }

  /** The dialog on top, or else the page. */
  get top() {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))').last()
  }

  button(name, group) {
    const within = group ? this.top.getByRole('group', { name: group }) : this.top
    const options = { name: startingWith(name) }
    return within.getByRole('button', options).or(within.getByRole('link', options)).first()
  }

  /** Someone on the board. */
  row(name) {
    return this.page.getByRole('main').getByRole('button', { name: new RegExp(`^${literally(name)},`) })
  }

  /** Until a dialog has loaded, the screen that it will cover can be tapped, and may have a button of the same name. */
  async dialogsLoaded() {
    // One dialog may only pass on to another, and then two marks stand in a row.
    await this.page.waitForFunction(
      () => !document.querySelector('[data-dialog-coming]:not(:has(+ dialog, + [data-dialog-coming]))'),
    )
  }

  async press(locator) {
    await this.#thumb.tap(locator)
    this.taps++
  }

  async tap(...names) {
    for (const name of names) await this.press(this.button(name))
  }

  async tapIn(group, name) {
    await this.press(this.button(name, group))
  }

  async pick(...names) {
    for (const name of names) await this.press(this.row(name))
  }

  /** Fails if the steps take more taps than the budget. */
  async within(budget, steps) {
    const before = this.taps
    await steps()
    expect(this.taps - before, 'taps').toBeLessThanOrEqual(budget)
  }

  async fill(fields) {
    await this.dialogsLoaded()
    for (const [label, value] of Object.entries(fields)) {
      const field = this.top.getByLabel(label, { exact: true })
      const look = ([each]) => each && { isFolded: !each.checkVisibility(), tag: each.tagName, ticked: each.checked }
      const { isFolded, tag, ticked } =
        (await field.evaluateAll(look)) ??
        (await field.waitFor({ state: 'attached' }).then(() => field.evaluateAll(look)))
      if (isFolded) await this.#thumb.tap(this.top.getByText('More on the sheet'))
      if (typeof value === 'boolean') {
        if (ticked !== value) await this.#thumb.tap(field)
      } else if (tag === 'SELECT') await field.selectOption({ label: value })
      else await field.fill(`${value}`)
    }
  }

  async submit(name) {
    await this.tap(name)
    await expect(this.page.getByRole('dialog')).toHaveCount(0)
  }

  async campaign(preset, party = [], rules = []) {
    await this.open()
    await this.tap('New campaign')
    await this.fill({ Name: 'The Marches' })
    await this.tap(preset, 'Create campaign')
    if (rules.length > 0) await this.houseRules(...rules)
    for (const { kind, abilities, ...fields } of party) {
      await this.tap('Add to the party')
      if (kind) await this.tap(kind)
      await this.fill(fields)
      if (abilities) await this.tap('Spells and abilities…', ...abilities, 'Done')
      await this.submit(/^Add$/)
    }
  }

  /** Opens a sample fight, which is already under way. */
  async sample(name = 'Try a sample fight') {
    await this.open()
    await this.tap(name)
    await this.saved()
  }

  /** Flips each setting named, from the campaign's screen or the fight's menu. */
  async houseRules(...names) {
    await this.tap('House rules')
    for (const name of names) {
      const options = { name: startingWith(name) }
      await this.press(this.dialog.getByRole('radio', options).or(this.dialog.getByRole('checkbox', options)))
    }
    await this.submit('Close')
  }

  async fight(name, foes = []) {
    await this.tap('New fight', 'Fight menu', 'Rename')
    await this.fill({ Name: name })
    await this.submit('Save')
    await this.isTitled(name)
    for (const foe of foes) await this.add(foe)
  }

  async add({ kind, ...fields }) {
    await this.tap(/^Add$/, kind ?? /^Foe$/)
    await this.fill(fields)
    await this.submit(/^Add$/)
  }

  async sees(name, text) {
    await expect(this.row(name)).toHaveAccessibleName(text instanceof RegExp ? text : new RegExp(literally(text)))
  }

  async reads(text) {
    await expect(this.top).toContainText(text)
  }

  /** The number that leads the open pad, with its working. */
  async needs(text) {
    await expect(this.dialog.locator('.figure')).toContainText(text)
  }

  async offers(name, count = 1) {
    await expect(this.button(name)).toHaveCount(count)
  }

  async hasPressed(name) {
    await expect(this.button(name)).toHaveAttribute('aria-pressed', 'true')
  }

  async isTitled(title) {
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(title)
  }

  async saved() {
    await expect(this.page.getByRole('banner').getByText('Saved', { exact: true })).toBeVisible()
  }

  async offlineReady() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  }

  async download() {
    await expect(this.button('Download')).toBeEnabled()
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.tap('Download')])
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') }
  }

  /** Each file is a name and its text. */
  async upload(...files) {
    await this.dialog
      .getByLabel(/^Choose (a file|files)/)
      .setInputFiles(files.map(({ name, text }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })))
  }

  /** The same site in a browser profile that shares nothing with this one. */
  async elsewhere(options = {}) {
    const context = await this.page
      .context()
      .browser()
      .newContext({ viewport: this.page.viewportSize(), hasTouch: true, ...options })
    return new Referee(await context.newPage(), this.url)
  }

  /** Brings in a backup, from any screen. */
  async restore(file) {
    await this.open('settings')
    await this.tap('Import a backup')
    await this.upload(file)
    await this.submit(/^Import$/)
  }

  /** A backup of everything, from any screen. */
  async backup() {
    await this.open('settings')
    await this.tap('Export everything')
    const file = await this.download()
    await this.submit('Close')
    return file
  }

  /** A tap on what shows of the screen above a dialog. */
  async tapOutside() {
    await expect(this.dialog).toBeVisible()
    await this.#thumb.tapAt({ x: 195, y: 6 })
  }

  async doubleTap(x, y) {
    await this.#thumb.doubleTapAt({ x, y })
  }

  async dismissMorale(text) {
    await expect(this.page.getByRole('alert').filter({ hasText: 'Morale' })).toContainText(text)
    await this.tap('Dismiss the morale reminder')
  }

  /** With SHOTS set to a folder, keeps a picture to look at. */
  async shot(name) {
    if (process.env.SHOTS) await this.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` })
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve()
    await use(site)
    await site.stop()
  },
  ref: async ({ page, site }, use) => {
    const faults = []
    const ref = new Referee(page, site.url)
    page.on('pageerror', (error) => ref.expectsError?.test(error.message) || faults.push(error.stack))
    page.context().on('request', (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, '')
          .startsWith(new URL(site.url).origin)
      )
        faults.push(`A request left for ${request.url()}`)
    })
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()))
    await use(ref)
    expect(faults).toEqual([])
  },
})

/** Installing the service worker costs more than most tests do, so only those that need it have it. */
export const offlineTest = test.extend({ serviceWorkers: 'allow' })

export { expect }
