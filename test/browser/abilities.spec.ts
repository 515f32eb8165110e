import { expect, test } from './referee'
import { defend } from './toll-bridge'

const BRAND = { Name: 'Brand', Class: 'Fighter', Level: 4, 'Max hp': 30, AC: 17, Weapons: 'sword 1d8' }
const MIRA = { Name: 'Mira', Class: 'Magic-User', Level: 5, 'Max hp': 12, AC: 10 }

async function meet(ref, typed, found) {
  await ref.tap(/^Add$/)
  await ref.fill({ Monster: typed })
  await ref.submit(found)
}

async function addPart(ref, label, value) {
  await ref.fill({ 'Add a part': label })
  if (value !== undefined) await ref.fill({ [label]: value })
}

test('an effect of the referee’s own is built in a fight, changes the numbers, and is kept with the campaign', async ({
  ref,
}) => {
  await ref.campaign('B/X and OSE', [BRAND, MIRA])
  await ref.fight('The shrine')
  await meet(ref, 'ogre', 'Ogre')
  await ref.tapIn('Initiative', 'Party')
  await ref.tap('Effect')
  await ref.pick('Brand')
  await ref.tap('Effect', 'No turn is spent')
  await ref.fill({ 'Another effect': 'Hexed' })
  await ref.tap('Build…')
  await addPart(ref, 'To-hit, up or down', 'lots')
  await ref.tap('Keep it, and apply')
  await expect(ref.top.getByLabel('To-hit, up or down', { exact: true })).toHaveAttribute('aria-invalid', 'true')
  await ref.fill({ 'To-hit, up or down': -2 })
  await addPart(ref, 'Lasts', '2 turns')
  await ref.reads('To-hit -2; 2 turns.')
  await ref.submit('Keep it, and apply')
  await ref.sees('Brand', 'Hexed')
  await ref.pick('Ogre')
  await ref.reads('Hexed -2')
  await ref.tap('Close', 'Fight menu', 'End fight', 'Done')
  await ref.reads('Hexed')

  await ref.reload()
  await ref.tap('New day', 'New fight')
  await expect(ref.row('Brand')).not.toHaveAccessibleName(/Hexed/)
  await ref.tap('Effect')
  await ref.pick('Mira')
  await ref.tap('Effect')
  await ref.submit('Hexed')
  await ref.sees('Mira', 'Hexed')
})

test('a dragon breathes its present hp, counts its uses, and gets one back on Undo', async ({ ref }) => {
  await ref.campaign('B/X and OSE', [BRAND, MIRA])
  await ref.fight('The hoard')
  await meet(ref, 'red dragon', 'Red dragon')
  await ref.pick('Red dragon')
  await ref.tap('Edit')
  await ref.fill({ 'Max hp': 21 })
  await ref.submit('Save')
  await ref.tapIn('Initiative', 'Foes')
  await ref.within(5, async () => {
    await ref.tap('Breath 3 left')
    await ref.pick('Brand', 'Mira')
    await ref.tapIn('Who saves', 'Mira')
    await ref.shot('breath')
    await ref.tap('Do it')
  })
  await ref.sees('Brand', '9 of 30 hp')
  await ref.sees('Mira', '2 of 12 hp')
  await ref.tap('End side')
  await ref.tapIn('Initiative', 'Foes')
  await expect(ref.button('Breath 2 left')).toBeVisible()
  await ref.tap('Undo', 'Undo', 'Undo')
  await expect(ref.button('Breath 3 left')).toBeVisible()
  await ref.sees('Brand', '30 of 30 hp')
})

test('a rider’s question survives a reload, can be waived, and is corrected afterwards', async ({ ref }) => {
  await ref.campaign('B/X and OSE', [BRAND, MIRA])
  await ref.fight('The web')
  await meet(ref, 'giant spider', 'Giant spider')
  await ref.tapIn('Initiative', 'Foes')
  await ref.pick('Brand')
  await ref.tap(2)
  await ref.reads('10+ Brand saves against death')
  await ref.saved()
  await ref.reload()
  await ref.submit('Does not apply')
  await ref.sees('Brand', /^Brand, 28 of 30 hp, acting/)

  await ref.tap('Undo')
  await ref.pick('Brand')
  await ref.tap(2, 'Dies')
  await ref.sees('Brand', 'Dead')
  await ref.tap('Log', /^Correct this: The giant spider/, 'Change it', 'Still 2', 'Saved')
  await ref.shot('rider-corrected')
  await ref.tap('Apply')
  await ref.sees('Brand', /^Brand, 28 of 30 hp, acting/)
})

test('Turn undead shows its first roll while it asks for the second', async ({ ref }) => {
  await ref.campaign('B/X and OSE', [{ Name: 'Odo', Class: 'Cleric', Level: 1, 'Max hp': 6, AC: 17 }])
  await ref.fight('The ossuary')
  await meet(ref, '2 skeletons', '2 × Skeleton')
  await meet(ref, 'ghoul', 'Ghoul')
  await ref.tapIn('Initiative', 'Party')
  await ref.tap('Turn undead', 9)
  await ref.reads(/Skeletons 1 and 2: 9 is enough\. The ghoul: 9 is not enough\..*HD taken/)
  await ref.shot('turn-second-roll')
})

test.describe(() => {
  test.use({ serviceWorkers: 'block' })

  test('while a rider’s question is still loading, Back puts it away and stays in the fight', async ({ ref }) => {
    await ref.campaign('B/X and OSE', [BRAND])
    await ref.fight('The web')
    await meet(ref, 'giant spider', 'Giant spider')
    await ref.tapIn('Initiative', 'Foes')
    await ref.pick('Brand')
    await ref.button(2).waitFor()
    const held = []
    await ref.page.route('**/*.js', (script) => held.push(script))
    await ref.submit(2)
    await ref.saved()
    // Long enough for a closed dialog's entry to be taken off the history.
    await ref.page.waitForTimeout(500)
    await ref.page.goBack()
    await expect(ref.page.getByRole('heading', { level: 1 })).toHaveText('The web')
    for (const script of held) await script.continue()
    await ref.page.unroute('**/*.js')
    await ref.tap('Answer')
    await ref.reads('Brand saves against death')
  })
})

test('damage entered by hand is saved as an action, which is corrected and carried to the next fight', async ({
  ref,
}) => {
  await ref.campaign('B/X and OSE', [MIRA, BRAND])
  await ref.fight('The bridge', [{ Name: 'Warden', HD: 4, 'Max hp': 20 }])
  await ref.tapIn('Initiative', 'Party')
  await ref.tap('Effect')
  await ref.pick('Warden')
  await ref.tap('Damage')
  await ref.fill({ 'Spell or action': 'Frost ray' })
  await ref.tap('Save as an action')
  await ref.fill({ Damage: '2d4' })
  await ref.tap('Save it, and use it', 5)
  await ref.reads('Mira uses Frost ray on Warden')
  await ref.sees('Warden', '15 of 20 hp')

  await ref.tap('Log', /^Correct this: Mira uses Frost ray/, 'Change it', 7, 'Apply')
  await ref.sees('Warden', '13 of 20 hp')
  await ref.tap('Fight menu', 'End fight', 'Done')
  await ref.fight('The gate', [{ Name: 'Porter', HD: 1 }])
  await ref.tapIn('Initiative', 'Party')
  await expect(ref.button('Frost ray')).toBeVisible()
})

test('in the Heartbreaker, a ghoul paralyses and a spell puts goblins to sleep', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [
    { Name: 'Wren', HD: 1, Fighting: 1, 'Max hp': 8, abilities: ['Sleep'] },
    { Name: 'Ash', HD: 3, Fighting: 3, 'Max hp': 14 },
  ])
  await ref.fight('The ford')
  await meet(ref, 'ghoul', 'Ghoul')
  await meet(ref, '3 goblins', '3 × Goblin')
  await ref.tapIn('Initiative', 'Wren')
  await ref.tap('The rest fail', 'Sleep')
  await ref.reads('On goblins 1, 2 and 3.')
  await ref.shot('hb-sleep')
  await ref.tap(9)
  for (const number of [1, 2, 3]) await ref.sees(`Goblin ${number}`, 'Asleep')

  await ref.pick('Ash')
  await defend(ref, 3, 4)
  await ref.reads('Ash saves against paralysis')
  await ref.shot('hb-rider')
  await ref.tap('Paralysed')
  await ref.sees('Ash', 'Paralysed')
})

for (const [how, dismiss] of Object.entries({ Close: (ref) => ref.tap('Close'), Back: (ref) => ref.page.goBack() })) {
  test(`in the Heartbreaker, one ${how} puts a rider’s question away`, async ({ ref }) => {
    await ref.campaign('Heartbreaker', [{ Name: 'Ash', HD: 3, Fighting: 3, 'Max hp': 14 }])
    await ref.fight('The ford')
    await meet(ref, 'ghoul', 'Ghoul')
    await ref.tap(/fail/)
    await ref.pick('Ash')
    await defend(ref, 3, 4)
    await ref.reads('Ash saves against paralysis')
    await dismiss(ref)
    await expect(ref.page.getByRole('dialog')).toHaveCount(0)
    await ref.tap('Answer', 'Paralysed')
    await ref.sees('Ash', 'Paralysed')
  })
}

test('Roll for me asks for any save that is not known, of one target or of several', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [BRAND, MIRA, { Name: 'Odo', Level: 2 }])
  await ref.fight('The shrine')
  await meet(ref, 'priest', 'Priest')
  await meet(ref, 'harpy', 'Harpy')
  await ref.tapIn('Initiative', 'Foes')
  await ref.tap('Hold person')
  await ref.pick('Brand', 'Odo')
  await ref.tap('Roll for me')
  await ref.reads('What is Brand’s save?')
  await ref.tap(13)
  await ref.reads('What is Odo’s save?')
  await ref.submit(14)
  await ref.reads(/priest casts Hold person/)

  await ref.tap('Song')
  await ref.pick('Mira')
  await ref.tap('Roll for me')
  await ref.reads('What is Mira’s save?')
  await ref.shot('save-asked')
  await ref.tap('Close')
  await ref.reads('Mira saves against')
  await ref.tap('Roll for me')
  await ref.submit(12)
  await ref.tap('Log')
  await ref.reads(/needed 12/)
  await ref.shot('saves-rolled')
})

test('“Roll the saves for me” names those it cannot roll for, and its buttons stay put', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [{ ...BRAND, Save: 13 }, MIRA])
  await ref.fight('The nest')
  await meet(ref, 'harpy', 'Harpy')
  await ref.tapIn('Initiative', 'Foes')
  await ref.tap('Song')
  const place = () => ref.top.getByLabel('Roll the saves for me').boundingBox()
  await ref.fill({ 'Roll the saves for me': true })
  await ref.reads('Sunder has no save to roll for Mira.')
  const warned = await place()
  await ref.tapIn('Who saves', 'Mira')
  await expect(ref.top).not.toContainText('has no save to roll')
  expect((await place()).y).toBeCloseTo(warned.y, 0)
})

test('in the Heartbreaker, Hold person leaves the saves to the table', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [{ Name: 'Odo', HD: 3, Fighting: 2, abilities: ['Hold person'] }])
  await ref.fight('The ford')
  await meet(ref, '3 goblins', '3 × Goblin')
  await ref.tapIn('Initiative', 'Odo')
  await ref.tap('All pass')
  await ref.tap('Hold person')
  await ref.pick('Goblins')
  await ref.reads('How many')
  await expect(ref.button('Roll for me')).toHaveCount(0)
  await ref.tap(2)
  await ref.reads('Tap each who saves')
})

test('a cleric with many spells reaches them all, leaves a friend out, holds 1d4, and lifts a charm', async ({
  ref,
}) => {
  const spells = ['Cure light wounds', 'Bless', 'Hold person', 'Protection', 'Striking', 'Holy water']
  const odo = { Name: 'Odo', Class: 'Cleric', Level: 5, 'Max hp': 20, Weapons: 'mace 1d6, sling 1d4' }
  await ref.campaign('B/X and OSE', [{ ...odo, abilities: spells }, BRAND, MIRA])
  await ref.fight('The nest')
  await meet(ref, '6 goblins', '6 × Goblin')
  await meet(ref, 'harpy', 'Harpy')
  await ref.tapIn('Initiative', 'Party')
  await ref.shot('many-spells')
  await ref.tap('Spells…')
  await ref.shot('many-spells-open')
  await ref.tap('Turn undead')
  await ref.reads('the harpy: immune')
  await ref.tap('Close', 'Spells…', 'Bless')
  await ref.pick('Mira')
  await ref.reads('On Odo and Brand.')
  await ref.tap('Close', 'Spells…', 'Hold person')
  await ref.pick('Goblins')
  await ref.shot('hold-how-many')
  await ref.tap(3)
  await expect(ref.top.getByRole('group', { name: 'Who saves' }).getByRole('button')).toHaveCount(3)
  await ref.tapIn('Who saves', 'Goblin 2')
  await ref.shot('hold-saves')
  await ref.tap('Cast it')
  await ref.reads('Goblin 2 saves. Goblins 1 and 3 are Held')

  await ref.tap('End side')
  await ref.pick('Harpy')
  await ref.tap('Song')
  await ref.pick('Mira')
  await ref.shot('one-save')
  await ref.tap('Charmed', 'Effect')
  await ref.pick('Goblins', 'Harpy')
  await ref.tap('Damage', '13 or more', 9, 9, 'Enter')
  await ref.reads('Only Mira fights on, Charmed.')
  await ref.shot('charm-left')
  await ref.tap('Lift it')
  await ref.reads('No foe can act')
})

test('in the Heartbreaker, a backstab goes through the attack pad, and oil can miss', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [
    { Name: 'Wren', HD: 1, Fighting: 2, 'Max hp': 8, abilities: ['Backstab', 'Oil'] },
  ])
  await ref.fight('The alley', [{ Name: 'Bravo', HD: 3, 'Max hp': 20 }])
  await ref.tapIn('Initiative', 'Wren')
  await ref.tap('All pass', 'Oil')
  await ref.shot('hb-oil')
  await ref.tap('Miss')
  await ref.reads('Wren uses Oil on Bravo, and misses.')
  await ref.tap('Undo', 'Backstab')
  await ref.shot('hb-backstab')
  await ref.tapIn('Hit Locator', 2)
  await ref.tapIn('The die Wren keeps', 5)
  await ref.sees('Bravo', '10 of 20 hp')
})
