const SLOWED = 4

const at = (samples, share) => samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]
export const median = (samples) => at(samples, 0.5)

/** Prints a figure beside its target. A benchmark reports, and never fails on a time. */
export const report = (what, figure, target) => console.log(`| ${what} | ${figure} | ${target} |`)

export const spread = (samples) => `median ${median(samples).toFixed(0)} ms, 95th ${at(samples, 0.95).toFixed(0)} ms`

export async function slowed(context) {
  const page = await context.newPage()
  const devtools = await context.newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
  await page.addInitScript(() => {
    /** Resolves just after the next frame has been painted. */
    window.painted = () =>
      new Promise((done) =>
        requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' })),
      )
    window.shown = async (selector, text = '') => {
      const there = () => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text))
      if (!there())
        await new Promise((found) => {
          const observer = new MutationObserver(() => there() && found(observer.disconnect()))
          observer.observe(document, { childList: true, subtree: true, characterData: true })
        })
      return window.painted()
    }
    window.firstBoard = window.shown('.face, .chip')
  })
  const heap = async () => (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6
  return { page, devtools, heap }
}

/** From the start of navigation, in a new page, to the first painted board. */
export async function coldStart(context, url) {
  const { page } = await slowed(context)
  await page.goto(url, { waitUntil: 'commit' })
  const took = await page.evaluate(() => window.firstBoard)
  await page.close()
  return took
}

/** From a click to the frame that shows it, after a pause as a person would leave. */
export const tapToPaint = (page, selector, text = '') =>
  page.evaluate(
    async ([where, words]) => {
      await new Promise((later) => setTimeout(later, 120 + Math.random() * 17))
      const button = [...document.querySelectorAll(where)].find((each) =>
        new RegExp(words).test(each.textContent.trim()),
      )
      const start = performance.now()
      button.click()
      return (await window.painted()) - start
    },
    [selector, text],
  )

/** From a change of route to the frame that shows something. */
export const routeToPaint = (page, route, selector, text) =>
  page.evaluate(
    async ([to, where, words]) => {
      const start = performance.now()
      location.hash = `#/${to}`
      return (await window.shown(where, words)) - start
    },
    [route, selector, text],
  )

export async function times(count, measure) {
  const samples = []
  while (samples.length < count) samples.push(await measure(samples.length))
  return samples
}
