import { blast, PARTY, pasteKey, pasteParty } from './night'
import { expect, offlineTest, test } from './referee'

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

const experience = (ref) => ref.page.getByRole('region', { name: 'Experience' })
const partOf = (ref, name) => experience(ref).getByRole('button', { name: new RegExp(`^${name} `) })

offlineTest('a whole night', async ({ ref, site }) => {
  const { page } = ref
  test.setTimeout(180_000)
  await ref.open()
  await ref.offlineReady()
  await site.stop()
  await ref.reload()
  await ref.campaign('Lethal Fighters', [], ['Is dead'])

  await test.step('the party and the key are pasted', async () => {
    await ref.within(2, () => pasteParty(ref))
    await expect(ref.button('Morgan')).toContainText('31 of 31 hp · Fighter 5 · AC 18 · shield')
    await pasteKey(ref)
    await ref.shot('night-campaign')
  })

  await test.step('three ghouls wander in, on real dice, and kill a spearman', async () => {
    const dice = [1, 5, 3, 2, 4, 3]
    await ref.within(2 + dice.length, async () => {
      await ref.tap('Check The Salt Cellars')
      for (const total of dice) {
        await ref.shot('check')
        await ref.tapIn(/\?/, total)
      }
      await ref.reads(/3 Ghouls.*The characters are surprised.*The foes are not surprised.*Hostile/)
      await ref.shot('check-done')
      await ref.tap('Fight')
      await ref.reads('Surprise round')
    })
    await ref.sees('Ghouls', '3 standing')
    await blast(ref, ['Spearman 2'], 6)
    await ref.tap('End side')
    await ref.tapIn('Initiative', 'Party')
    await blast(ref, ['Ghouls'], 16)
    await ref.tap('End fight', 'Back')
    await ref.reads('The fallen: 1')
    await expect(page.getByRole('checkbox', { name: /present$/ })).toHaveCount(8)
  })

  await test.step('the throne room is cleared, with its note and treasure at hand', async () => {
    await ref.within(1, () => ref.tap('Start 6. Throne room'))
    await ref.tap('Note and treasure')
    await ref.reads(/heap of sacks.*worth 1,350 XP/s)
    await ref.shot('note')
    await ref.tap('Close')
    await ref.tapIn('Initiative', 'Foes')
    await blast(ref, ['Morgan'], 27)
    await ref.tap('End side')
    await blast(ref, ['Grask', 'Bugbears'], 22)
    await ref.tap('End fight')
    await ref.shot('fight-ended')
  })

  // Foes: 3 ghouls at 60, Grask at 125 and 2 bugbears at 120 are 545. With 1,350 of treasure that is 1,895.
  // Six characters and two living followers are 7 shares, of 270 each. Morgan adds 10% and Odo 5%.
  const pencil = {
    Morgan: 297,
    'Brother Odo': 283,
    Durgan: 270,
    Silverleaf: 270,
    'Spearman 1': 135,
    'Spearman 2': 0,
    Pip: 135,
  }

  await test.step('the experience goes on the sheets, and the recap to the players', async () => {
    await ref.within(4, async () => {
      await ref.tap('Take the treasure', 'End of the night')
      await expect(experience(ref)).toContainText('1,895 in all')
      for (const [name, xp] of Object.entries(pencil)) await expect(partOf(ref, name)).toContainText(`+${xp}`)
      await expect(partOf(ref, 'Silverleaf')).toContainText('Level 4')
      await expect(partOf(ref, 'Morgan')).not.toContainText('Level 6')
      await ref.shot('night')
      await ref.tap('Award experience', 'Share with the players')
    })
    await ref.reads('Copied')
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`The Marches · Session 1

- The party beat 3 ghouls in 1 round.
- Spearman 2 died.
- The party beat Grask and 2 bugbears in 1 round.
- The closest call: Morgan was brought to 4 of 31 hp.
- Morgan, at 4 hp, killed Grask.
- The party took treasure worth 1,350 XP.
- XP: Morgan +297, Brother Odo +283, Durgan +270, Silverleaf +270, Zanzer +270, Mouse +270, Spearman 1 +135, Pip +135.
`)
    await expect(partOf(ref, 'Morgan')).toContainText('31,997')
    await expect(partOf(ref, 'Durgan')).toContainText('4,670')
    await expect(ref.button('Award')).toHaveCount(0)
  })

  await test.step('Undo takes it back, and a later award offers the difference', async () => {
    await ref.tap('Undo the experience')
    await expect(partOf(ref, 'Morgan')).toContainText('31,700')
    await ref.tap('Award experience')
    await ref.reload()
    await ref.tap('+ Treasure or award', 'Another award')
    await ref.fill({ XP: 65 })
    await ref.shot('award')
    await ref.submit('Save')
    // 1,960 in 7 shares is 280, and 308 with Morgan's bonus.
    await expect(partOf(ref, 'Morgan')).toContainText(/308 for the night, not 297.*Level 6.*\+11/)
    await ref.tap('Award the difference')
    await expect(partOf(ref, 'Morgan')).toContainText('32,008')
    await ref.shot('night-awarded')
  })

  await test.step('a level asks only for the hp roll', async () => {
    await ref.tap('Level 6 for Morgan')
    await ref.shot('level')
    await ref.submit(7)
    await ref.reads('Morgan reached level 6.')
    await ref.tap('Back')
    await expect(ref.button('Morgan')).toContainText('11 of 38 hp · Fighter 6')
    await expect(page.getByLabel('6. Throne room cleared')).toBeChecked()
    await expect(page.getByLabel('2. Guard room cleared')).not.toBeChecked()
  })

  await test.step('each has a page, and the dead are remembered', async () => {
    await ref.tap('The page of Durgan')
    await ref.reads('Closest calls')
    await expect(ref.button('Undo')).toHaveCount(0)
    await ref.tap('Back', 'The page of Morgan')
    await expect(ref.button('Undo Morgan’s level')).toBeVisible()
    await ref.reads(/32,008 XP.*Level 7 is at 64,000.*Morgan was brought to 4 of 31 hp/s)
    await ref.shot('character')
    await ref.tap('Morgan was brought')
    await expect(page.locator('[aria-current]')).toContainText('27')
    await ref.tap('Moments')
    await ref.shot('moments')
    const rounds = page.locator('.line-item').getByText(/^Round \d+$/)
    for (let width = 320; width <= 390; width += 10) {
      await page.setViewportSize({ width, height: 844 })
      const linesTaken = await rounds.evaluateAll((all) => all.map((round) => round.getClientRects().length))
      expect(new Set(linesTaken), `“Round 1” is on one line at ${width} px`).toEqual(new Set([1]))
    }
    await ref.tap('Recap')
    await ref.shot('recap-short')
    await ref.tap('Web page')
    await ref.shot('recap-long')
    await ref.tap('Close', 'Back', 'Back')
    await ref.press(page.getByText('The fallen: 1'))
    await ref.tap('Spearman 2')
    await ref.reads(/In memory.*Spearman 2 died/is)
  })

  await test.step('a correction in a fight is pointed to from the campaign', async () => {
    await ref.tap('Back', 'History', '6. Throne room', 'Stats', 'Treasure')
    await ref.fill({ XP: 650 })
    await ref.submit('Save')
    await ref.tap('Back', 'Back', 'Session 1 has changed since its award')
    // 700 less is 100 a share, and 110 for Morgan.
    await expect(partOf(ref, 'Morgan')).toContainText('−110')
    await ref.shot('night-corrected')
    await ref.tap('Award the difference')
    await expect(partOf(ref, 'Morgan')).toContainText(/31,898 XP.*now has too little XP for it/)
    await ref.tap('Back')
    await ref.reads('Tick who is here')
    await expect(ref.button('Session 1 has changed')).toHaveCount(0)
  })
})

test('a bad line is named and stays to be mended, and the good ones join', async ({ ref }) => {
  await ref.campaign('B/X and OSE')
  await ref.tap('Paste the party')
  await ref.fill({ 'The party': `${PARTY}\nWynn, Thief 2, 7, AC 12` })
  await ref.reads('Line 9 (Wynn, Thief 2, 7, AC 12): Say what 7 is')
  await ref.submit('Close')
  await ref.tap('Paste the party', 'Add 9 to the party')
  await expect(ref.dialog.getByLabel('The party')).toHaveValue('Wynn, Thief 2, 7, AC 12')
  await ref.fill({ 'The party': '' })
  await ref.upload({ name: 'party.csv', text: 'Our heroes\n\nName;Class;Level;HP;Player\nWynn;thief;2;7;Sam\n' })
  await ref.reads('Not read: Player.')
  await ref.submit('Add 1 to the party')
  await expect(ref.button('Wynn')).toContainText('7 of 7 hp · Thief 2')
  await ref.tap('Undo adding to the party')
  await expect(ref.button('Wynn')).toHaveCount(0)
  await expect(ref.button('Morgan')).toBeVisible()
})

test('a group’s number stays as dice, and its number and hp can be changed', async ({ ref }) => {
  await ref.campaign('Lethal Fighters')
  await ref.tap('Prepare one')
  await ref.fill({ Name: 'The den' })
  await ref.tap('Prepare', 'Add foes')
  await ref.fill({ Monster: '1d2+6 wol' })
  await ref.tap('1d2+6 × Wolf', 'Start the fight')
  await ref.sees('Wolves', /[78] standing/)
  await ref.tap('Back', /^The den 1d2\+6 Wolves/, '1d2+6 Wolves')
  await ref.fill({ 'Another number, or dice': 3 })
  await ref.tap('Done', '3 Wolves', 'Reroll hp', 'How many: more')
  await ref.fill({ 'Hit points': '5,6,7,8' })
  await ref.tap('Done', '4 Wolves')
  await ref.shot('group')
  await ref.tap('Wolf 2')
  await ref.submit('Remove')
  await expect(ref.button('3 Wolves')).toContainText('5, 7, 8 hp')
  await ref.tap('Undo the encounter’s last change')
  await expect(ref.button('4 Wolves')).toContainText('5, 6, 7, 8 hp')
  await ref.tap('Note and treasure')
  await ref.fill({ Note: 'They are asleep.', Treasure: '2 collars worth 30 gp each', 'Listed under': 'The wood' })
  await expect(ref.dialog.getByLabel('Its worth, in XP')).toHaveValue('60')
  await ref.submit('Save')
  await ref.shot('encounter')
  await ref.tap('Back')
  await ref.reads('The wood 0 of 1 cleared')
  await ref.tap(/^Delete all of these/, 'Undo deleting the encounter')
  await ref.reads('The wood 0 of 1 cleared')
})

test('a table is built from the bestiary, and Sunder’s dice lead to a fight in four taps', async ({ ref }) => {
  await ref.campaign('Heartbreaker')
  await pasteParty(ref, 'Ash, HD 3, Fighting 3, DEX 2, 14 hp, maille, sword d8\nPike, mercenary')
  await ref.tap('Add a table')
  await ref.fill({ 'The lines': '2d4 goblins', 'Add from the bestiary': '1d6+1 hobg' })
  await ref.tap('Hobgoblin')
  await ref.shot('table')
  await ref.submit('Save 2 lines')
  await ref.tap('Check Wanderers', 4)
  await ref.reads('Nothing comes')
  await ref.submit('Done')
  await ref.within(4, () => ref.tap('Check Wanderers', 'Something comes', 'Roll all the rest', 'Fight'))
  await expect(ref.page.getByRole('heading', { level: 1 })).toHaveText(/^(Hobg|G)oblins$/)
  await ref.tap('Back')
  await ref.reads('Unfinished fights')
})

test('between fights there are dice, a roll each for rest, and treasure with no fight', async ({ ref }) => {
  await ref.campaign('Majestic')
  await pasteParty(ref, 'Hild, Fighter 1, 2/8 hp\nOdo, Cleric 1, 1/6 hp\nMira, mage 1, 4 hp')
  await ref.tap('Dice tray', 'Reaction')
  await ref.tapIn('First die', 6)
  await ref.tapIn('Second die', 4)
  await ref.reads('2d6: 10 (6, 4). Open to talk.')
  await ref.tap('Close', 'Rest', 'A roll each', 3)
  await ref.shot('rest')
  await ref.tap(1)
  await ref.reads(/Hild regains 3: 5 of 8 hp\s+Odo regains 1: 2 of 6 hp/)
  await ref.tap('Done', 'End of the night', '+ Treasure or award')
  await ref.fill({ 'What it is': 'a silver idol worth 4,500 gp' })
  await ref.submit('Save')
  await ref.tap('Award experience')
  await expect(ref.button('Level 2 for Odo')).toBeVisible()
  await expect(ref.button('Level 2 for Hild')).toHaveCount(0)
  await ref.tap(/^Hild /, 'Their page', 'XP for each level')
  await ref.fill({ 'From level 2 on': '1,500 3,000' })
  await ref.submit('Save')
  await ref.tap('Level up to 2', 'Roll for me')
  await ref.reads('Fighter 2')
  await ref.tap('Back', 'History')
  await ref.reads('Session 1')
})

test('a forecast says what it took dice for, and a whole key is deleted and brought back', async ({ ref }) => {
  await ref.campaign('B/X and OSE')
  await pasteParty(ref)
  await ref.tap('Paste a key')
  await ref.fill({ 'The key': 'The Den\n1. Lair. 2d4 wolves.\n2. Pit. An ogre.' })
  await ref.tap('Read it')
  await ref.submit('Prepare 2 encounters')
  await ref.tap(/^Delete all of these/, 'Undo deleting 2 encounters', /^1\. Lair/, 'Forecast')
  await ref.reads('With the dice at their middle: 5 Wolves.')
})
