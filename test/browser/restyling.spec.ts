import { first } from '../unit/given'
import { causeway, crypt, enter } from './crowd'
import { expect, test } from './referee'

const HOLDS_THE_CARDS = /^(HTML|BODY|MAIN)|id='app'|class='(screen|board|cards|party-side|foes-side)/

/** What Chromium is told to restyle during some steps: each element, and whether all inside it goes too. */
async function restyledBy(page, steps) {
  const browser = page.context().browser()
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.invalidationTracking'] })
  await steps()
  await page.evaluate(() => new Promise(requestAnimationFrame))
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const restyled = traceEvents.filter(({ name }) => name === 'StyleRecalcInvalidationTracking')
  expect(restyled.length).toBeGreaterThan(0)
  return restyled.map(({ args }) => args.data)
}

async function expectBoardLeftAlone(ref, steps) {
  const restyled = await restyledBy(ref.page, steps)
  expect(restyled.filter(({ subtree, nodeName }) => subtree && HOLDS_THE_CARDS.test(nodeName))).toEqual([])
}

test('opening and closing the pad restyles no line of any card', async ({ ref }) => {
  await enter(ref, crypt().when(first('party')))
  const restyled = await restyledBy(ref.page, async () => {
    await ref.pick('Troll')
    await ref.tap('Close')
  })
  expect(restyled.filter(({ nodeName }) => nodeName.includes("class='line"))).toEqual([])
})

test('in the d20 game, no attack, question, turn or undo has the whole board restyled', async ({ ref }) => {
  await enter(ref, crypt().when(first('party')))
  await expectBoardLeftAlone(ref, async () => {
    await ref.pick('Troll', 'Wight')
    await ref.tap('Close')
    await ref.pick('Troll')
    await ref.tap(3, 'Undo', 'Next', 'End side')
    await ref.pick('Ghouls', 'Zanzer')
    await ref.tap('All 3', 2, 'The rest miss', 'Effect', 'All foes', 'Cancel')
  })
})

test('nor has one in the Heartbreaker', async ({ ref }) => {
  await enter(ref, causeway())
  await ref.tapIn('Initiative', 'Zanzer')
  await expectBoardLeftAlone(ref, async () => {
    await ref.tap('The rest fail')
    await ref.pick('Troll', 'Wight')
    await ref.tap('Close', 'Next', 'Undo')
  })
})
