import { readFileSync } from 'node:fs'
import { test } from './referee'

/** The text of the page's one fenced block. */
const [, PARTY] = /```text\n(.+?)```/s.exec(readFileSync('docs/first-fight.md', 'utf8'))

test('the manual’s first fight can be played as it is written', async ({ ref }) => {
  async function goblinsAttack(name) {
    await ref.pick(name)
    await ref.tap('All 3', 4, 'The rest miss')
  }
  await ref.open()
  await ref.tap('New campaign', 'Create campaign', 'Paste the party')
  await ref.fill({ 'The party': PARTY })
  await ref.submit('Add 3 to the party')

  await ref.tap('New fight', 'Add foes')
  await ref.fill({ Monster: '4 goblins' })
  await ref.submit('4 × Goblin')
  await ref.tapIn('Initiative', 'Party')

  await ref.pick('Goblin 1')
  await ref.needs('11+')
  await ref.tap(8)
  await ref.sees('Goblin 1', 'Dead')
  await ref.tap('Miss', 'Miss', 'Miss')
  await ref.dismissMorale('Goblins')
  await ref.tap('End side')
  await goblinsAttack('Brand')
  await ref.sees('Brand', '20 of 24 hp')

  await ref.tap('Undo')
  await ref.sees('Brand', '24 of 24 hp')
  await goblinsAttack('Odo')

  await ref.tapIn('Initiative', 'Party')
  await ref.pick('Mira')
  await ref.tap('Sleep')
  await ref.tap(7, 'End fight', 'End of the night', 'Award experience')
  await ref.reads('XP: Brand +13, Mira +13, Odo +13.')
  await ref.tap('Back')
  await ref.reads('11 of 15 hp')
})
