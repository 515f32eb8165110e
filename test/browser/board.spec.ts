import { first } from '../unit/given'
import { audit } from './audit'
import { causeway, crypt, enter, MENAGERIE, TROLL } from './crowd'
import { expect, test } from './referee'

const PARTY = ['Morgan', 'Brother Odo', 'Durgan', 'Silverleaf', 'Zanzer', 'Mouse']
const LAPTOP = { width: 1280, height: 800 }

/** The words of an element that can be read: drawn, whole, on the screen and under nothing. */
const wordsInSight = (element) =>
  element.evaluate((within) => {
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT)
    const seen = []
    while (texts.nextNode()) {
      const range = new Range()
      range.selectNode(texts.currentNode)
      const { left, right, top, bottom, width } = range.getBoundingClientRect()
      const holder = texts.currentNode.parentElement
      const middle = (top + bottom) / 2
      const isDrawnAt = (x) => holder.contains(document.elementFromPoint(x, middle))
      if (width > 0 && !holder.closest('.unseen') && isDrawnAt(left + 1) && isDrawnAt(right - 1))
        seen.push(texts.currentNode.data.trim())
    }
    return seen.join(' ').replaceAll(' /', '/')
  })

async function expectInSight(ref, facts) {
  for (const [name, words] of Object.entries(facts))
    await expect.poll(() => wordsInSight(ref.row(name)), { message: name }).toBe(words)
}

const overflow = (ref) => ref.page.locator('.board').evaluate((board) => board.scrollHeight - board.clientHeight)

const places = (ref) =>
  ref.page
    .getByRole('main')
    .getByRole('button', { name: /^[\w ]+, / })
    .evaluateAll((cards) => cards.map((card) => Object.values(card.getBoundingClientRect().toJSON()).join()))

const beside = async (one, other) => {
  const [left, right] = await Promise.all([one.boundingBox(), other.boundingBox()])
  expect(left.x + left.width).toBeLessThanOrEqual(right.x)
}

test('nine against eleven: hp, maximum, AC, effects, bands and Special are all in sight', async ({ ref }) => {
  await enter(ref, crypt().when(first('party')))
  await expectInSight(ref, {
    Morgan: 'Morgan 4/31 AC 18 Blessed 6',
    'Brother Odo': 'Brother Odo 22/22 AC 17 Blessed 6',
    Durgan: 'Durgan 19/25 AC 18 Held 3',
    Silverleaf: 'Silverleaf 14/14 AC 15 Hasted 3',
    Zanzer: 'Zanzer 8/12 AC 10',
    Mouse: 'Mouse 6/15 AC 13 Maimed',
    Spearmen: 'Spearmen AC 14',
    'Spearman 2': '#2 6/6',
    Pip: 'Pip 3/3 AC 10',
    Troll: 'Troll HD 6+3 · AC 15 17/36 Staggered Regenerates 3 a round Equal · kill 3+',
    Hobgoblins: 'Hobgoblins HD 1+1 · AC 13 Lower · 5 attacks',
    'Hobgoblin 6': '#6 9',
    Ghouls: 'Ghouls HD 2 · AC 13 Paralyses Lower · 5 attacks',
    'Ghoul 3': '#3 12',
    Wight: 'Wight HD 3 · AC 14 14/14 Drains a level Lower · kill 2+ · 5 attacks',
  })
  expect(await overflow(ref)).toBe(0)
  await ref.sees('Morgan', /^Morgan, 4 of 31 hp, Blessed for 6 rounds, acting/)
  await beside(ref.row('Morgan'), ref.row('Brother Odo'))
  const look = (name, part, property) =>
    ref
      .row(name)
      .locator(part)
      .evaluate((each, wanted) => getComputedStyle(each)[wanted], property)
  expect(await look('Morgan', '.hp', 'color')).not.toBe(await look('Zanzer', '.hp', 'color'))
  expect(await look('Morgan', '.bar', 'backgroundImage')).toContain(' 13%')
  await audit(ref, 'real-party')

  await ref.tap('End side', 'End side')
  await expectInSight(ref, { Durgan: 'Durgan 19/25 AC 18 Held 2' })
})

test('eleven foes of whom no two are alike still fit, with the same facts', async ({ ref }) => {
  await enter(ref, crypt({}, MENAGERIE).when(first('party')))
  await expectInSight(ref, {
    Morgan: 'Morgan 4/31 AC 18 Blessed 6',
    Wight: 'Wight 26/30 Smells fear AC 15 Equal · maim 4+',
    Minotaur: 'Minotaur 10/30 AC 15 Smells fear Staggered Much higher',
  })
  expect(await overflow(ref)).toBe(0)
  await ref.shot('menagerie')
})

test('in the Heartbreaker: armour, bands, distance, and a bearer ordered forward', async ({ ref }) => {
  await enter(ref, causeway())
  const before = await places(ref)
  await ref.tapIn('Initiative', 'Zanzer')
  await ref.tap('The rest fail')
  await ref.pick('Pip')
  await ref.tap('Order forward', 'Passes')
  await ref.pick('Ghoul 2')
  await ref.tap('More', 'Near', 'Close')
  await expectInSight(ref, {
    Zanzer: 'Zanzer 16/16 no armour Goes first',
    Durgan: 'Durgan 16/16 maille Held 3',
    Pip: 'Pip bearer Forward',
    Troll: 'Troll HD 6+3 · maille 17/36 Staggered Regenerates 3 a round Greater · may maim',
    Ghouls: 'Ghouls HD 2 · gambeson Paralyses Even · may maim',
    'Ghoul 2': '#2 12 Near',
    'Hobgoblin 5': '#5 Asleep',
  })
  expect(await overflow(ref)).toBe(0)
  expect(await places(ref)).toEqual(before)
})

test('no card moves in a round, whoever acts, falls or is bewitched', async ({ ref }) => {
  await enter(ref, crypt())
  const before = await places(ref)
  expect(before).toHaveLength(23)
  const stays = async (...steps) => {
    for (const step of steps) await (`${step}`.startsWith('@') ? ref.pick(step.slice(1)) : ref.tap(step))
    await expect(ref.page.getByRole('dialog')).toHaveCount(0)
    await expect.poll(() => places(ref)).toEqual(before)
  }
  await stays('Party')
  await stays('Longbow')
  await stays('Sword', '@Hobgoblin 1', 9, 9, 9, 'Stop here')
  await ref.reads('Morale for Hobgoblins?')
  expect(await overflow(ref)).toBe(0)
  await stays('Dismiss the morale reminder')
  await stays('Effect', 'All foes', 'Effect', 'Prone')
  await stays('@Troll', 'Maim', 'Close')
  await stays('@Troll', '13 or more', 2, 0, 'Enter')
  await stays('Undo')
  await stays('End side')
  await stays('@Morgan', 4, 'Stop here')
  await ref.sees('Morgan', 'Down')
  await ref.reads('Round 1')
})

test('the pad docks under a board that stays lit, and a tap on it aims at anyone', async ({ ref }) => {
  await enter(ref, crypt().when(first('party')))
  await ref.pick('Troll')
  await expect(ref.page.locator('dialog:modal')).toHaveCount(0)
  for (const words of ['10+', 'on a d20: 55%', 'AC 15 · level +2 · Strength +2 · sword +1', TROLL])
    await ref.reads(words)
  await expect(ref.row('Troll')).toBeInViewport({ ratio: 1 })
  await audit(ref, 'docked')

  await ref.page.keyboard.press('e')
  await ref.pick('Wight', 'Morgan')
  await ref.reads('Morgan attacks the wight')
  await expect(ref.dialog).not.toContainText('out of turn')
  await ref.reads('Drains a level. Only silver or magic hurts it.')
  await ref.sees('Wight', 'the target')
  await ref.within(2, async () => {
    await ref.pick('Durgan')
    await ref.reads('13+')
    await ref.tap(3)
  })
  await ref.sees('Durgan', '16 of 25 hp')

  await ref.tap('End side')
  await ref.pick('Ghouls', 'Zanzer')
  await ref.reads('Paralyses; elves are immune.')
  await ref.tap('All 3', 2)
  await ref.pick('Mouse')
  await ref.reads('2 attacks left on Mouse')
  await ref.saved()
  await ref.reload()
  await ref.reads('The attacks turn on Mouse')
  await ref.tap(1)
  await ref.page.goBack()
  await ref.sees('Mouse', '5 of 15 hp')
  await ref.tap('Answer', 'The rest miss')
  await ref.sees('Zanzer', '6 of 12 hp')
})

test('an override or a ruling does not follow the pad to another foe', async ({ ref }) => {
  await enter(ref, crypt({}, MENAGERIE).when(first('party')))
  await ref.pick('Minotaur')
  await ref.tap('Kill', 'Allow it anyway', 'adjust')
  await ref.fill({ Vulnerable: true })
  await ref.reads('vulnerable +1')
  await ref.pick('Hell hound')
  await expect(ref.button('Allow it anyway')).toBeVisible()
  await expect(ref.dialog).not.toContainText('vulnerable +1')
})

test('foes who join in mid-round are brought into sight, and the board makes room at the next', async ({ ref }) => {
  await enter(ref, crypt().when(first('party')))
  await ref.add({ Name: 'Orcs', 'How many': 8 })
  await expect(ref.row('Orc 8')).toBeInViewport({ ratio: 1 })
  await ref.tap('End side', 'End side')
  await expect.poll(() => overflow(ref)).toBe(0)
})

test('on its side, and on a small phone, the pad shows its number, its maneuvers and its keys at once', async ({
  ref,
}) => {
  await enter(ref, crypt().when(first('party')))
  await ref.pick('Troll')
  for (const size of [
    { width: 844, height: 390 },
    { width: 320, height: 568 },
  ]) {
    await ref.page.setViewportSize(size)
    for (const part of [ref.dialog.getByText('10+'), ref.button('Maim'), ref.button('Miss'), ref.row('Troll')])
      await expect(part).toBeInViewport({ ratio: 0.9 })
    await ref.shot(`pad-${size.width}`)
  }
})

test('a weapon is chosen in one tap, undoes, and is still in hand in the next fight', async ({ ref }) => {
  await ref.campaign('Lethal Fighters', [{ Name: 'Brand', Weapons: 'sword 1d8, longbow 1d6' }])
  const holds = (weapon) => expect(ref.button(weapon)).toHaveAttribute('aria-pressed', 'true')
  await ref.fight('The ford', [{ Name: 'Ogre' }])
  await ref.tapIn('Initiative', 'Party')
  await ref.within(1, () => ref.tap('Longbow'))
  await ref.reads('Brand switches to the longbow.')
  await ref.tap('Undo')
  await holds('Sword')
  await ref.tap('Redo', 'Fight menu', 'End fight', 'Done')
  await ref.fight('The far bank', [{ Name: 'Ogre' }])
  await ref.tapIn('Initiative', 'Party')
  await holds('Longbow')
})

test('a new fight starts at once and goes by its foes, and the samples step back', async ({ ref }) => {
  await ref.sample()
  await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
  const title = ref.page.getByRole('heading', { level: 1 })
  await ref.within(1, () => ref.tap('New fight'))
  await expect(title).toHaveText('New fight')
  const address = ref.page.url()
  await ref.saved()
  await ref.tap('Back')
  await ref.reads('Encounters')
  await expect(ref.page.getByRole('region', { name: 'Unfinished fights' })).toHaveCount(0)

  await ref.tap('New fight')
  await expect(ref.page).toHaveURL(address)
  await ref.add({ Name: 'Goblins', 'How many': 3 })
  await ref.add({ Name: 'Hill giant' })
  await expect(title).toHaveText('Goblins and hill giant')
  await ref.tap('Undo')
  await expect(title).toHaveText('Goblins')
  await ref.tap('Back', 'Back')
  await ref.reads('Resume Goblins')
  await expect(ref.button('Try a sample fight')).toHaveCount(0)
  await ref.tap('Sample fights', 'Majestic sample')
  await expect(title).toHaveText('The barrow')
})

test('a maim, a sundered shield and a death each get a moment, which is still when motion is reduced', async ({
  ref,
}) => {
  const moment = ref.page.locator('.moment')
  await ref.sample()
  await ref.pick('Hill giant')
  await ref.tap('Maim')
  await ref.tapIn('First die', 5)
  await ref.tapIn('Second die', 1)
  await expect(moment).toHaveText('The hill giant is maimed')
  await expect(moment).toHaveCSS('animation-name', 'moment')
  await ref.page.emulateMedia({ reducedMotion: 'reduce' })
  await ref.tap('Sunder it')
  await expect(moment).toHaveText('Brand’s shield is sundered')
  await expect(moment).toHaveCSS('animation-name', 'none')
  await ref.tap(1)
  await ref.pick('Goblin 2')
  await ref.tap(4)
  await expect(moment).toHaveText('Goblin 2 dies')
  await expect(moment).toHaveCount(0)
})

test('a morale reminder that is let go by does not linger', async ({ ref }) => {
  await enter(ref, crypt().when(first('foes')))
  const reminder = ref.page.getByRole('alert').filter({ hasText: 'Morale for Ghouls' })
  await ref.tap('End side', 'Next')
  await ref.pick('Ghoul 1')
  await ref.tap(12, 'End side')
  await ref.reads('Round 2')
  await expect(reminder).toBeVisible()
  await ref.tap('Party', 'End side', 'End side')
  await ref.reads('Round 3')
  await expect(reminder).toHaveCount(0)
})

test('a notice leaves a sheet’s Close in sight', async ({ ref }) => {
  await ref.campaign('Lethal Fighters')
  await ref.tap('Add to the party')
  await ref.fill({ Name: 'Brand' })
  await ref.tap(/another/i)
  const notice = await ref.dialog.getByRole('alert').boundingBox()
  const close = await ref.button('Close').boundingBox()
  expect(notice.y).toBeGreaterThanOrEqual(close.y + close.height)
})

test('a laptop uses its width: the board, the pad, the review, the bestiary and encounters', async ({ ref }) => {
  const { page } = ref
  const region = (name) => page.getByRole('region', { name, exact: true })
  await page.setViewportSize(LAPTOP)
  await enter(ref, crypt().when(first('party')))
  const before = await places(ref)
  await ref.pick('Troll')
  await beside(region('Party'), region('Foes'))
  await beside(region('Foes'), ref.dialog)
  expect(await places(ref)).toEqual(before)
  await expect(region('Log')).toContainText('The party goes first.')
  await expect(region('Stat blocks')).toContainText('2 claws 1d6, bite 1d10')
  await ref.shot('laptop')
  await ref.press(page.getByRole('button', { name: /^Next/ }))
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect.poll(() => wordsInSight(region('Party'))).toMatch(new RegExp(PARTY.join('.*')))

  await ref.tap('Fight menu', 'Review', 'Story')
  await beside(page.getByRole('img', { name: /^Hit points/ }), page.locator('.story'))
  await ref.shot('laptop-review')

  await ref.open('bestiary')
  await ref.tap('Banshee')
  await expect(region('Banshee')).toContainText('Wail')
  await beside(ref.button('Acolyte'), region('Banshee'))
  await ref.shot('laptop-bestiary')

  await ref.campaign('Lethal Fighters', [{ Name: 'Brand' }])
  await beside(region('Party'), region('Encounters'))
  await ref.tap('Prepare one')
  await ref.fill({ Name: 'The den' })
  await ref.tap('Prepare', 'Add foes')
  await ref.fill({ Monster: '3 wol' })
  await ref.tap('3 × Wolf')
  await expect(region('Foes')).toContainText('bite')
  await beside(region('Encounters'), region('Foes'))
  await ref.shot('laptop-encounter')
})
