import { expect, test } from './referee'
import { attack } from './toll-bridge'

/** In the sample, Brand is at 11 of 16 and has a shield. One success costs him a threshold. */
async function maimAndDismiss(ref) {
  await ref.pick('Hill giant')
  await ref.tap('Maim')
  await ref.tapIn('First die', 5)
  await ref.tapIn('Second die', 1)
  await ref.reads('Sunder the shield?')
  await ref.tap('Close')
  await expect(ref.button('Skip it')).toContainText('the shield is kept')
}

test('a maim whose question is dismissed is paid for, by Skip it or by playing on, and Undo asks again', async ({
  ref,
}) => {
  await ref.sample()
  await maimAndDismiss(ref)
  await ref.shot('question-dismissed')
  await ref.tap('Skip it')
  await ref.sees('Brand', /8 of 16 hp.*AC 17/)
  await ref.sees('Hill giant', 'Maimed')
  await ref.tap('Undo')
  await ref.reads('Sunder the shield?')
  await ref.tap('Close')
  await ref.pick('Wolf 1')
  await ref.submit(2)
  await ref.reads('Brand drops from 11 to 8 hp.')
  await ref.sees('Brand', '8 of 16 hp')
  await ref.tap('Log')
  await ref.reads(/shield is kept/)
  await ref.shot('question-left-log')
})

test('a price left open in a paused fight is paid before the party rests, and only then', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [
    { Name: 'Brand', Class: 'Fighter', Level: 8, 'Max hp': 16, 'Shield (counted in AC)': true },
  ])
  await ref.fight('First', [{ Name: 'Hill giant', HD: 8, 'Max hp': 36 }])
  await ref.tapIn('Initiative', 'Party')
  await maimAndDismiss(ref)
  await ref.tap('Back')
  await expect(ref.button('Brand')).toContainText('8 of 16 hp')
  await ref.tap('Rest', 3)
  await ref.fight('Second')
  await ref.sees('Brand', '11 of 16 hp')
})

test('in the Heartbreaker, a dismissed wound is taken, and a name put off is still asked for', async ({ ref }) => {
  await ref.sample('Heartbreaker sample')
  await ref.pick('Black knight')
  await attack(ref, 6, 6)
  await ref.tapIn('The die added', 6)
  await ref.tapIn('The die added', 1)
  await ref.reads('Their name')
  await ref.tap('Close')
  await ref.tap('Skip it')
  await ref.sees('Mercenary', 'To be named')

  await ref.sample('Heartbreaker sample')
  await ref.pick('Toll guard 2')
  await ref.tap('Kill', 'Pass, fail')
  await ref.tap('Close')
  await ref.tap('Skip it')
  await ref.sees('Ash', 'Mortal wound')
  await ref.shot('wound-left')
})
