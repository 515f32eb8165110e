import { test } from '../browser/live-table'
import { character, fighter, first, foe, given, harm, heal } from '../unit/given'
import { stock } from './setup'
import { report, spread, times } from './timing'

const NAMES = ['Ash', 'Brand', 'Cole', 'Durgan', 'Edda', 'Finn', 'Gil', 'Hild']
const TAPS = 40

function crypt(actions) {
  const sword = { attacks: [{ name: 'sword', count: 1, damage: '1d8' }], toHit: 2 }
  const party = NAMES.map((name, place) => (place % 2 ? fighter : character)(name, sword))
  const scene = given(...party, character('Ivo'), foe('Troll', { hd: '6', maxHp: 500 }), foe('Orc', { count: 20 }))
  scene.when(first('party'))
  for (let made = 0; made < actions; made++) scene.when((made % 2 ? heal : harm)(['Troll'], 1))
  return scene.when(harm(['Troll'], 77)).journal.entries
}

/** The time at which a page has painted its next change of the line that tells the last action. */
const nextPaint = (page) =>
  page.evaluate(() => {
    const now = () => performance.timeOrigin + performance.now()
    window.reached = new Promise((done) => {
      const observer = new MutationObserver(() => {
        observer.disconnect()
        const shown = now()
        requestAnimationFrame(() => scheduler.postTask(() => done([shown, now()]), { priority: 'user-blocking' }))
      })
      observer.observe(document.querySelector('.latest'), { subtree: true, characterData: true, childList: true })
    })
  })

for (const actions of [100, 2000])
  test(`a tap reaches eight players, ${actions} actions into a fight`, async ({ table }) => {
    const ref = await table.start()
    await stock(ref, crypt(actions))
    await ref.open('fight/c/f')
    for (const name of NAMES) await (await table.join(name)).reads('your turn')
    const pages = table.players.map(({ page }) => page)
    const samples = await times(TAPS, async (made) => {
      await Promise.all(pages.map(nextPaint))
      const tapped = await ref.page.evaluate(
        async (words) => {
          await new Promise((later) => setTimeout(later, 300))
          const button = [...document.querySelectorAll('footer button')].find(
            (each) => each.textContent.trim() === words,
          )
          const start = performance.timeOrigin + performance.now()
          button.click()
          // The driver's own messages would take the processor from the pages that are being timed.
          await new Promise((later) => setTimeout(later, 300))
          return start
        },
        made % 2 ? 'Redo' : 'Undo',
      )
      const reached = await Promise.all(pages.map((page) => page.evaluate(() => window.reached)))
      return [0, 1].map((which) => Math.max(...reached.map((each) => each[which])) - tapped)
    })
    for (const [which, how] of ['in the page of', 'painted by'].entries())
      report(
        `A tap, ${how} the last of eight players, after ${actions} actions`,
        spread(samples.map((each) => each[which])),
        '100 ms',
      )
  })
