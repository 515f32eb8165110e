import axe from 'axe-core'
import { IS_THOROUGH } from '../runs'
import { expect } from './referee'

const PHONE = { width: 390, height: 844 }
const SHAPES = {
  phone: PHONE,
  small: { width: 320, height: 568 },
  side: { width: 844, height: 390 },
  laptop: { width: 1280, height: 800 },
  doubled: PHONE,
}

/** The themes differ only in colour, so only those rules are run in both. */
const AXE_RULES = { light: { runOnly: ['color-contrast', 'link-in-text-block'] }, dark: {} }

async function violationsOf(rules) {
  const { violations } = await window.axe.run({
    ...rules,
    resultTypes: ['violations'],
    preload: false,
    selectors: false,
  })
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 110)}`))
}

/** Controls that hang off the side of the screen, spill their words, or cannot be scrolled into reach. */
function misfits() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const scrollsSideways = (element) => element.closest('.table, .strip')
  const faults = [...top.querySelectorAll('button, a, input, select, textarea')]
    .filter((element) => element.checkVisibility() && !scrollsSideways(element))
    .flatMap((element) => {
      element.scrollIntoView({ block: 'nearest' })
      const { left, right, top, bottom } = element.getBoundingClientRect()
      const name = (element.ariaLabel ?? element.textContent).trim().slice(0, 30)
      if (left < -1 || right > innerWidth + 1) return `${name} hangs off the side`
      if (element.matches('button, a') && element.scrollWidth > element.clientWidth + 2)
        return `${name} spills its words`
      const under = document.elementFromPoint(
        (left + right) / 2,
        Math.max(0, Math.min(innerHeight - 1, (top + bottom) / 2)),
      )
      return element.disabled || element.contains(under) || under?.contains(element) ? [] : `${name} is out of reach`
    })
  for (const each of document.querySelectorAll('*')) each.scrollTop = 0
  return faults
}

/** Words, and numbers with their signs, that have been broken over two lines though they are short. */
function brokenWords() {
  const top = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT)
  const broken = []
  while (texts.nextNode())
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/(?<![\p{L}\d])[\p{L}\d%]{2,12}(?![\p{L}\d])/gu)) {
      const range = new Range()
      range.setStart(texts.currentNode, index)
      range.setEnd(texts.currentNode, index + word.length)
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
        broken.push(`${word} is broken`)
    }
  return broken
}

const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))

async function passesAxe(ref, name, colorScheme) {
  const { page } = ref
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
  await settled(page)
  expect.soft(await page.evaluate(violationsOf, AXE_RULES[colorScheme]), `${name}, ${colorScheme}`).toEqual([])
  await ref.shot(`${name}-${colorScheme}`)
}

async function takeShape(page, size, fontSize = '') {
  await page.setViewportSize(size)
  await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), fontSize)
  await settled(page)
}

async function fits(ref, name, shape) {
  const { page } = ref
  await takeShape(page, SHAPES[shape], shape === 'doubled' ? '200%' : '')
  expect
    .soft([...(await page.evaluate(misfits)), ...(await page.evaluate(brokenWords))], `${name}, ${shape}`)
    .toEqual([])
  await ref.shot(`${name}-${shape}`)
}

const LOOKS = ['light', ...Object.keys(SHAPES)]

/**
 * Checks what is showing: with axe in both themes, and for fit at every size and with the text doubled. A quick run
 * gives each screen axe in the dark theme, and one of the other looks, which its name picks.
 */
export async function audit(ref, name) {
  const { page } = ref
  await ref.dialogsLoaded()
  await page.waitForLoadState('networkidle')
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const looks = IS_THOROUGH || process.env.SHOTS ? LOOKS : [LOOKS[name.length % LOOKS.length]]
  if (looks.includes('light')) await passesAxe(ref, name, 'light')
  await passesAxe(ref, name, 'dark')
  for (const shape of looks.filter((look) => look in SHAPES)) await fits(ref, name, shape)
  await takeShape(page, PHONE)
}
