import { expect, test } from './referee'

const WOLF = { name: 'Wolf', hd: '2+2', ac: 7, attacks: '1 bite', damage: '1d6' }
const FOUNDRY_WOLF = {
  name: 'Wolf',
  type: 'monster',
  system: { hp: { hd: '2d8+2' }, ac: { value: 7 }, aac: { value: 12 } },
  items: [{ name: 'Bite', type: 'weapon', system: { damage: '1d6', counter: { max: 1 } } }],
}
const YAML = 'name: Wolf\nhit_dice: 2+2\nac: 7\nattack: 1 bite\ndamage: 1d6'

const SHAPES = {
  'wolf.csv': 'Name,HD,AC,Attacks,Damage\nWolf,2+2,7,1 bite,1d6',
  'wolf.tsv': 'Name\tHD\tAC\tAttacks\tDamage\nWolf\t2+2\t7\t1 bite\t1d6',
  'wolf.txt': 'Wolf\nHit Dice: 2+2\nArmor Class: 7\nAttacks: 1 bite\nDamage: 1d6\nThey hunt at dusk.',
  'wolf.md': '## Wolf\n\nThey hunt at dusk.\n\n**AC** 7 [12], **HD** 2+2, **Att** 1 × bite (1d6)',
  'table.md': '| Name | HD | AC | Attacks | Damage |\n|---|---|---|---|---|\n| Wolf | 2+2 | 7 | 1 bite | 1d6 |',
  'wolf.json': JSON.stringify({ monsters: [WOLF] }),
  'wolf.jsonl': `${JSON.stringify(WOLF)}\n${JSON.stringify(WOLF)}\n`,
  'wolf.yaml': YAML,
  'foundry.db': `${JSON.stringify(FOUNDRY_WOLF)}\n`,
  'obsidian.md': `---\nstatblock: inline\n---\n\`\`\`statblock\n${YAML}\n\`\`\`\nThey hunt at dusk.`,
}

test('a file of each shape is read by the built app', async ({ ref }) => {
  await ref.open('bestiary')
  await ref.tap('Import')
  for (const [name, text] of Object.entries(SHAPES))
    await test.step(name, async () => {
      await ref.upload({ name, text })
      await ref.reads(/read, 1 new/)
      const wolf = ref.dialog.getByRole('listitem', { name: 'Wolf', exact: true }).first()
      await expect(wolf.getByLabel('As read')).toContainText(/HD 2\+2.*AC 7 \[12\].*Attacks bite 1d6/i)
      await ref.tap('Back')
    })
})

test.describe('a worker', () => {
  const FAILURES = {
    'crashes in mid-work': async (route) => {
      const response = await route.fetch()
      const crash = 'self.postMessage = () => { throw new Error("Out of memory") };'
      await route.fulfill({ response, body: crash + (await response.text()) })
    },
    'cannot be loaded': (route) => route.abort(),
  }

  for (const [failure, serve] of Object.entries(FAILURES))
    test(`that ${failure} is reported, in an import and in a forecast`, async ({ ref }) => {
      ref.expectsError = /Out of memory/
      await ref.page.context().route(/\.worker-.*\.js$/, serve)
      await ref.open('bestiary')
      await ref.tap('Import')
      await ref.upload({ name: 'wolf.csv', text: SHAPES['wolf.csv'] })
      await expect(ref.dialog.getByRole('alert')).toContainText('wolf.csv: The reader stopped before it had finished.')
      await ref.shot(`worker-that-${failure}`)
      await ref.submit('Close')
      await ref.sample()
      await ref.tap('Fight menu', 'Forecast')
      await ref.reads('The forecast failed')
    })
})
