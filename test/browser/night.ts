import { readFileSync } from 'node:fs'

export const KEY = readFileSync('test/fixtures/night/key.txt', 'utf8')

/** Six characters and three followers. */
export const PARTY = `Morgan, Fighter 5, 31 hp, AC 18, shield, sword +1 1d8+3, longbow, XP 31,700, +10%
Brother Odo, Cleric 4, 22 hp, AC 16, mace 1d6, +5% XP
Durgan, Dwarf 3, 19 hp, AC 17, axe 1d8
Silverleaf, Elf 3, 14 hp, AC 15, sword 1d8, XP 15,900
Zanzer, Magic-User 4, 11 hp, AC 10, dagger 1d4
Mouse, Thief 5, 15 hp, AC 13, short sword 1d6
2 spearmen, level 0, 4 hp, AC 13, spear 1d6, serves Morgan
Pip, retainer, level 0, 3 hp, AC 10`

export async function pasteParty(ref, party = PARTY) {
  await ref.tap('Paste the party')
  await ref.fill({ 'The party': party })
  await ref.shot('paste-party')
  await ref.submit(/^Add \d+ to the party/)
}

export async function pasteKey(ref) {
  await ref.tap('Paste a key')
  await ref.fill({ 'The key': KEY })
  await ref.tap('Read it')
  await ref.reads('Unclear: 1 room')
  await ref.shot('key')
  await ref.submit('Prepare 6 encounters and 1 table')
}

/** Whoever is up does one amount of damage to all of these. */
export async function blast(ref, targets, amount) {
  await ref.tap('Effect')
  await ref.pick(...targets)
  await ref.tap('Damage')
  await ref.tap(...(amount > 12 ? ['13 or more', ...[...`${amount}`].map(Number), 'Enter'] : [amount]))
}
