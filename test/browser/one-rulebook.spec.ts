import { blast, PARTY, pasteParty } from './night'
import { expect, test } from './referee'

const LETHAL = /Stunt|Stagger|Maim|Killing Blow|[sS]under(?:ed| the)|half-HD/
const MAJESTIC = /budget|HD to spend|Skilled/
const HEARTBREAKER = /Locator|Counter|Fighting dice|DEX|[hH]ireling/
const D20 = /\bd20\b|\bMiss\b|THAC0|To-hit|\bAC\b/

const OTHERS = {
  'Lethal Fighters': [MAJESTIC, HEARTBREAKER],
  Majestic: [LETHAL, HEARTBREAKER],
  'B/X and OSE': [LETHAL, MAJESTIC, HEARTBREAKER],
  Heartbreaker: [D20, MAJESTIC, /Stunt|Killing Blow/],
}

for (const [preset, others] of Object.entries(OTHERS))
  test(`under ${preset}, a name is enough, and no other author’s rule is met`, async ({ ref }) => {
    const meetsNoOther = async (text) => {
      await ref.reads(text)
      for (const words of others) await expect(ref.top).not.toContainText(words)
    }
    await ref.campaign(preset, [{ Name: 'Ann' }])
    await ref.tap('Ann')
    await meetsNoOther('More on the sheet')
    await ref.tap('Close', 'New fight', /^Add$/, /^Foe$/)
    await meetsNoOther('More on the sheet')
    await ref.fill({ Name: 'Ogre', 'Max hp': 20 })
    await ref.submit(/^Add$/)
    await blast(ref, ['Ogre'], 11)
    await meetsNoOther('takes 11 damage')
    await ref.tap('How to play')
    await meetsNoOther('Keyboard shortcuts')
    await ref.tap('Close', 'Effect')
    await ref.pick('Ogre')
    await ref.tap('Effect')
    await ref.reads('Another effect')
    if (others.includes(LETHAL)) await meetsNoOther('Another effect')
    await ref.tap('Close', 'Cancel', 'Roll')
    if (preset === 'Heartbreaker') await ref.tapIn('DEX dice', 1)
    await ref.pick(/acting/.test(await ref.row('Ann').textContent()) ? 'Ogre' : 'Ann')
    await meetsNoOther('attacks')
  })

test('those who have acted keep their ticks through a spell', async ({ ref }) => {
  await ref.campaign('B/X and OSE')
  await pasteParty(ref, PARTY.replace('dagger 1d4', 'dagger 1d4, sleep'))
  await ref.tap('New fight')
  await ref.add({ Name: 'Goblins', 'How many': 6, HD: 1, 'Max hp': 4, AC: 13 })
  await ref.tapIn('Initiative', 'Party')
  const acted = ['Morgan', 'Brother Odo', 'Durgan', 'Silverleaf']
  for (const _ of acted) {
    await ref.pick('Goblins')
    await ref.tap('Miss')
  }
  await ref.tap('Sleep', 2)
  for (const name of [...acted, 'Zanzer']) await ref.sees(name, 'has acted')
})

test('ending a fight with a troll that may rise says what that costs, and history gives the XP that was awarded', async ({
  ref,
}) => {
  await ref.campaign('B/X and OSE')
  await pasteParty(ref, 'Hild, Fighter 5, 30 hp, +10%\nBo, Thief 2, 6 hp')
  await ref.tap('New fight', /^Add$/)
  await ref.fill({ Monster: 'troll' })
  await ref.submit('Troll')
  await blast(ref, ['Troll'], 60)
  await ref.tap('Fight menu')
  await ref.reads('The troll may rise again, and until dead for good will earn no XP.')
  await ref.tap('Dead for good', 'End fight', 'End of the night', 'Award experience')
  await ref.reads('on the sheets')
  await ref.open()
  await ref.tap(/^The Marches/, 'History', 'Campaign stats')
  await expect(ref.page.getByRole('table', { name: 'Experience awarded' })).toContainText('Hild357Bo325')
})

test('a pool of one die is kept without asking', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [{ Name: 'Dov', Fighting: 1, 'DEX dice': 1 }])
  await ref.tap('New fight')
  await ref.add({ Name: 'Orc', 'Max hp': 99 })
  await ref.tap('Roll')
  await ref.pick(/acting/.test(await ref.row('Dov').textContent()) ? 'Orc' : 'Dov')
  await ref.tap('Roll for me')
  await expect(ref.page.locator('#latest')).toContainText(/(?:hits|crits) .* for \d/)
})

test('where AC descends, a missing to-hit is asked for as a THAC0', async ({ ref }) => {
  await ref.campaign('B/X and OSE', [{ Name: 'Pip' }], ['Descending'])
  await ref.fight('The cellar', [{ Name: 'Rat', HD: 1, 'Max hp': 50, 'AC (descending)': 7 }])
  await ref.tapIn('Initiative', 'Party')
  await ref.pick('Rat')
  await ref.tap('Roll for me')
  await ref.reads('What is Pip’s THAC0?')
  await ref.shot('thac0')
  await ref.tap(17, 'Undo')
  await ref.pick('Rat')
  await ref.needs('10+')
})
