import { expect, test } from './referee'

const field = (ref, label) => ref.dialog.getByLabel(label, { exact: true })

test('an ogre at 8 of 30 whose maximum becomes 20 is at 8 of 20, and a cleared “Hp now” heals nobody', async ({
  ref,
}) => {
  await ref.sample()
  await ref.add({ Name: 'Ogre', HD: 4, 'Max hp': 30 })
  await ref.pick('Ogre')
  await ref.tap('13 or more', 2, 2, 'Enter')
  await ref.pick('Ogre')
  await ref.tap('More', 'Edit')
  await ref.fill({ 'Max hp': 20 })
  await expect(field(ref, 'Hp now')).toHaveValue('8')
  await ref.fill({ 'Hp now': '' })
  await ref.tap('Save')
  await expect(field(ref, 'Hp now')).toHaveAttribute('aria-invalid', 'true')
  await ref.fill({ 'Hp now': 8 })
  await ref.tapOutside()
  await expect(field(ref, 'Max hp')).toHaveValue('20')
  await ref.shot('edit-ogre')
  await ref.submit('Save')
  await ref.sees('Ogre', '8 of 20 hp')
})

test('a weapon’s name is kept as it is typed', async ({ ref }) => {
  await ref.campaign('Heartbreaker')
  await ref.tap('Add to the party')
  await ref.fill({ Name: 'Ash', Weapon: '' })
  await field(ref, 'Weapon').pressSequentially('weapon of doom')
  await ref.submit(/^Add$/)
  await ref.tap('Ash')
  await expect(field(ref, 'Weapon')).toHaveValue('weapon of doom')
})

test('a copy given other hit dice does not keep the old to-hit and XP out of sight', async ({ ref }) => {
  await ref.open('bestiary')
  await ref.tap('Import')
  await ref.upload({ name: 'a.csv', text: 'Name,HD,AC,To hit,XP\nBarrow ghoul,2,13,+1,25' })
  await ref.submit('Save 1 monster')
  await ref.tap('Barrow ghoul', 'Copy')
  await ref.fill({ HD: 8 })
  await expect(field(ref, 'XP')).toBeVisible()
  await expect(field(ref, 'XP')).toHaveValue('')
  await ref.reads('was 25')
  await ref.shot('copy-ghoul')
})

test('an encounter’s Undo takes back only changes to that encounter', async ({ ref }) => {
  const undo = () => ref.button(/^Undo/)
  await ref.campaign('Lethal Fighters')
  for (const Name of ['The den', 'The ford']) {
    await ref.tap('Prepare one')
    await ref.fill({ Name })
    await ref.tap('Prepare')
    await ref.reads('None yet')
    await expect(undo()).toHaveCount(0)
    await ref.tap('Add foes')
    await ref.fill({ Monster: '2 wolves' })
    await ref.submit('2 × Wolf')
    await expect(undo()).toBeVisible()
    await ref.tap('Back')
  }
  await ref.tap('The den')
  await ref.reads('A prepared encounter')
  await expect(undo()).toHaveCount(0)
})

test('broken plate that is changed to maille is sound', async ({ ref }) => {
  await ref.campaign('Heartbreaker', [{ Name: 'Ash', Armour: 'Plate' }])
  await ref.tap('Ash')
  await ref.dialog.getByRole('group', { name: 'Armour gear' }).getByLabel('State').selectOption('Broken')
  await ref.submit('Save')
  await expect(ref.button('Ash')).toContainText('broken')
  await ref.tap('Ash')
  await ref.fill({ Armour: 'Maille' })
  await ref.submit('Save')
  await expect(ref.button('Ash')).toContainText(/maille/i)
  await expect(ref.button('Ash')).not.toContainText('broken')
})

test('a label that someone else has is refused', async ({ ref }) => {
  await ref.sample()
  await ref.pick('Wolf 1')
  await ref.tap('More', 'Edit')
  await ref.fill({ Label: 2 })
  await ref.tap('Save')
  await ref.reads('Someone else is Wolf 2.')
})

test('a Parts cell with an endless number gets a remark', async ({ ref }) => {
  await ref.open('bestiary')
  await ref.tap('Import')
  await ref.upload({
    name: 'a.tsv',
    text: 'Name\tHD\tAC\tParts\nGiant\t8\t15\t[{"name":"heart","hd":"2","maxHp":1e999}]',
  })
  await ref.reads(/Parts .* was not read/)
  await ref.submit('Save 1 monster')
})
